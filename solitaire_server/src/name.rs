//! Names of accounts and of devices.

use solitaire_sync::is_invisible;
use solitaire_sync::wire::{MAX_DEVICE_NAME_CHARS, MAX_NAME_CHARS};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// A valid account name.
pub struct Name {
    /// As its owner typed it, without outer spaces.
    pub display: String,
    /// The form used for lookups. It ignores letter case and how accents are composed.
    pub folded: String,
}

impl Name {
    /// The name of a new account, all of whose characters must show.
    pub fn parse_new(typed: &str) -> Option<Self> {
        Self::parse(typed).filter(|name| !name.display.contains(is_invisible))
    }

    /// A name that an account may have. Accounts from schema 1 can have invisible characters.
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

/// How a name looks. Names that a reader could take for each other look alike.
pub struct Look([String; 3]);

impl Look {
    pub fn of(name: &str) -> Self {
        let name = name.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
        // Names ignore case, and some letters look alike in only one case, as Cyrillic В and B do.
        Self([name.to_lowercase(), name.to_uppercase(), name].map(|form| skeleton(&form).collect()))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(one, other)| one == other)
    }
}

/// `name` with each invisible character written as `<U+200B>`, so that it cannot pass for another.
pub fn visible(name: &str) -> String {
    let show = |c| if is_invisible(c) { format!("<U+{:04X}>", u32::from(c)) } else { c.into() };
    name.chars().map(show).collect()
}

/// What is kept of the name that a device gives itself. A bad one must not stop a sign-in.
pub fn device_name(given: &str) -> Option<String> {
    let spaced = given.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let kept: String = spaced.filter(|&c| !is_invisible(c)).take(MAX_DEVICE_NAME_CHARS).collect();
    Some(kept.trim().to_owned()).filter(|name| !name.is_empty())
}
