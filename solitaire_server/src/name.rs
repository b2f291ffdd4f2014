//! Names of accounts.

use solitaire_sync::wire::MAX_NAME_CHARS;
use unicode_normalization::UnicodeNormalization;

/// A valid account name.
pub struct Name {
    /// As its owner typed it, without outer spaces.
    pub display: String,
    /// The form used for lookups. It ignores letter case and how accents are composed.
    pub folded: String,
}

impl Name {
    pub fn parse(typed: &str) -> Option<Self> {
        let display = typed.trim();
        let fits = (1..=MAX_NAME_CHARS).contains(&display.chars().count());
        (fits && !display.contains(char::is_control)).then(|| Self {
            display: display.to_owned(),
            // The last step is upper case, because that makes ß equal to SS and ς equal to σ.
            folded: display
                .nfkc()
                .collect::<String>()
                .to_lowercase()
                .to_uppercase()
                .nfkc()
                .collect(),
        })
    }
}
