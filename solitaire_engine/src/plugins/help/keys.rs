//! How to play by keyboard, with the player's own keys.

use bevy::prelude::*;
use solitaire_core::Variant;

use super::paragraphs::id_for;
use crate::{
    common::words::Words,
    contract::Action,
    kit::ui::{AccessRole, Element, grid, keycap, row, text},
};

pub fn parts(variant: Variant, words: &Words) -> [Element; 3] {
    let keys =
        words.keymap.actions().into_iter().filter(|&action| is_listed(action)).map(|action| {
            let chords =
                words.keymap.chords(action).take(2).map(|chord| keycap(chord.label(words)));
            row(4.0, [text(action.name(words)).grow()]).holding(chords).with(AccessRole::Phrase)
        });
    let [third, fifth] = [2, 4].map(|column| words.key(Action::Column(column)));
    let (waste, up) = (words.key(Action::Waste).into(), words.key(Action::Foundations).into());
    let names = [
        ("from", third.into()),
        ("to", fifth.into()),
        ("waste", waste),
        ("up", up),
        ("draw", words.key(Action::Draw).into()),
    ];
    [
        text(words.with(&id_for("help-typing", variant, words), names)),
        text(words.get("help-cursor")),
        grid(290.0, 6.0, keys).style(|node| node.column_gap = px(32)),
    ]
}

/// The paragraphs explain the rest, and one column stands for them all.
fn is_listed(action: Action) -> bool {
    match action {
        Action::Waste
        | Action::Foundations
        | Action::Column(_)
        | Action::Cursor(_)
        | Action::Confirm => false,
        Action::ReadColumn(column) => column == 0,
        _ => true,
    }
}
