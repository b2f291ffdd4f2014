//! A key with its modifiers, and how that is written down.

use std::fmt;

use bevy::input::keyboard::Key;

/// The keys without a character that can be bound, with the names that `settings.json` has for them.
const NAMED: [(Key, &str); 18] = [
    (Key::F1, "F1"),
    (Key::F2, "F2"),
    (Key::F3, "F3"),
    (Key::F4, "F4"),
    (Key::F5, "F5"),
    (Key::F6, "F6"),
    (Key::F7, "F7"),
    (Key::F8, "F8"),
    (Key::F9, "F9"),
    (Key::F10, "F10"),
    (Key::F11, "F11"),
    (Key::F12, "F12"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
];

/// A key with its modifiers. Letters are in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chord {
    /// The key, by what is written on it.
    pub key: Key,
    /// Whether Ctrl or Cmd is down.
    pub command: bool,
    /// Whether Shift is down.
    pub shift: bool,
}

impl Chord {
    /// A key with no modifier.
    pub fn plain(key: Key) -> Self {
        Self { key, command: false, shift: false }
    }

    /// The key that types `letter`, with no modifier.
    pub fn letter(letter: char) -> Self {
        Self::plain(Key::Character(letter.to_lowercase().collect::<String>().into()))
    }

    /// `letter` with Ctrl or Cmd.
    pub fn command(letter: char) -> Self {
        Self { command: true, ..Self::letter(letter) }
    }

    /// Reads a chord such as `x`, `F5` or `Ctrl + Shift + Z`, if it is one that can be bound.
    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text.to_lowercase().split_whitespace().collect();
        let after_command = text.strip_prefix("ctrl+").or(text.strip_prefix("cmd+"));
        let after_shift = after_command.and_then(|rest| rest.strip_prefix("shift+"));
        let name = after_shift.or(after_command).unwrap_or(&text);
        let named = NAMED.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        let named = named.map(|(key, _)| key);
        let key = named.or((name.chars().count() == 1).then(|| Key::Character(name.into())))?;
        Some(Self { key, command: after_command.is_some(), shift: after_shift.is_some() })
    }

    /// Whether pressing `pressed` means this chord. Shift counts only together with Ctrl or Cmd,
    /// as some keyboards need it for digits.
    pub fn matches(&self, pressed: &Self) -> bool {
        (&self.key, self.command) == (&pressed.key, pressed.command)
            && (!self.command || self.shift == pressed.shift)
    }
}

impl fmt::Display for Chord {
    /// The chord as `settings.json` holds it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.command {
            f.write_str(if self.shift { "Ctrl+Shift+" } else { "Ctrl+" })?;
        }
        match &self.key {
            Key::Character(letter) => f.write_str(letter),
            key => match NAMED.iter().find(|(named, _)| named == key) {
                Some((_, name)) => f.write_str(name),
                // Such a key cannot be bound, so this only tells the player which it was.
                None => write!(f, "{key:?}"),
            },
        }
    }
}
