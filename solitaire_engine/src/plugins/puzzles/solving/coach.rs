//! What the coach says of the moves so far.

use solitaire_core::{Move, PuzzleOutcome, puzzles::Miss, review::AttemptGrade};

use crate::{
    common::cause,
    kit::{
        art::{Picture, Symbol},
        text::Strings,
        theme::Colour,
        ui::{AccessRole, Element, column, picture_of_width, row, strong, styled, symbol},
    },
    plugins::puzzles::{
        attempt::{Attempt, State},
        exercise::Origin,
        series::{OpenSeries, Series},
        wording,
    },
};

pub fn part(
    attempt: &Attempt,
    open: &OpenSeries,
    letters: [char; 4],
    is_roomy: bool,
    strings: &Strings,
) -> Element {
    let size = if is_roomy { 15.0 } else { 13.0 };
    let text = |words: String| styled(words, size, 400, Colour::Text);
    let said = |id: &str| (strings.get(id), strings.explanation(id).map(text));
    let origin = attempt.exercise.origin;
    let puzzle = &attempt.exercise.puzzle;
    let of_lesson = |lesson, ending, mv: Option<&Move>| {
        Some(text(wording::lesson_move(lesson, ending, puzzle.game.board(), *mv?, strings)))
    };
    let why = |mv: Option<&Move>| match origin {
        Origin::Lesson(lesson) => of_lesson(lesson, "why", mv),
        // The reason is of the coach's own move.
        Origin::Mistake(_, reason) if mv == puzzle.solution.first() => {
            Some(text(strings.reason(reason?)))
        }
        _ => None,
    };
    let (icon, colour, (title, more)) = match (&attempt.state, attempt.shown_move()) {
        (_, Some(mv)) => {
            let title = strings.move_to_make(attempt.game().board(), mv);
            (Symbol::Hint, Colour::Text, (title, why(Some(&mv))))
        }
        (State::Solved, _) => {
            let is_unaided = attempt.outcome == Some(PuzzleOutcome::Solved);
            let (title, more) =
                said(if is_unaided { "puzzle-solved" } else { "puzzle-solved-late" });
            (Symbol::Check, Colour::Good, (title, why(attempt.played.first()).or(more)))
        }
        (State::Missed(miss), _) => {
            let why = match (miss, origin) {
                (_, Origin::Lesson(lesson)) => of_lesson(lesson, "miss", attempt.played.first()),
                (&Miss::Loses(Some(cause)), _) => {
                    Some(cause::sentence(cause, letters, size, strings))
                }
                (miss, _) => Some(text(wording::miss(miss, &puzzle.goal, strings))),
            };
            (Symbol::Close, Colour::Bad, (strings.named("attempt", AttemptGrade::Worse), why))
        }
        (State::PutOff, _) => (Symbol::Help, Colour::Gold, said("puzzle-put-off")),
        _ if attempt.awaits_judgement() && !attempt.takes_a_move() => {
            (Symbol::Clock, Colour::Muted, said("verdict-thinking"))
        }
        _ if attempt.good_moves > 0 => (Symbol::Check, Colour::Good, said("puzzle-on-track")),
        _ => {
            let id = match open.series {
                _ if attempt.outcome.is_some() => "puzzle-turn-again",
                Series::Rated => "puzzle-turn-rated",
                Series::Streak => "puzzle-turn-streak",
                Series::Daily(_) => "puzzle-turn-daily",
                Series::Lesson(_) | Series::Practice(_) => "puzzle-turn-lesson",
                Series::Mistakes(_) => "puzzle-turn-mistake",
            };
            (
                Symbol::Play,
                Colour::Text,
                (strings.get("review-your-turn"), Some(text(strings.get(id)))),
            )
        }
    };
    let title = styled(title, if is_roomy { 18.0 } else { 15.0 }, 650, colour);
    let words = column(3.0, [row(6.0, [symbol(icon, 19.0, colour), title.grow()])])
        .holding(more)
        .holding(ending(open, strings).filter(|_| attempt.is_finished()));
    row(12.0, [picture_of_width(Picture::Coach, if is_roomy { 80.0 } else { 48.0 }), words.grow()])
        .with(AccessRole::Status)
}

/// What the series came to, once it is over.
fn ending(open: &OpenSeries, strings: &Strings) -> Option<Element> {
    let id = match open.series {
        _ if !open.is_over() => return None,
        Series::Streak => "puzzle-streak-over",
        Series::Lesson(_) => "course-over",
        Series::Practice(_) | Series::Mistakes(_) => "puzzle-series-over",
        Series::Rated | Series::Daily(_) => return None,
    };
    Some(strong(strings.with(id, [("count", open.solved().into())]), Colour::Gold))
}
