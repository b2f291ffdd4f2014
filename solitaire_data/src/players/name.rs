//! Players' names, which must be told apart by eye.

use solitaire_sync::is_invisible;
use unicode_normalization::UnicodeNormalization;

use super::{error::PlayerError, player::Player};
use crate::records::names::name_key;

/// The name as it was typed, without the spaces around it, if it can be used.
pub fn check(typed: &str) -> Result<&str, PlayerError> {
    let name = typed.trim();
    if name.is_empty() {
        Err(PlayerError::EmptyName)
    } else if name.chars().nth(Player::MAX_NAME_CHARS).is_some() {
        Err(PlayerError::LongName)
    } else if let Some(character) = name.chars().find(|&character| is_refused(character)) {
        Err(PlayerError::InvisibleCharacter(character))
    } else {
        Ok(name)
    }
}

/// Whether two names differ only in letter case, in spacing, or in how their letters are encoded.
pub fn are_alike(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

/// A name from a file, without the characters that could not be typed into it today.
pub fn from_stored(stored: &str) -> Option<String> {
    check(&stored.replace(is_refused, "")).ok().map(Into::into)
}

/// A space of any width is allowed, because [`are_alike`] takes it for a plain one.
fn is_refused(character: char) -> bool {
    is_invisible(character) && !character.nfkc().eq([' '])
}
