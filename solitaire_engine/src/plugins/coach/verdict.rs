//! "Can this still be won?"

use bevy::prelude::*;
use solitaire_core::{
    coach::{Outlook, Rewind},
    session::{HelpRequest, Refusal, SwitchRequest},
};

use crate::{
    common::words::Words,
    contract::{
        Action, ActionEvent, CoachHelpEvent, CoachResource, Frame, GameStateResource,
        NotAllowedEvent, Screen, ScreenBehaviour, ScreenEvent, SettingsResource,
        ShowWinRequestEvent,
    },
    kit::{
        art::{Picture, Symbol},
        ui::{
            AddScreen, ControlAction, ControlStyle, Page, PageStyle, button, column,
            picture_of_width, text,
        },
    },
};

pub fn plugin(app: &mut App) {
    let behaviour = ScreenBehaviour { stops_clock: true, ..ScreenBehaviour::OVER_THE_TABLE };
    app.add_screen(Screen::Verdict, behaviour, page)
        .add_observer(ask)
        .add_systems(Update, note_standing_help.in_set(Frame::React));
}

fn ask(action: On<ActionEvent>, table: Res<GameStateResource>, mut commands: Commands) {
    match (action.0, table.session().check_help()) {
        (
            Action::Verdict | Action::Hint | Action::Why,
            Err(refusal @ (Refusal::InChallenge | Refusal::ChallengeWaits)),
        ) => {
            commands.trigger(NotAllowedEvent(refusal));
        }
        (Action::Verdict, Ok(())) => {
            commands.trigger(CoachHelpEvent(HelpRequest::Verdict));
            commands.trigger(ScreenEvent::Open(Screen::Verdict));
        }
        (Action::Verdict, Err(_)) if table.game().is_over() && !table.game().is_won() => {
            commands.trigger(ScreenEvent::Open(Screen::GameOver));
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

fn page(coach: Res<CoachResource>, table: Res<GameStateResource>, words: Words) -> Page {
    let afresh = |look| {
        let restart =
            words.switch_button(ControlStyle::Plain, "verdict-restart", SwitchRequest::Restart);
        vec![restart, words.next_game_button(look, &table)]
    };
    let rewind = |look, moves| {
        let request = ControlAction::send(CoachHelpEvent(HelpRequest::Rewind(moves)));
        words.leaving_button(look, "verdict-rewind", Symbol::First, request)
    };
    let play_on = || {
        let close = ControlAction::send(ScreenEvent::CloseAll);
        button(ControlStyle::Primary, Symbol::Play, words.get("verdict-play"), close)
    };
    let dead_end = coach.is_dead_end == Some(true);
    let (id, detail, footer) = match coach.advice.map(|advice| advice.outlook) {
        outlook if dead_end || outlook == Some(Outlook::Unwinnable) => {
            let id = if dead_end { "verdict-dead-end" } else { "verdict-unwinnable" };
            match coach.rewind {
                Some(Rewind::Undo(moves)) => {
                    let mut footer = afresh(ControlStyle::Plain);
                    let review = ControlAction::send(table.review_request());
                    footer.push(button(
                        ControlStyle::Plain,
                        Symbol::Review,
                        words.get("verdict-review"),
                        review,
                    ));
                    footer.push(rewind(ControlStyle::Primary, moves));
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
                Symbol::Eye,
                ControlAction::send(ShowWinRequestEvent),
            );
            let hint = words.action_button(ControlStyle::Plain, "action-hint", Action::Hint);
            ("verdict-winnable", None, vec![show, hint, play_on()])
        }

        Some(_) => match coach.rewind {
            Some(Rewind::Undo(moves @ 1..)) => {
                let footer = vec![rewind(ControlStyle::Plain, moves), play_on()];
                (
                    "verdict-unknown",
                    Some(words.with("rewind-proven", [("count", moves.into())])),
                    footer,
                )
            }
            Some(_) => ("verdict-unknown", None, vec![]),
            None => ("verdict-unknown", Some(words.get("rewind-looking")), vec![]),
        },
        None => ("verdict-thinking", None, vec![]),
    };
    let sentences = words.explanation(id).into_iter().chain(detail).map(text);
    let (style, body) =
        (PageStyle::Sheet(picture_of_width(Picture::Coach, 64.0)), column(6.0, sentences));
    Page { style, title: words.get(id), width: 620.0, body: vec![body], footer }
}
