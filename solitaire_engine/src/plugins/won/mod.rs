//! The screen that follows a win.

mod backdrop;
mod fan;
mod rewards;

use bevy::prelude::*;
use solitaire_core::{
    Achievement, GameMode, Variant,
    session::{Game, SwitchRequest},
};
use solitaire_data::{Earned, PersonalBest};

use crate::{
    common::{
        ending::{accuracy_figure, arch, figure_row, solver_figures},
        game_words::joined,
        vegas::Money,
        words::Words,
    },
    contract::{
        AccuracyResource, AchievementUnlockedEvent, ClockResource, EarnedResource,
        GameStateResource, GameWonEvent, ParResource, Screen, ScreenBehaviour, SettingsResource,
        StatsResource,
    },
    kit::{
        art::{Metal, Picture, Symbol},
        layout::LayoutResource,
        text::clock,
        theme::Colour,
        ui::{
            AccessLabel, AddScreen, ControlAction, ControlStyle, CountUp, Element, Page, PageStyle,
            button, button_face, large_digits, large_figure, note, picture_of_width, pill,
        },
    },
};

/// Offers the screen that follows a win.
#[derive(Default)]
pub struct WonPlugin;

impl Plugin for WonPlugin {
    fn build(&self, app: &mut App) {
        let behaviour = ScreenBehaviour {
            shows_rewards: true,
            hides_cards: true,
            ..ScreenBehaviour::OVER_THE_TABLE
        };
        app.init_resource::<NewBadges>()
            .add_screen(Screen::Won, behaviour, page)
            .add_observer(|_: On<GameWonEvent>, mut badges: ResMut<NewBadges>| badges.0.clear())
            .add_observer(|unlock: On<AchievementUnlockedEvent>, mut badges: ResMut<NewBadges>| {
                badges.0.push(unlock.0)
            });
    }
}

/// The achievements earned since the last win.
#[derive(Resource, Default)]
struct NewBadges(Vec<Achievement>);

fn page(
    badges: Res<NewBadges>,
    table: Res<GameStateResource>,
    earned: Res<EarnedResource>,
    stats: Res<StatsResource>,
    pars: Option<Res<ParResource>>,
    accuracy: Option<Res<AccuracyResource>>,
    settings: Res<SettingsResource>,
    layout: Res<LayoutResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let (game, title) = (table.game(), words.get("won-title"));
    let earned = earned.0.as_ref().filter(|earned| earned.game == game.id);
    let detail = match game.mode {
        GameMode::Daily { .. } => {
            let streak = stats.modes.daily_streak(wall_clock.today());
            words.with("daily-days", [("count", streak.into())])
        }
        _ => words.deal(game.number()),
    };
    let about = joined([Some(words.game_and_mode(game.mode, game.rules())), Some(detail)]);
    let wins_of_day = match game.mode {
        GameMode::Daily { date } => Some(stats.modes.wins_of_day(date)),
        _ => None,
    };
    let mut parts = vec![
        figures(game, earned, Money::of(game, &table, &stats, &words), pars.as_deref(), &words)
            .holding(accuracy_figure(accuracy.as_deref(), &words)),
    ];
    let bonus = game
        .time_bonus()
        .map(|bonus| words.with("won-bonus", [("points", words.number(bonus).into())]));
    parts.extend(bonus.map(|bonus| note(bonus).with(TextLayout::justify(Justify::Center))));
    parts.extend(wins_of_day.map(|wins| rewards::crown(wins, &words)));
    parts.extend(earned.map(|earned| rewards::xp(earned, game, stats.progress.level, &words)));
    parts.extend(rewards::badges(&badges.0, &words));
    let crown = picture_of_width(Picture::Crown(Metal::Gold), 64.0);
    let arch = arch(crown, title.clone(), about, parts, &layout);

    let again = || words.switch_button(ControlStyle::Plain, "same-deal", SwitchRequest::Restart);
    let next = |look| words.next_game_button(look, &table);
    let daily = |look| {
        let face = button_face(look, Symbol::Calendar, words.get("calendar-title"));
        words.opening(Screen::Calendar, look, face)
    };
    let [first, second] = match wins_of_day {
        Some(wins) if wins < Variant::HEADLINERS.len() => {
            [daily(ControlStyle::Primary), next(ControlStyle::Plain)]
        }
        Some(_) => [next(ControlStyle::Primary), daily(ControlStyle::Plain)],
        None => [
            next(ControlStyle::Primary),
            words.leave_practice_button(table.session()).unwrap_or_else(again),
        ],
    };
    let footer = vec![
        first,
        second,
        button(
            ControlStyle::Plain,
            Symbol::Review,
            words.get("review-open"),
            ControlAction::send(table.review_request()),
        ),
        words.screen_button("share-title", Screen::Share),
        words.screen_button("home-title", Screen::Home),
    ];
    Page {
        style: PageStyle::Celebration(backdrop::backdrop(&settings, &layout)),
        title,
        width: 900.0,
        body: vec![fan::behind(arch, settings.deck, &layout)],
        footer,
    }
}

/// The score, the time and the moves. One that broke a record is gold, and says so.
fn figures(
    game: &Game,
    earned: Option<&Earned>,
    money: Option<Money>,
    pars: Option<&ParResource>,
    words: &Words,
) -> Element {
    let bests = earned.map_or(&[][..], |earned| &earned.bests);
    let plain = |id, value| large_figure(words.get(id), large_digits(value, Colour::Text));
    let counted = |id, value: String, count: CountUp, is_best: bool| {
        let digits = large_digits(value.clone(), if is_best { Colour::Gold } else { Colour::Text });
        let ribbon = is_best.then(|| pill(words.get("won-best"), Colour::Text, Colour::BadTint));
        large_figure(words.get(id), digits.with((count, AccessLabel::name(value))))
            .holding(ribbon)
            .style(|node| node.min_width = px(84))
    };
    let mut figures = match money {
        Some(money) => {
            vec![plain("figure-hand", money.hand), plain("figure-bankroll", money.bankroll)]
        }
        None if game.has_score() => {
            let is_best = bests.iter().any(|best| matches!(best, PersonalBest::Score(_)));
            vec![counted(
                "figure-score",
                words.number(game.score()),
                CountUp::Number(game.score().into()),
                is_best,
            )]
        }
        None => Vec::new(),
    };
    let is_fastest = bests.iter().any(|best| matches!(best, PersonalBest::Time(_)));
    figures.extend(game.mode.has_clock().then(|| {
        counted("figure-time", clock(game.seconds()), CountUp::Clock(game.seconds()), is_fastest)
    }));
    let moves = game.state.moves().len() as i64;
    figures.push(counted("figure-moves", words.number(moves), CountUp::Number(moves), false));
    figures.extend(solver_figures(game, pars, words));
    figure_row(figures)
}
