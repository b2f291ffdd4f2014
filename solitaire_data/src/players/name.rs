//! Players' names, which must be told apart by eye.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory},
};
use unicode_normalization::UnicodeNormalization;

use super::{Player, error::PlayerError};

/// Unicode files this as a symbol, though it shows nothing.
const BRAILLE_BLANK: char = '\u{2800}';

/// The name as it was typed, without the spaces around it, if it can be used.
pub fn check(typed: &str) -> Result<&str, PlayerError> {
    let name = typed.trim();
    if name.is_empty() {
        Err(PlayerError::EmptyName)
    } else if name.chars().nth(Player::MAX_NAME_CHARS).is_some() {
        Err(PlayerError::LongName)
    } else if let Some(character) = name.chars().find(|&character| is_invisible(character)) {
        Err(PlayerError::InvisibleCharacter(character))
    } else {
        Ok(name)
    }
}

/// Whether two names differ only in letter case, in spacing, or in how their letters are encoded.
pub fn are_alike(one: &str, other: &str) -> bool {
    let plain = |name: &str| {
        // Going through capitals makes `ß` and `ss` the same.
        let lower = String::from_iter(name.nfkc()).to_lowercase().to_uppercase().to_lowercase();
        Vec::from_iter(lower.split_whitespace().map(|word| String::from_iter(word.nfkc())))
    };
    plain(one) == plain(other)
}

fn is_invisible(character: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    matches!(category, Control | Format | LineSeparator | ParagraphSeparator)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || character == BRAILLE_BLANK
}
