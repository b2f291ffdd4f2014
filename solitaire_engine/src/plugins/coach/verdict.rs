//! "Can this still be won?" The game says unasked that no useful move is left, and nothing more.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    SharedGame, Solvable,
    coach::{Outlook, Rewind},
    session::{HelpRequest, Refusal, SwitchRequest},
};

use super::play_out::ShowMe;
use crate::{
    common::{vegas::Money, words::Words},
    contract::{
        Action, ActionEvent, CoachHelpEvent, CoachResource, Frame, GameStateResource,
        NotAllowedEvent, ReviewRequestEvent, Screen, ScreenBehaviour, ScreenEvent, ScreenStack,
        SettingsResource, StateChangedEvent, StatsResource, Waker,
    },
    kit::{
        theme::Colour,
        ui::{AddScreen, ControlAction, ControlStyle, Page, button, column, styled, text},
    },
};

/// Long enough to see the last move land before being told that it was the last.
const BEFORE_TELLING: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.init_resource::<DeadEnd>()
        .init_resource::<Asked>()
        .add_observer(|_: On<StateChangedEvent>, mut asked: ResMut<Asked>| asked.0 = false)
        .add_screen(
            Screen::Verdict,
            ScreenBehaviour { stops_clock: true, ..ScreenBehaviour::OVER_THE_TABLE },
            page,
        )
        .add_observer(ask)
        .add_observer(look_for_dead_end)
        .add_systems(Update, (tell_of_dead_end, note_standing_help).in_set(Frame::React));
}

#[derive(Resource, Default)]
struct DeadEnd {
    reached: bool,
    tell_at: Option<Duration>,
}

/// Whether the player has asked for the verdict on this position, which is then noted as help.
#[derive(Resource, Default)]
struct Asked(bool);

fn ask(
    action: On<ActionEvent>,
    table: Res<GameStateResource>,
    mut asked: ResMut<Asked>,
    mut commands: Commands,
) {
    match (action.0, table.session().check_help()) {
        (
            Action::Verdict | Action::Hint | Action::Why,
            Err(refusal @ (Refusal::InChallenge | Refusal::ChallengeWaits)),
        ) => {
            commands.trigger(NotAllowedEvent(refusal));
        }
        (Action::Verdict, Ok(())) => {
            asked.0 = true;
            commands.trigger(CoachHelpEvent(HelpRequest::Verdict));
            commands.trigger(ScreenEvent::Open(Screen::Verdict));
        }
        (Action::Verdict, Err(_)) if table.game().is_over() && !table.game().is_won() => {
            commands.trigger(ScreenEvent::Open(Screen::Verdict));
        }
        _ => {}
    }
}

/// The verdict in the bar is help, and so is the guard, even while it is silent.
fn note_standing_help(
    settings: Res<SettingsResource>,
    table: Res<GameStateResource>,
    mut commands: Commands,
) {
    let is_watching = settings.show_verdict || settings.guard;
    if is_watching && table.game().aids.verdicts == 0 && table.can_be_helped() {
        commands.trigger(CoachHelpEvent(HelpRequest::Verdict));
    }
}

fn look_for_dead_end(
    change: On<StateChangedEvent>,
    table: Res<GameStateResource>,
    mut dead_end: ResMut<DeadEnd>,
    time: Res<Time<Real>>,
) {
    let reached = table.board().is_dead_end();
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

fn page(
    coach: Res<CoachResource>,
    asked: Res<Asked>,
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    words: Words,
) -> Page {
    let afresh = |look| {
        let restart =
            words.switch_button(ControlStyle::Plain, "verdict-restart", SwitchRequest::Restart);
        vec![restart, words.next_game_button(look, table.session())]
    };
    let dead_end = table.board().is_dead_end();
    let (id, detail, footer) = match coach.advice.map(|advice| advice.outlook) {
        _ if table.game().is_over() => ("verdict-played-out", None, afresh(ControlStyle::Primary)),
        _ if !table.can_be_helped() => ("verdict-dead-end", None, afresh(ControlStyle::Primary)),
        _ if !asked.0 => {
            let mut footer = afresh(ControlStyle::Plain);
            footer.push(words.action_button(ControlStyle::Primary, "verdict-ask", Action::Verdict));
            ("verdict-dead-end", Some(words.get("verdict-ask-is-help")), footer)
        }
        outlook if dead_end || outlook == Some(Outlook::Unwinnable) => {
            let id = if dead_end { "verdict-dead-end" } else { "verdict-unwinnable" };
            match coach.rewind {
                Some(Rewind::Undo(moves)) => {
                    let mut footer = afresh(ControlStyle::Plain);
                    let shared =
                        SharedGame { deal: table.game().deal, game: table.state().clone() };
                    let review = ControlAction::send(ReviewRequestEvent(shared));
                    footer.push(button(ControlStyle::Plain, words.get("verdict-review"), review));
                    let rewind = ControlAction::send(CoachHelpEvent(HelpRequest::Rewind(moves)));
                    footer.push(words.leaving_button(
                        ControlStyle::Primary,
                        "verdict-rewind",
                        rewind,
                    ));
                    (id, Some(words.with("rewind-moves", [("count", moves.into())])), footer)
                }
                Some(other) => {
                    (id, Some(words.named("rewind", other)), afresh(ControlStyle::Primary))
                }
                None => (id, Some(words.get("rewind-looking")), afresh(ControlStyle::Plain)),
            }
        }
        Some(Outlook::Winnable) => {
            let show = words.leaving_button(
                ControlStyle::Plain,
                "verdict-show",
                ControlAction::send(ShowMe),
            );
            let hint = words.action_button(ControlStyle::Plain, "action-hint", Action::Hint);
            let play = button(
                ControlStyle::Primary,
                words.get("verdict-play"),
                ControlAction::send(ScreenEvent::CloseAll),
            );
            ("verdict-winnable", None, vec![show, hint, play])
        }
        Some(_) => ("verdict-unknown", None, vec![]),
        None => ("verdict-thinking", None, vec![]),
    };
    let has_ended = dead_end || table.game().is_over();
    let money = Money::of(table.game(), &stats, &words).filter(|_| has_ended);
    let money = money.map(|money| styled(money.sentence(&words), 15.0, 600, Colour::Gold));
    let sentences = words.explanation(id).into_iter().chain(detail).map(text);
    let body = vec![column(6.0, money).holding(sentences)];
    Page { title: words.get(id), width: 560.0, body, footer }
}
