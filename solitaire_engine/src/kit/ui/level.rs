//! The player's level, which both the win summary and the achievements screen show.

use solitaire_core::Level;

use super::{Element, Meaning, column, note, progress_bar, row, styled};
use crate::kit::{text::Strings, theme::*};

/// The level's number over a bar that shows the way to the next.
pub fn level_bar(level: Level, strings: &Strings) -> Element {
    let name =
        styled(strings.with("level", [("number", level.number.into())]), 15.0, 600, Colour::Ink);
    let (earned, needed) = (strings.number(level.earned), strings.number(level.needed));
    let xp = note(strings.with("level-xp", [("earned", earned.into()), ("needed", needed.into())]));
    let bar = progress_bar(level.earned as f32 / level.needed as f32, Colour::Gold);
    column(6.0, [row(8.0, [name.grow(), xp]), bar]).with(Meaning::Phrase)
}
