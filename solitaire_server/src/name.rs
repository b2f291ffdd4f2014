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

/// The names that accounts have, each with how it looks.
pub struct TakenNames(Vec<(Look, String)>);

impl TakenNames {
    pub fn new(names: Vec<String>) -> Self {
        Self(names.into_iter().map(|name| (look_of(&name), name)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The name that a reader could take `name` for, if there is one.
    pub fn look_alike(&self, name: &Name) -> Option<&str> {
        let look = look_of(&name.display);
        let is_like = |taken: &Look| taken.iter().zip(&look).any(|(one, other)| one == other);
        self.0.iter().find(|(taken, _)| is_like(taken)).map(|(_, name)| name.as_str())
    }
}

/// How a name looks in lower case, in upper case and as it was typed.
type Look = [String; 3];

fn look_of(name: &str) -> Look {
    let name = name.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    // Names ignore case, and some letters look alike in only one case, as Cyrillic В and B do.
    [name.to_lowercase(), name.to_uppercase(), name].map(|form| skeleton(&form).collect())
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
