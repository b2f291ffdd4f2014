//! What the puzzle asks for, and how many of its moves are left.

use bevy::prelude::*;
use solitaire_core::puzzles::Goal;

use crate::{
    kit::{
        art::{Picture, Subject, WideSubject},
        text::{Strings, message_id},
        theme::{BorderPaint, Colour, TextPaint},
        ui::{
            AccessRole, Element, Focusable, caption, column, note, picture_of_width, pip, row,
            strong, styled, wrapping,
        },
    },
    plugins::puzzles::{attempt::Attempt, exercise::Origin, wording},
};

/// How much room the sheet has.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    /// Too little for a picture.
    Little,
    Some,
    /// Enough for a large picture and large letters.
    Much,
}

pub fn part(attempt: &Attempt, room: Room, strings: &Strings) -> Element {
    let is_roomy = room == Room::Much;
    let (puzzle, origin) = (&attempt.exercise.puzzle, attempt.exercise.origin);
    let board = puzzle.game.board();
    let (name, detail) = match (&puzzle.goal, origin) {
        (_, Origin::Lesson(lesson)) => {
            let id = message_id("lesson", lesson.id());
            (strings.get(&id), strings.get(&format!("{id}-idea")))
        }
        (&Goal::Improve(played), _) => {
            let played = ("move", strings.move_to_make(board, played).into());
            (strings.get("review-find"), strings.with("mistakes-played", [played]))
        }
        (goal, _) => wording::goal(goal, strings).unwrap_or_default(),
    };
    let variant = board.rules().variant();
    let picture = match (origin, room) {
        (_, Room::Little) => None,
        (Origin::Lesson(lesson), _) => {
            Some((Picture::Lesson(lesson), if is_roomy { 136.0 } else { 60.0 }))
        }
        (_, Room::Some) => Some((Picture::SmallNiche(variant), 60.0)),
        (Origin::Mistake(..), Room::Much) => {
            Some((Picture::WideNiche(WideSubject::Mistakes), 266.0))
        }
        (Origin::Rated(..), Room::Much) => Some((Picture::Niche(Subject::Game(variant)), 164.0)),
    };
    let over = strings.get(if let Origin::Lesson(_) = origin {
        "course-idea"
    } else {
        "puzzle-your-goal"
    });
    let lines = [
        caption(&over).with(TextPaint(Colour::Gold)),
        styled(name, if is_roomy { 26.0 } else { 19.0 }, 650, Colour::Text),
        styled(detail, if is_roomy { 15.0 } else { 13.0 }, 400, Colour::Text),
    ];
    let lines = lines.map(|line| line.with(TextLayout::justify(Justify::Center)));
    // It has the focus at first, so that it is read out, and Enter takes no hint by mistake.
    let words = column(3.0, lines).with((AccessRole::Phrase, Focusable::default())).style(|node| {
        (node.padding, node.border_radius) = (UiRect::axes(px(4), px(5)), BorderRadius::all(px(8)))
    });
    let picture = picture.map(|(it, width)| row(0.0, [picture_of_width(it, width)]).centred());
    column(if is_roomy { 10.0 } else { 6.0 }, picture)
        .holding([words])
        .holding(moves_left(attempt, is_roomy, strings))
        .holding(facts(attempt, strings).filter(|_| room != Room::Little))
        .with(BorderPaint(Colour::Line))
        .style(|node| (node.border.bottom, node.padding.bottom) = (px(1), px(10)))
}

/// A pip for each move that the goal allows, which fades once it is used.
fn moves_left(attempt: &Attempt, is_roomy: bool, strings: &Strings) -> Option<Element> {
    let (puzzle, used) = (&attempt.exercise.puzzle, attempt.played.len());
    let (within, variant) = (puzzle.goal.within()?, puzzle.variant());
    let size = if is_roomy && within <= 9 { 26.0 } else { 16.0 };
    let pips = (0..within).map(|at| match at + used < within {
        true => pip(variant, size),
        false => pip(variant, size).with(TextPaint(Colour::Line)),
    });
    let count = [("count", within.saturating_sub(used).into())];
    let count =
        note(strings.with("puzzle-moves", count)).with(TextLayout::justify(Justify::Center));
    Some(column(3.0, [wrapping(0.25 * size, pips).centred(), count]))
}

fn facts(attempt: &Attempt, strings: &Strings) -> Option<Element> {
    let Origin::Rated(theme, rating) = attempt.exercise.origin else { return None };
    // The theme would give the answer away.
    let theme = match attempt.outcome {
        Some(_) => strings.named("puzzle-theme", theme.id()),
        None => strings.get("puzzle-untold"),
    };
    let fact = |label: String, value: String| {
        let lines = [note(label), strong(value, Colour::Text)];
        column(0.0, lines.map(|it| it.with(TextLayout::justify(Justify::Center))))
            .with(AccessRole::Phrase)
            .grow()
    };
    let theme = fact(strings.get("puzzle-its-theme"), theme)
        .with(BorderPaint(Colour::Line))
        .style(|node| (node.border.right, node.flex_grow) = (px(1), 1.4));
    let facts = row(4.0, [theme, fact(strings.get("puzzle-rating"), strings.number(rating))]);
    Some(facts.with(BorderPaint(Colour::Line)).style(|node| {
        (node.border.top, node.padding.top, node.align_items) = (px(1), px(8), AlignItems::Start);
    }))
}
