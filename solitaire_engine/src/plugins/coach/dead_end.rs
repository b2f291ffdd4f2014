//! Says unasked that no useful move is left, and nothing about whether the deal could be won.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{Achievement, WinRule, session::SwitchRequest};

use super::say::{CardButton, Say};
use crate::{
    common::{
        ending::{accuracy_figure, arch, figure_row, solver_figures},
        vegas::Money,
        words::Words,
    },
    contract::{
        AccuracyResource, Action, CoachResource, Frame, GameStateResource, ParResource, Screen,
        ScreenBehaviour, ScreenEvent, ScreenStack, StateChangedEvent, StatsResource, Waker,
    },
    kit::{
        art::{Picture, Symbol},
        layout::LayoutResource,
        text::Strings,
        theme::Colour,
        ui::{
            AddScreen, ControlAction, ControlStyle, Page, PageStyle, button, large_digits,
            large_figure, picture_of_width, text,
        },
    },
};

/// Long enough to see the last move land before being told that it was the last.
const BEFORE_TELLING: Duration = Duration::from_millis(700);
/// The same in a game that is cleared, which is played quickly.
const BEFORE_ENDING: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    let behaviour = ScreenBehaviour { stops_clock: true, ..ScreenBehaviour::OVER_THE_TABLE };
    app.init_resource::<DeadEnd>()
        .add_screen(Screen::GameOver, behaviour, ending)
        .add_observer(tell)
        .add_observer(|change: On<StateChangedEvent>, mut dead_end: ResMut<DeadEnd>| {
            dead_end.unjudged = Some(*change);
        })
        .add_systems(Update, (judge, tell_when_due).chain().in_set(Frame::React));
}

/// Say now that the game on the table has no useful move left.
#[derive(Event)]
pub struct TellOfDeadEnd;

#[derive(Resource, Default)]
struct DeadEnd {
    /// The latest change, until it is known whether it led to a dead end.
    unjudged: Option<StateChangedEvent>,
    reached: bool,
    tell_at: Option<Duration>,
}

/// Whether running out of moves is how a game usually ends, and not a mishap.
pub fn ends_by_running_out(table: &GameStateResource) -> bool {
    table.game().rules().is_vegas() || table.board().description().columns.build.is_none()
}

fn judge(
    coach: Res<CoachResource>,
    table: Res<GameStateResource>,
    mut dead_end: ResMut<DeadEnd>,
    time: Res<Time<Real>>,
) {
    let Some((reached, change)) = coach.is_dead_end.zip(dead_end.unjudged) else { return };
    dead_end.unjudged = None;
    // It is told once, so that the player may go on through the stock in peace.
    if !reached {
        dead_end.tell_at = None;
    } else if (!dead_end.reached || change.is_another_game()) && change != StateChangedEvent::Undone
    {
        let is_quick = table.board().description().columns.build.is_none();
        let delay = if is_quick { BEFORE_ENDING } else { BEFORE_TELLING };
        dead_end.tell_at = Some(time.elapsed() + delay);
    }
    dead_end.reached = reached;
}

fn tell_when_due(
    dead_end: Res<DeadEnd>,
    screens: Res<ScreenStack>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    match dead_end.tell_at.map(|at| at.checked_sub(time.elapsed())) {
        Some(Some(left)) => waker.wake_in(left),
        Some(None) if screens.top().is_none() && dead_end.unjudged.is_none() => {
            commands.trigger(TellOfDeadEnd);
        }
        _ => {}
    }
}

fn headline(table: &GameStateResource) -> &'static str {
    if table.board().legal_moves().is_empty() { "verdict-no-moves" } else { "verdict-dead-end" }
}

/// The buttons for a game that is going nowhere.
pub fn ways_out(table: &GameStateResource, strings: &Strings) -> Vec<CardButton> {
    let review = table.can_be_helped().then(|| CardButton {
        look: ControlStyle::Primary,
        ..CardButton::new(
            Symbol::Review,
            strings.get("stuck-review"),
            ControlAction::send(table.review_request()),
        )
    });
    let undo = CardButton::for_key("action-undo", Action::Undo, strings);
    let undo = table.session().can_undo().then_some(undo);
    let deal = CardButton::for_key("new-deal", Action::NewGame, strings);
    review.into_iter().chain(undo).chain([deal]).collect()
}

fn tell(
    _: On<TellOfDeadEnd>,
    mut dead_end: ResMut<DeadEnd>,
    table: Res<GameStateResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    dead_end.tell_at = None;
    if ends_by_running_out(&table) {
        return commands.trigger(ScreenEvent::Open(Screen::GameOver));
    }
    let has_stock = !table.board().legal_moves().is_empty()
        && table.board().description().has(solitaire_core::PileType::Waste);
    commands.trigger(Say {
        title: strings.get(headline(&table)),
        lines: vec![strings.get(if has_stock { "stuck-stock" } else { "stuck-columns" })],
        buttons: ways_out(&table, &strings),
        shows_accuracy: true,
        ..default()
    });
}

fn ending(
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    pars: Option<Res<ParResource>>,
    accuracy: Option<Res<AccuracyResource>>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let (game, board) = (table.game(), table.board());
    let figure = |id, value, colour| large_figure(words.get(id), large_digits(value, colour));
    let mut emblem = picture_of_width(Picture::Coach, 64.0);
    let mut id = if game.is_over() { "verdict-played-out" } else { headline(&table) };
    let sentence = words.explanation(id).map(text);
    let mut figures = Vec::new();
    if let Some(money) = Money::of(game, &table, &stats, &words) {
        id = if game.score() > 0 && !game.aids.played_out { "vegas-profit" } else { "vegas-over" };
        emblem = picture_of_width(Picture::Badge(Achievement::InTheBlack.id()), 84.0);
        figures.push(figure("figure-hand", money.hand, Colour::Gold));
        figures.push(figure("figure-bankroll", money.bankroll, Colour::Text));
    } else {
        let (home, (done, all)) =
            match (game.state.view().suits_finished(), board.description().win) {
                (Some(suits), _) => ("figure-suits", suits),
                (_, WinRule::AllHome) => ("figure-home", board.cards_done()),
                (_, WinRule::ColumnsCleared) => ("figure-cleared", board.cards_done()),
            };
        let score = figure("figure-score", words.number(game.score()), Colour::Gold);
        figures.extend(game.has_score().then_some(score));
        figures.push(figure(home, format!("{done}/{all}"), Colour::Text));
        figures.extend(solver_figures(game, pars.as_deref(), &words));
    }
    figures.extend(accuracy_figure(accuracy.as_deref().filter(|_| !game.aids.played_out), &words));
    let parts = [figure_row(figures)]
        .into_iter()
        .chain(sentence.map(|it| it.with(TextLayout::justify(Justify::Center))));
    let (title, about) = (words.get(id), words.game_and_mode(game.mode, game.rules()));
    let body = vec![arch(emblem, title.clone(), about, parts.collect(), &layout)];

    let plain = |icon, id, action| button(ControlStyle::Plain, icon, words.get(id), action);
    let footer = [
        Some(words.next_game_button(ControlStyle::Primary, &table)),
        (table.session().can_undo() && !game.is_over())
            .then(|| words.action_button(ControlStyle::Plain, "action-undo", Action::Undo)),
        Some(words.switch_button(ControlStyle::Plain, "verdict-restart", SwitchRequest::Restart)),
        table.session().check_review(game.variant(), game.deal).is_ok().then(|| {
            plain(Symbol::Review, "verdict-review", ControlAction::send(table.review_request()))
        }),
        Some(plain(Symbol::Back, "verdict-look", ControlAction::send(ScreenEvent::Back))),
    ];
    let footer = footer.into_iter().flatten().collect();
    Page { style: PageStyle::Ending, title, width: 900.0, body, footer }
}
