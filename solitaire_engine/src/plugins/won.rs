//! The summary of a win.

use bevy::prelude::*;
use solitaire_core::{
    Achievement, CardBack, GOAL_XP, GameMode, TableStyle, session::SwitchRequest,
};
use solitaire_data::{Earned, PersonalBest};

use crate::{
    common::{progress::level_bar, vegas::Money, words::Words},
    contract::{
        AchievementUnlockedEvent, Action, ClockResource, EarnedResource, GameStateResource,
        GameWonEvent, Par, ParResource, Screen, ScreenBehaviour, StatsResource,
    },
    kit::{
        art::Picture,
        text::clock,
        theme::Colour,
        ui::{
            AccessRole, AddScreen, ControlStyle, Element, Page, column, figure, grid, narrow_tile,
            note, picture, row, styled, text, wrapping,
        },
    },
};

/// The least width of a figure's tile.
const TILE_WIDTH: f32 = 104.0;

/// Offers the screen that follows a win.
#[derive(Default)]
pub struct WonPlugin;

impl Plugin for WonPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<NewBadges>()
            .add_screen(
                Screen::Won,
                ScreenBehaviour { shows_rewards: true, ..ScreenBehaviour::OVER_THE_TABLE },
                page,
            )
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
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let game = table.game();
    let mut figures = match Money::of(game, &stats, &words) {
        Some(money) => vec![("figure-hand", money.hand), ("figure-bankroll", money.bankroll)],
        None if game.has_score() => vec![("figure-score", words.number(game.score()))],
        None => Vec::new(),
    };
    figures.extend(game.mode.has_clock().then(|| ("figure-time", clock(game.seconds()))));
    figures.push(("figure-moves", game.state.moves().len().to_string()));
    match pars.map(|pars| pars.of(&game.state)) {
        Some(Par::Moves(par)) => figures.push(("figure-par", par.to_string())),
        Some(Par::Searching) => figures.push(("figure-par", "…".into())),
        Some(Par::Unknown) | None => {}
    }
    // Five tiles need a wider panel, to stay in one row.
    let width = if figures.len() > 4 { 640.0 } else { 500.0 };
    let tiles =
        figures.into_iter().map(|(id, value)| narrow_tile(&words.get(id), value, TILE_WIDTH));
    let figures = grid(TILE_WIDTH, 8.0, tiles);
    let bonus = game
        .time_bonus()
        .map(|bonus| note(words.with("won-bonus", [("points", words.number(bonus).into())])));
    let mut about = words.mode(game.mode, game.rules());
    if matches!(game.mode, GameMode::Daily { .. }) {
        let streak = stats.modes.daily_streak(wall_clock.today());
        about = words.with("won-daily", [("day", about.into()), ("count", streak.into())]);
    }
    let mut body = vec![column(8.0, [text(about), figures]).holding(bonus)];

    if let Some(earned) = earned.0.as_ref().filter(|earned| earned.game == game.id) {
        let news = news(earned, game.mode, &words);
        if !news.is_empty() {
            body.push(column(
                2.0,
                news.into_iter().map(|line| styled(line, 15.0, 600, Colour::Gold)),
            ));
        }
        let rewards = match earned.repeat {
            true => note(words.get("won-repeat")),
            false => column(3.0, rewards(earned, game.mode, &words)),
        };
        body.extend([rewards, level_bar(stats.progress.level, &words)]);
    }
    if !badges.0.is_empty() {
        let badges = badges.0.iter().map(|&earned| {
            let badge = picture(Picture::Badge(earned.id()), Vec2::splat(30.0));
            row(6.0, [badge, styled(words.named("achievement", earned), 13.0, 500, Colour::Text)])
        });
        body.push(wrapping(14.0, badges));
    }
    let again = || words.switch_button(ControlStyle::Plain, "same-deal", SwitchRequest::Restart);
    let footer = vec![
        match game.mode {
            GameMode::Daily { .. } => words.screen_button("calendar-open", Screen::Calendar),
            _ => words.leave_practice_button(table.session()).unwrap_or_else(again),
        },
        words.screen_button("stats-title", Screen::Stats),
        words.next_game_button(ControlStyle::Primary, table.session()),
    ];
    Page { title: words.get("won-title"), width, body, footer }
}

/// Records broken, and a level reached.
fn news(earned: &Earned, mode: GameMode, words: &Words) -> Vec<String> {
    let bests = earned.bests.iter().filter_map(|&best| match best {
        PersonalBest::Time(_) => mode.has_clock().then(|| words.get("best-time")),
        PersonalBest::Score(_) => Some(words.get("best-score")),
        PersonalBest::Streak(wins) => Some(words.with("best-streak", [("count", wins.into())])),
    });
    let level = earned.level_up.map(|level| {
        let mut unlocks = CardBack::ALL
            .map(CardBack::level)
            .into_iter()
            .chain(TableStyle::ALL.map(TableStyle::level));
        let id = if unlocks.any(|at| at == level) { "level-up-look" } else { "level-up" };
        let key = words.key(Action::Toggle(Screen::Looks));
        words.with(id, [("number", level.into()), ("key", key.into())])
    });
    bests.chain(level).collect()
}

/// A line for each thing that earned XP.
fn rewards(earned: &Earned, mode: GameMode, words: &Words) -> Vec<Element> {
    let mut xp = earned.xp;
    // Zen never speaks of speed.
    if !mode.has_clock() {
        xp.win += std::mem::take(&mut xp.speed);
    }
    let parts = [
        ("xp-win", xp.win),
        ("xp-speed", xp.speed),
        ("xp-draw-three", xp.draw_three),
        ("xp-suits", xp.suits),
        ("xp-no-undo", xp.no_undo),
    ];
    let parts = parts.into_iter().filter(|&(_, xp)| xp > 0).map(|(id, xp)| (words.get(id), xp));
    let goals = earned
        .goals
        .iter()
        .map(|&goal| (words.with("xp-goal", [("goal", words.goal(goal).into())]), GOAL_XP));
    let line = |(reason, xp): (String, u32)| {
        row(
            8.0,
            [
                text(reason).grow(),
                figure(words.with("xp", [("count", xp.into())]), 15.0, Colour::Good),
            ],
        )
        .with(AccessRole::Phrase)
    };
    parts.chain(goals).map(line).collect()
}
