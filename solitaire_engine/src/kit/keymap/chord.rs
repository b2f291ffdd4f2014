//! A key with its modifiers, and how that is written down.

use std::fmt;

use bevy::input::keyboard::Key;

use crate::kit::text::Strings;

/// The keys without a character that can be bound, besides those that work the screens.
const NAMED: [Key; 18] = {
    use Key::*;
    [
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, Home, End, PageUp, PageDown, Backspace,
        Delete,
    ]
};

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
        let named = NAMED.into_iter().find(|key| format!("{key:?}").eq_ignore_ascii_case(name));
        let key = named.or((name.chars().count() == 1).then(|| Key::Character(name.into())))?;
        Some(Self { key, command: after_command.is_some(), shift: after_shift.is_some() })
    }

    /// Whether pressing `pressed` means this chord. Shift counts only together with Ctrl or Cmd,
    /// as some keyboards need it for digits.
    pub fn matches(&self, pressed: &Self) -> bool {
        (&self.key, self.command) == (&pressed.key, pressed.command)
            && (!self.command || self.shift == pressed.shift)
    }

    /// The chord as it is shown on a button.
    pub fn label(&self, strings: &Strings) -> String {
        let key = match &self.key {
            Key::Character(letter) => letter.to_uppercase(),
            named if NAMED[..12].contains(named) => format!("{named:?}"),
            Key::ArrowLeft => "←".into(),
            Key::ArrowRight => "→".into(),
            Key::ArrowUp => "↑".into(),
            Key::ArrowDown => "↓".into(),
            named => strings.named("key", named),
        };
        let command = if cfg!(target_os = "macos") { "key-command" } else { "key-control" };
        let modifiers = [(self.command, command), (self.command && self.shift, "key-shift")];
        let held = modifiers.into_iter().filter(|(down, _)| *down).map(|(_, id)| strings.get(id));
        held.chain([key]).collect::<Vec<_>>().join("+")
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
            named => write!(f, "{named:?}"),
        }
    }
}
