//! The widths from which the bar has room for more.

use bevy::prelude::*;

/// The narrowest bar in which every button has its word.
pub const WITH_WORDS: f32 = 1100.0;

/// The narrowest that names the game.
pub const WITH_NAME: f32 = 700.0;

/// The narrowest that has Redo and the count of moves.
pub const WITH_EXTRAS: f32 = 560.0;

pub fn displayed_if(condition: bool) -> Display {
    if condition { Display::Flex } else { Display::None }
}

/// The narrowest that has New.
pub const WITH_NEW: f32 = 440.0;
