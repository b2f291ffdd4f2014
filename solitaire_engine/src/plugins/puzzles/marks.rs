//! The small signs that both screens use: stars, and what came of a puzzle.

use bevy::prelude::*;
use solitaire_core::{PuzzleOutcome, PuzzleProgress};

use crate::kit::{
    art::{Picture, Pip, Symbol},
    text::Strings,
    theme::{BackgroundPaint, Colour, TextPaint},
    ui::{AccessLabel, AccessRole, Element, picture_of_width, row, symbol},
};

pub fn star(size: f32) -> Element {
    picture_of_width(Picture::Pip(Pip::Star), size).with(TextPaint(Colour::Star))
}

/// A lesson's stars, of which `earned` are filled.
pub fn stars(earned: usize, size: f32, strings: &Strings) -> Element {
    let one = |at| {
        if at < earned { star(size) } else { symbol(Symbol::EmptyStar, size, Colour::Disabled) }
    };
    let name = stars_in_words(earned, PuzzleProgress::MOST_STARS, strings);
    row(2.0, (0..PuzzleProgress::MOST_STARS).map(one))
        .with((AccessRole::Picture, AccessLabel::name(name)))
}

pub fn stars_in_words(earned: usize, all: usize, strings: &Strings) -> String {
    strings.with("course-stars", [("count", earned.into()), ("all", all.into())])
}

/// A tick on a disc, a cross on a square, or chevrons.
pub fn of_outcome(outcome: PuzzleOutcome, size: f32) -> Element {
    let (icon, ink, ground, radius) = match outcome {
        PuzzleOutcome::Solved => (Symbol::Check, Colour::DarkText, Colour::Better, size),
        PuzzleOutcome::Missed => (Symbol::Close, Colour::Bad, Colour::BadTint, 0.25 * size),
        PuzzleOutcome::Unrated => (Symbol::Skip, Colour::Muted, Colour::Lit, size),
    };
    let mark = row(0.0, [symbol(icon, (0.66 * size).round(), ink)]).with(BackgroundPaint(ground));
    mark.centred().style(|node| {
        (node.width, node.height, node.flex_shrink) = (px(size), px(size), 0.0);
        node.border_radius = BorderRadius::all(px(radius));
    })
}
