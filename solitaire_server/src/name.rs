//! Names of accounts.

use solitaire_sync::wire::MAX_NAME_CHARS;
use unicode_normalization::UnicodeNormalization;

/// A name that an account may have.
pub struct Name {
    /// As its owner typed it, without outer spaces.
    pub shown: String,
    /// The same for every way of typing it: any letter case, accents composed or not.
    pub folded: String,
}

impl Name {
    pub fn parse(typed: &str) -> Option<Self> {
        let shown = typed.trim();
        let fits = (1..=MAX_NAME_CHARS).contains(&shown.chars().count());
        (fits && !shown.contains(char::is_control)).then(|| Self {
            shown: shown.to_owned(),
            // Through upper case, which is where ß meets SS and ς meets σ.
            folded: shown.nfkc().collect::<String>().to_lowercase().to_uppercase().nfkc().collect(),
        })
    }
}
