//! Hints: the move and its reason, another idea, and what follows. None of them is a verdict.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    Move, Position,
    coach::{Advice, Hint, ToldTraps},
    review::Cause,
    session::HelpRequest,
};

use super::{
    dead_end::{TellOfDeadEnd, ends_by_running_out, ways_out},
    say::{CardButton, Say},
    worker::{CoachWorkers, FollowUp, FollowUpAnswer},
};
use crate::{
    contract::{
        Action, ActionEvent, CloseCoachCardEvent, CoachHelpEvent, CoachResource, Frame,
        GameStateResource, MarkedMoves, SettingsResource, StateChangedEvent, Waker,
    },
    kit::text::{Strings, message_id},
};

/// How long a hint may take before the coach says that he is thinking.
const BEFORE_THINKING: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.init_resource::<Hints>()
        .add_observer(ask)
        .add_observer(take_follow_up)
        .add_observer(|_: On<CloseCoachCardEvent>, mut hints: ResMut<Hints>| {
            (hints.awaited_since, hints.showing) = (None, None);
        })
        .add_observer(|change: On<StateChangedEvent>, mut hints: ResMut<Hints>| {
            let told = std::mem::take(&mut *hints).told_traps;
            hints.told_traps = if change.is_another_game() { default() } else { told };
        })
        .add_systems(Update, give_first.in_set(Frame::React));
}

/// The hints for the position on the table.
#[derive(Resource, Default)]
struct Hints {
    /// When the first was asked for, while the solver has yet to answer.
    awaited_since: Option<Duration>,
    said_thinking: bool,
    is_counted: bool,
    /// The first hint and, once another has been asked for, all of them.
    ideas: Vec<Hint>,
    has_all_ideas: bool,
    /// The index in `ideas` of the one on the card.
    showing: Option<usize>,
    /// Whether the coach has said that he sees no way forward. Asked again, he gives his best move.
    has_warned: bool,
    trap: Option<Move>,
    /// What the trap risks, once that is known.
    risk: Option<Cause>,
    /// The traps of this game that have been told.
    told_traps: ToldTraps,
}

fn ask(
    action: On<ActionEvent>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    workers: Res<CoachWorkers>,
    mut hints: ResMut<Hints>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let showing = hints.showing.and_then(|index| hints.ideas.get(index));
    let follow_up = match (action.0, showing) {
        _ if !table.can_be_helped() => return,
        (Action::Hint, Some(_)) => FollowUp::OtherIdeas,
        (Action::Why, Some(hint)) => FollowUp::Preview(hint.mv),
        (Action::Hint | Action::Why, None) => {
            hints.awaited_since.get_or_insert(time.elapsed());
            hints.said_thinking = false;
            if settings.hints_never_peek {
                workers.fair.ask_for_advice(table.board());
            }
            return;
        }
        _ => return,
    };
    if follow_up == FollowUp::OtherIdeas && hints.has_all_ideas {
        commands.trigger(FollowUpAnswer::OtherIdeas(hints.ideas.clone()));
    } else if settings.hints_never_peek {
        workers.fair.follow_up(follow_up, table.board());
    } else {
        workers.peeking.follow_up(follow_up, table.board());
    }
}

fn give_first(
    mut hints: ResMut<Hints>,
    workers: Res<CoachWorkers>,
    coach: Res<CoachResource>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let Some(since) = hints.awaited_since else { return };
    let board = table.board();
    if coach.is_dead_end == Some(true) {
        // That no useful move is left is plain to see, and so is no verdict.
        hints.awaited_since = None;
        return commands.trigger(TellOfDeadEnd);
    }
    let advice = if settings.hints_never_peek { coach.fair_advice } else { coach.advice };
    let Some(Advice { hint, trap, sees_no_way_forward, .. }) =
        advice.filter(|_| coach.is_dead_end.is_some())
    else {
        if let Some(left) = (since + BEFORE_THINKING).checked_sub(time.elapsed()) {
            waker.wake_in(left);
        } else if !std::mem::replace(&mut hints.said_thinking, true) {
            commands.trigger(plain_speech("verdict-thinking", &strings));
        }
        return;
    };
    hints.awaited_since = None;

    if !std::mem::replace(&mut hints.is_counted, true) {
        commands.trigger(CoachHelpEvent(HelpRequest::Hint));
    }
    // Where that is how most games end, the last moves still count.
    if sees_no_way_forward
        && !ends_by_running_out(&table)
        && !std::mem::replace(&mut hints.has_warned, true)
    {
        let buttons = ways_out(&table, &strings);
        return commands.trigger(Say { buttons, ..plain_speech("hint-no-way", &strings) });
    }
    hints.trap = trap.filter(|&trap| hints.told_traps.should_tell(board, trap));
    if let Some(trap) = hints.trap.filter(|_| hints.risk.is_none()) {
        workers.fair.follow_up(FollowUp::Risk(trap), board);
    }
    let Some(hint) = hint else {
        let buttons = ways_out(&table, &strings);
        return commands.trigger(Say { buttons, ..plain_speech("hint-none", &strings) });
    };
    (hints.ideas, hints.has_all_ideas, hints.showing) = (vec![hint], false, Some(0));
    commands.trigger(hints.speech(hint, board, time.elapsed(), &strings));
}

fn take_follow_up(
    answer: On<FollowUpAnswer>,
    mut hints: ResMut<Hints>,
    table: Res<GameStateResource>,
    time: Res<Time<Real>>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    if let FollowUpAnswer::Risk(risk) = *answer {
        hints.risk = risk;
    }
    let (Some(mut index), board) = (hints.showing, table.board()) else { return };
    if let FollowUpAnswer::OtherIdeas(ideas) = &*answer {
        index = (index + 1) % ideas.len().max(1);
        (hints.ideas, hints.has_all_ideas, hints.showing) = (ideas.clone(), true, Some(index));
    }
    let Some(&hint) = hints.ideas.get(index) else { return };
    let mut speech = hints.speech(hint, board, time.elapsed(), &strings);
    match &*answer {
        FollowUpAnswer::OtherIdeas(ideas) if ideas.len() == 1 => {
            speech.lines.push(strings.get("hint-no-other"));
            speech.buttons.retain(|button| button.key != Some(Action::Hint));
        }
        FollowUpAnswer::OtherIdeas(_) | FollowUpAnswer::Risk(Some(_)) => {}
        FollowUpAnswer::Preview(moves) if moves.first() == Some(&hint.mv) => {
            speech.lines.push(strings.principle(board, hint));
            speech.lines.extend((moves.len() > 1).then(|| strings.get("hint-then-watch")));
            speech.only_spoken = preview_in_words(moves, board, &strings);
            speech.marked.iter_mut().for_each(|marked| marked.moves = moves.clone());
        }
        FollowUpAnswer::Preview(_) | FollowUpAnswer::Risk(None) => return,
    }
    commands.trigger(speech);
}

impl Hints {
    fn speech(&self, hint: Hint, board: &Position, now: Duration, strings: &Strings) -> Say {
        let warning = self.trap.map(|trap| match trap {
            Move::Draw => strings.get("hint-trap-draw"),
            _ => strings.with("hint-trap", [("move", strings.move_to_make(board, trap).into())]),
        });
        let risk = self.risk.map(|risk| {
            strings.cause(&format!("{}-risk", message_id("cause", risk)), risk, |_, _, words| words)
        });
        let warning = warning.map(|trap| Vec::from_iter([trap].into_iter().chain(risk)).join(" "));
        Say {
            title: format!("{}.", strings.move_to_make(board, hint.mv)),
            lines: vec![strings.reason(hint.reason)],
            warning,
            buttons: vec![
                CardButton::for_key("hint-another", Action::Hint, strings),
                CardButton::for_key("hint-why", Action::Why, strings),
            ],
            marked: Some(MarkedMoves { moves: vec![hint.mv], mistake: self.trap, since: now }),
            ..default()
        }
    }
}

/// A message and its explanation, with no move.
fn plain_speech(id: &str, strings: &Strings) -> Say {
    Say { title: strings.get(id), lines: Vec::from_iter(strings.explanation(id)), ..default() }
}

/// The moves after the first, for those who cannot watch them.
fn preview_in_words(moves: &[Move], start: &Position, strings: &Strings) -> Vec<String> {
    let mut board = start.clone();
    let mut sentences = Vec::new();
    for (index, &mv) in moves.iter().enumerate() {
        if index > 0 && mv != Move::Draw {
            sentences.push(format!("{}.", strings.move_to_make(&board, mv)));
        }
        board.play(mv).ok();
    }
    sentences
}
