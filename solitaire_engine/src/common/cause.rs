//! The sentence that says why a move lost, with each card as a numbered chip.

use bevy::prelude::*;
use solitaire_core::{Card, review::Cause};

use crate::kit::{
    art::{Picture, Pip, rank_text},
    text::{Strings, message_id},
    theme::{BackgroundPaint, BorderPaint, Colour, TextPaint},
    ui::{AccessLabel, AccessRole, Element, number_disc, picture_of_width, row, styled, wrapping},
};

/// Characters of no language, which stand for the three cards until the sentence is in words.
const STAND_INS: [char; 3] = ['\u{e000}', '\u{e001}', '\u{e002}'];

/// The sentence about `cause`, in letters of this `size`.
pub fn sentence(cause: Cause, letters: [char; 4], size: f32, strings: &Strings) -> Element {
    let text = |words: &str| styled(words, size, 400, Colour::Text);
    let (id, cards) = (message_id("cause", cause), cause.cards());
    let spoken = strings.cause(&id, cause, |_, _, words| words);
    // The article stays, and only the name gives way.
    let written = strings.cause(&id, cause, |at, card, words| {
        words.replace(&strings.card(card), &STAND_INS[at].to_string())
    });
    let word = |word: &str| {
        let split = |(at, stand_in)| Some((at, word.split_once(stand_in)?));
        match STAND_INS.into_iter().enumerate().find_map(split) {
            Some((at, (before, after))) => {
                row(1.0, [text(before), chip(at as u8 + 1, cards[at].card, letters), text(after)])
            }
            None => text(word),
        }
    };
    wrapping(4.0, written.split(' ').map(word))
        .with((AccessRole::Phrase, AccessLabel::name(spoken)))
        .style(|node| node.row_gap = px(size - 13.0))
}

fn chip(number: u8, card: Card, letters: [char; 4]) -> Element {
    let colour = if card.suit().is_red() { Colour::Bad } else { Colour::Text };
    let parts = [
        number_disc(number).style(|node| node.margin.right = px(3)),
        styled(rank_text(card.rank(), letters), 14.0, 650, colour),
        picture_of_width(Picture::Pip(Pip::Suit(card.suit())), 12.0).with(TextPaint(colour)),
    ];
    row(1.0, parts).with((BackgroundPaint(Colour::Raised), BorderPaint(Colour::Gold))).style(
        |node| {
            (node.padding, node.border) =
                (UiRect::new(px(2), px(7), px(0), px(0)), UiRect::all(px(2)));
            (node.height, node.border_radius) = (px(24), BorderRadius::MAX);
        },
    )
}
