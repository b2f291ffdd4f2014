//! "Can this still be won?" The game says unasked that no useful move is left, and nothing more.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    Achievement, PileType, SharedGame, WinRule,
    coach::{Outlook, Rewind},
    session::{HelpRequest, Refusal, SwitchRequest},
};

use crate::{
    common::{
        ending::{arch, figure_row},
        vegas::Money,
        words::Words,
    },
    contract::{
        Action, ActionEvent, CoachHelpEvent, CoachResource, Frame, GameStateResource,
        NotAllowedEvent, ReviewRequestEvent, Screen, ScreenBehaviour, ScreenEvent, ScreenStack,
        SettingsResource, ShowWinRequestEvent, StateChangedEvent, StatsResource, Waker,
    },
    kit::{
        art::{Picture, Symbol},
        layout::LayoutResource,
        theme::Colour,
        ui::{
            AddScreen, ControlAction, ControlStyle, Page, PageStyle, button, column, large_digits,
            large_figure, picture_of_width, text,
        },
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
        .add_observer(|change: On<StateChangedEvent>, mut dead_end: ResMut<DeadEnd>| {
            dead_end.unjudged = Some(*change);
        })
        .add_systems(
            Update,
            ((note_dead_end, tell_of_dead_end).chain(), note_standing_help).in_set(Frame::React),
        );
}

#[derive(Resource, Default)]
struct DeadEnd {
    /// The latest change, until it is known whether it led to a dead end.
    unjudged: Option<StateChangedEvent>,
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

fn note_dead_end(coach: Res<CoachResource>, mut dead_end: ResMut<DeadEnd>, time: Res<Time<Real>>) {
    let Some((reached, change)) = coach.is_dead_end.zip(dead_end.unjudged) else { return };
    dead_end.unjudged = None;
    // It is told once, so that the player may go on through the stock in peace.
    if !reached {
        dead_end.tell_at = None;
    } else if !dead_end.reached && change != StateChangedEvent::Undone {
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
        Some(None) if !screens.paused() && dead_end.unjudged.is_none() => {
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
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let afresh = |look| {
        let restart =
            words.switch_button(ControlStyle::Plain, "verdict-restart", SwitchRequest::Restart);
        vec![restart, words.next_game_button(look, table.session())]
    };
    let dead_end = coach.is_dead_end == Some(true);
    let (id, detail, footer) = match coach.advice.map(|advice| advice.outlook) {
        _ if table.game().is_over() => ("verdict-played-out", None, afresh(ControlStyle::Primary)),
        _ if !table.can_be_helped() => ("verdict-dead-end", None, afresh(ControlStyle::Primary)),
        _ if !asked.0 => {
            let mut footer = afresh(ControlStyle::Plain);
            // After a draw that gave nothing there were mostly more, so undoing one seldom helps.
            let undoes =
                table.session().can_undo() && !table.board().description().has(PileType::Waste);
            let [ask, undo] = [!undoes, undoes]
                .map(|is_gold| if is_gold { ControlStyle::Primary } else { ControlStyle::Plain });
            footer.push(words.action_button(ask, "verdict-ask", Action::Verdict));
            footer.extend(
                table
                    .session()
                    .can_undo()
                    .then(|| words.action_button(undo, "action-undo", Action::Undo)),
            );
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
                    footer.push(button(
                        ControlStyle::Plain,
                        Symbol::Review,
                        words.get("verdict-review"),
                        review,
                    ));
                    let rewind = ControlAction::send(CoachHelpEvent(HelpRequest::Rewind(moves)));
                    footer.push(words.leaving_button(
                        ControlStyle::Primary,
                        "verdict-rewind",
                        Symbol::First,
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
                Symbol::Eye,
                ControlAction::send(ShowWinRequestEvent),
            );
            let hint = words.action_button(ControlStyle::Plain, "action-hint", Action::Hint);
            let play = button(
                ControlStyle::Primary,
                Symbol::Play,
                words.get("verdict-play"),
                ControlAction::send(ScreenEvent::CloseAll),
            );
            ("verdict-winnable", None, vec![show, hint, play])
        }

        Some(_) => match coach.rewind {
            Some(Rewind::Undo(moves @ 1..)) => {
                let rewind = ControlAction::send(CoachHelpEvent(HelpRequest::Rewind(moves)));
                let footer = vec![
                    words.leaving_button(
                        ControlStyle::Plain,
                        "verdict-rewind",
                        Symbol::First,
                        rewind,
                    ),
                    button(
                        ControlStyle::Primary,
                        Symbol::Play,
                        words.get("verdict-play"),
                        ControlAction::send(ScreenEvent::CloseAll),
                    ),
                ];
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
    let (game, coach_picture) = (table.game(), picture_of_width(Picture::Coach, 64.0));
    if !dead_end && !game.is_over() {
        let body = vec![column(6.0, sentences)];
        return Page {
            style: PageStyle::Sheet(coach_picture),
            title: words.get(id),
            width: 620.0,
            body,
            footer,
        };
    }
    let plain = |id, value| large_figure(words.get(id), large_digits(value, Colour::Text));
    let (home, (done, all)) = match table.state().view().suits_finished() {
        Some(suits) => ("figure-suits", suits),
        None => match table.board().description().win {
            WinRule::AllHome => ("figure-home", table.board().cards_done()),
            WinRule::ColumnsCleared => ("figure-cleared", table.board().cards_done()),
        },
    };
    let is_stuck = !game.is_over() && table.board().legal_moves().is_empty();
    let mut emblem = coach_picture;
    let (title, figures) = match Money::of(game, &stats, &words) {
        Some(money) => {
            let hand =
                large_figure(words.get("figure-hand"), large_digits(money.hand, Colour::Gold));
            let id = if game.score() > 0 && !game.aids.played_out {
                "vegas-profit"
            } else {
                "vegas-over"
            };
            emblem = picture_of_width(Picture::Badge(Achievement::InTheBlack.id()), 84.0);
            (words.get(id), [hand, plain("figure-bankroll", money.bankroll)])
        }
        None => (
            words.get(if is_stuck { "verdict-no-moves" } else { id }),
            [
                plain(home, format!("{done}/{all}")),
                plain("figure-moves", game.state.moves().len().to_string()),
            ],
        ),
    };
    let sentences = column(4.0, sentences.map(|it| it.with(TextLayout::justify(Justify::Center))));
    let about = words.game_and_mode(game.mode, game.rules());
    let body =
        vec![arch(emblem, title.clone(), about, vec![figure_row(figures), sentences], &layout)];
    let look = button(
        ControlStyle::Plain,
        Symbol::Back,
        words.get("verdict-look"),
        ControlAction::send(ScreenEvent::Back),
    );
    Page {
        style: PageStyle::Ending,
        title,
        width: 900.0,
        body,
        footer: [look].into_iter().chain(footer).collect(),
    }
}
