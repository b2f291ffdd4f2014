//! Hints: the move and its reason, another idea, and what follows. None of them is a verdict.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    Move, Position,
    coach::{Advice, Hint},
    session::HelpRequest,
};

use super::{
    dead_end::TellOfDeadEnd,
    say::{CardButton, Say},
    worker::{CoachWorkers, FollowUp, FollowUpAnswer},
};
use crate::{
    contract::{
        Action, ActionEvent, CloseCoachCardEvent, CoachHelpEvent, CoachResource, Frame,
        GameStateResource, MarkedMoves, SettingsResource, StateChangedEvent, Waker,
    },
    kit::text::Strings,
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
        .add_observer(|_: On<StateChangedEvent>, mut hints: ResMut<Hints>| {
            *hints = Hints::default()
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
    trap: Option<Move>,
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
    let Some(Advice { hint, trap, .. }) = advice.filter(|_| coach.is_dead_end.is_some()) else {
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
    hints.trap = trap;
    let Some(hint) = hint else { return commands.trigger(plain_speech("hint-none", &strings)) };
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
        FollowUpAnswer::OtherIdeas(_) => {}
        FollowUpAnswer::Preview(moves) if moves.first() == Some(&hint.mv) => {
            let (sentences, ending) = preview_in_words(moves, board, &strings);
            speech.lines.push(strings.get(ending));
            speech.only_spoken = sentences;
            speech.marked.iter_mut().for_each(|marked| marked.moves = moves.clone());
        }
        FollowUpAnswer::Preview(_) => return,
    }
    commands.trigger(speech);
}

impl Hints {
    fn speech(&self, hint: Hint, board: &Position, now: Duration, strings: &Strings) -> Say {
        let warning = self.trap.map(|trap| match trap {
            Move::Draw => strings.get("hint-trap-draw"),
            _ => strings.with("hint-trap", [("move", strings.move_to_make(board, trap).into())]),
        });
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

/// The moves after the first, for those who cannot watch them, and the message that ends the line.
fn preview_in_words(
    moves: &[Move],
    start: &Position,
    strings: &Strings,
) -> (Vec<String>, &'static str) {
    let mut board = start.clone();
    let mut sentences = Vec::new();
    for (index, &mv) in moves.iter().enumerate() {
        if index > 0 && mv != Move::Draw {
            sentences.push(format!("{}.", strings.move_to_make(&board, mv)));
        }
        board.play(mv).ok();
    }
    let ending = match moves.len() {
        2.. => "hint-then-watch",
        _ if board.unseen_count() < start.unseen_count() => "hint-then-unseen",
        _ => "hint-then-nothing",
    };
    (sentences, ending)
}
