//! What the player can ask for next.

use solitaire_core::course::Lesson;

use crate::{
    common::words::Words,
    contract::Action,
    kit::{
        art::Symbol,
        ui::{ControlAction, ControlStyle, Element, button},
    },
    plugins::puzzles::{
        attempt::{Attempt, State},
        controls::Control,
        exercise::Origin,
        series::{OpenSeries, Series},
    },
};

/// A button's symbol, its message, what it does, and the action whose key presses it.
type Button = (Symbol, &'static str, Control, Action);

const HINT: Button = (Symbol::Hint, "bar-hint", Control::ShowMove, Action::Hint);
const SHOW: Button = (Symbol::Eye, "verdict-show", Control::ShowMove, Action::Hint);
const PLAY: Button = (Symbol::Play, "puzzle-play", Control::PlayShown, Action::Hint);
const AGAIN: Button = (Symbol::Undo, "review-again", Control::TryAgain, Action::Undo);

pub fn all(attempt: &Attempt, open: &OpenSeries, words: &Words) -> Vec<Element> {
    let (has_outcome, is_streak) = (attempt.outcome.is_some(), open.series == Series::Streak);
    let onward = onward(open, has_outcome);
    // Nothing is gold while the move is the player's to find.
    let (buttons, gold) = match attempt.state {
        State::Solved => (vec![onward], Some(0)),
        State::Missed(_) => (vec![SHOW, AGAIN, onward], Some(if is_streak { 2 } else { 1 })),
        State::Shown => (vec![PLAY, onward], Some(0)),
        _ if is_streak && !has_outcome => (vec![], None),
        _ if matches!(open.series, Series::Daily(_)) && !has_outcome => (vec![HINT], None),
        _ => (vec![HINT, onward], None),
    };
    let buttons = buttons.into_iter().enumerate().map(|(at, (icon, id, control, action))| {
        let look = if Some(at) == gold { ControlStyle::Primary } else { ControlStyle::Plain };
        let button = button(look, icon, words.get(id), ControlAction::send(control));
        words.with_key_of(action, button)
    });
    // No rated puzzle needs a draw.
    let may_draw = !attempt.is_finished() && !matches!(attempt.exercise.origin, Origin::Rated(..));
    let draw = words.draw_button(&attempt.game()).filter(|_| may_draw);
    draw.into_iter().chain(buttons).collect()
}

/// The way to the next puzzle or, after the last, to what follows the series.
fn onward(open: &OpenSeries, has_outcome: bool) -> Button {
    let after = |lesson: Lesson| Lesson::of(lesson.variant()).find(|&next| next > lesson);
    let (icon, id, control) = match open.series {
        _ if !has_outcome => (Symbol::Skip, "puzzle-skip", Control::Next),
        _ if !open.is_over() => (Symbol::StepForward, "puzzle-next", Control::Next),
        Series::Streak => (Symbol::Flame, "puzzle-streak-start", Control::Start(Series::Streak)),
        Series::Daily(_) => (Symbol::Play, "rated-title", Control::Start(Series::Rated)),
        Series::Lesson(lesson) if let Some(next) = after(lesson) => {
            (Symbol::StepForward, "course-next", Control::Start(Series::Lesson(next)))
        }
        _ => (Symbol::Check, "puzzle-done", Control::Next),
    };
    (icon, id, control, Action::NewGame)
}
