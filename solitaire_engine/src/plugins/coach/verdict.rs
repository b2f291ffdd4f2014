//! "Can this still be won?", which the game asks itself when no useful move is left.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    SharedGame,
    coach::{Outlook, Rewind, is_dead_end},
};

use super::show::ShowMe;
use crate::{
    contract::*,
    kit::{keymap::Action, ui::*, waker::Waker},
};

/// Long enough to see the last move land before being told that it was the last.
const BEFORE_TELLING: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.init_resource::<DeadEnd>()
        .add_screen(Screen::Verdict, page)
        .add_observer(ask)
        .add_observer(look_for_dead_end)
        .add_systems(Update, (tell_of_dead_end, note_verdict_in_bar).in_set(Frame::React));
}

#[derive(Resource, Default)]
struct DeadEnd {
    reached: bool,
    tell_at: Option<Duration>,
}

fn ask(action: On<ActionEvent>, table: Res<GameStateResource>, mut commands: Commands) {
    if matches!(action.0, Action::Verdict | Action::Hint) && !table.game().mode.allows_hints() {
        commands.trigger(NotInThisModeEvent);
    } else if action.0 == Action::Verdict && !table.game().is_won() && !table.time_is_up() {
        // At a dead end the game says as much unasked.
        if !is_dead_end(table.board()) {
            commands.trigger(AidRequestEvent::Verdict);
        }
        commands.trigger(ScreenEvent::Open(Screen::Verdict));
    }
}

fn note_verdict_in_bar(
    settings: Res<SettingsResource>,
    table: Res<GameStateResource>,
    mut commands: Commands,
) {
    let game = table.game();
    if settings.show_verdict
        && game.mode.allows_hints()
        && game.has_begun()
        && !game.is_over()
        && game.aids.verdicts == 0
    {
        commands.trigger(AidRequestEvent::Verdict);
    }
}

fn look_for_dead_end(
    change: On<StateChangedEvent>,
    table: Res<GameStateResource>,
    mut dead_end: ResMut<DeadEnd>,
    time: Res<Time<Real>>,
) {
    let reached = is_dead_end(table.board());
    // It is told once, so that the player may go on through the stock in peace.
    if !reached {
        dead_end.tell_at = None;
    } else if !dead_end.reached && *change != StateChangedEvent::Undone {
        dead_end.tell_at = Some(time.elapsed() + BEFORE_TELLING);
    }
    dead_end.reached = reached;
}

fn tell_of_dead_end(
    mut dead_end: ResMut<DeadEnd>,
    screens: Res<ScreenStack>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    match dead_end.tell_at.map(|at| at.checked_sub(time.elapsed())) {
        Some(Some(left)) => waker.wake_in(left),
        Some(None) if !screens.paused() => {
            dead_end.tell_at = None;
            commands.trigger(ScreenEvent::Open(Screen::Verdict));
        }
        _ => {}
    }
}

fn page(coach: Res<CoachResource>, table: Res<GameStateResource>, words: Words) -> Page {
    let afresh = |look| {
        let deal = words.action_button(look, "action-newgame", Action::NewGame);
        vec![
            words.leaving_button(Look::Plain, "verdict-restart", Act::send(RestartRequestEvent)),
            deal,
        ]
    };
    let dead_end = is_dead_end(table.board());
    let (id, detail, footer) = match coach.advice.map(|advice| advice.outlook) {
        _ if table.game().is_over() => ("verdict-shown", None, afresh(Look::Primary)),
        _ if !table.game().mode.allows_hints() => ("verdict-dead-end", None, afresh(Look::Primary)),
        outlook if dead_end || outlook == Some(Outlook::Unwinnable) => {
            let id = if dead_end { "verdict-dead-end" } else { "verdict-unwinnable" };
            match coach.rewind {
                Some(Rewind::Undo(moves)) => {
                    let mut footer = afresh(Look::Plain);
                    let shared =
                        SharedGame { deal: table.game().deal, game: table.state().clone() };
                    let review = Act::send(ReviewRequestEvent(shared));
                    footer.push(button(Look::Plain, words.get("verdict-review"), review));
                    let done = Tone::News.toast(words.get("rewound"));
                    let rewind = Act::send(AidRequestEvent::Rewind(moves)).and(done);
                    footer.push(words.leaving_button(Look::Primary, "verdict-rewind", rewind));
                    (id, Some(words.with("rewind-moves", [("count", moves.into())])), footer)
                }
                Some(other) => (id, Some(words.named("rewind", other)), afresh(Look::Primary)),
                None => (id, Some(words.get("rewind-looking")), afresh(Look::Plain)),
            }
        }
        Some(Outlook::Winnable) => {
            let show = words.leaving_button(Look::Plain, "verdict-show", Act::send(ShowMe));
            let hint = words.action_button(Look::Plain, "action-hint", Action::Hint);
            let play =
                button(Look::Primary, words.get("verdict-play"), Act::send(ScreenEvent::CloseAll));
            ("verdict-winnable", None, vec![show, hint, play])
        }
        Some(_) => ("verdict-unknown", None, vec![]),
        None => ("verdict-thinking", None, vec![]),
    };
    let body = vec![column(6.0, words.explanation(id).into_iter().chain(detail).map(text))];
    Page { title: words.get(id), width: 560.0, body, footer }
}
