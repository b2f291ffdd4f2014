//! The one table of keys and what they do.

use std::collections::BTreeMap;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    contract::{Action, Chord, Screen},
    kit::text::{Strings, message_id},
};

const IS_MAC: bool = cfg!(target_os = "macos");

/// Every key binding. An action's first chord is the one that buttons show, and that can be
/// changed. It has none if the player has its key for something else. Written by `KeysPlugin`.
#[derive(Resource, PartialEq)]
pub struct Keymap(Vec<(Option<Chord>, Action)>);

/// Why one of the player's own bindings is not in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadBinding {
    /// No action whose key can be changed has this name.
    NoSuchAction(String),
    /// This text is not a key that can be bound.
    NoSuchKey(String),
    /// The key belongs to this other action.
    Taken(Chord, Action),
}

impl Default for Keymap {
    fn default() -> Self {
        let (letter, command, plain) = (Chord::letter, Chord::command, Chord::plain);
        let general = [
            (letter('d'), Action::Draw),
            (letter('+'), Action::Draw),
            (letter('g'), Action::SendUp),
            (letter('u'), Action::Undo),
            (command('z'), Action::Undo),
            (letter('r'), Action::Redo),
            (command('y'), Action::Redo),
            (Chord { shift: true, ..command('z') }, Action::Redo),
            (letter('h'), Action::Hint),
            (letter('?'), Action::Why),
            (letter('v'), Action::Verdict),
            (letter('x'), Action::LightNext),
            (letter('n'), Action::NewGame),
            (plain(Key::Escape), Action::Escape),
            (letter('k'), Action::Toggle(Screen::Home)),
            (plain(Key::F10), Action::Toggle(Screen::More)),
            (letter('s'), Action::Toggle(Screen::Stats)),
            (letter('a'), Action::Toggle(Screen::Achievements)),
            (letter('l'), Action::Toggle(Screen::Looks)),
            (letter('o'), Action::Toggle(Screen::Settings)),
            (command('p'), Action::Toggle(Screen::Players)),
            (plain(Key::F1), Action::Toggle(Screen::Help)),
            (command('c'), Action::Copy),
            (command('v'), Action::Paste),
            (letter('m'), Action::Mute),
            (plain(Key::F11), Action::FullScreen),
            (command('q'), Action::Quit),
            (letter('t'), Action::ReadScore),
            (letter('p'), Action::ReadMoves),
            (Chord { shift: IS_MAC, ..command('w') }, Action::ReadWaste),
            (command('f'), Action::ReadFoundations),
            (letter('w'), Action::Waste),
            (letter('f'), Action::Foundations),
            (plain(Key::ArrowLeft), Action::Cursor(IVec2::NEG_X)),
            (plain(Key::ArrowRight), Action::Cursor(IVec2::X)),
            (plain(Key::ArrowUp), Action::Cursor(IVec2::NEG_Y)),
            (plain(Key::ArrowDown), Action::Cursor(IVec2::Y)),
            (plain(Key::Enter), Action::Confirm),
            (plain(Key::Space), Action::Confirm),
        ];
        let columns = (0..10).map(|at| (letter(Action::digit(at)), Action::Column(at)));
        let readings = (0..10).map(|at| (command(Action::digit(at)), Action::ReadColumn(at)));
        let mut all: Vec<_> = general.into_iter().chain(columns).chain(readings).collect();
        if IS_MAC && let Some(at) = all.iter().position(|&(_, action)| action == Action::Quit) {
            // Cmd+W closes a window there, and the game has only one.
            all.insert(at + 1, (command('w'), Action::Quit));
        }
        Self(all.into_iter().map(|(chord, action)| (Some(chord), action)).collect())
    }
}

impl Keymap {
    /// The usual keys with the player's `own`, by [`Action::id`], and whichever of those will not do.
    pub fn with_own(own: &BTreeMap<String, String>) -> (Self, Vec<BadBinding>) {
        let (mut keymap, mut bad, mut changed) = (Self::default(), Vec::new(), Vec::new());
        for (id, text) in own {
            let is_named = |action: Action| {
                action.is_rebindable() && action.id().eq_ignore_ascii_case(id.trim())
            };
            match (keymap.0.iter().position(|&(_, action)| is_named(action)), Chord::parse(text)) {
                (None, _) => bad.push(BadBinding::NoSuchAction(id.clone())),
                (_, None) => bad.push(BadBinding::NoSuchKey(text.clone())),
                (Some(at), Some(chord)) => changed.push((at, keymap.0[at].0.replace(chord))),
            }
        }
        keymap.unbind_new_defaults(&changed.iter().map(|&(at, _)| at).collect::<Vec<_>>());
        // Conflicts are judged once all are in place, so that two keys can be swapped.
        let conflict = |keymap: &Self, at: usize| {
            let (chord, action) = keymap.0[at].clone();
            chord.and_then(|chord| keymap.rival(&chord, action).map(|other| (chord, other)))
        };
        while let Some((index, (chord, other))) = changed
            .iter()
            .enumerate()
            .find_map(|(index, &(at, _))| Some((index, conflict(&keymap, at)?)))
        {
            let (at, usual) = changed.remove(index);
            keymap.0[at].0 = usual;
            bad.push(BadBinding::Taken(chord, other));
        }
        (keymap, bad)
    }

    /// Lets the player's own bindings, at the places `own`, beat the keys of newer actions.
    fn unbind_new_defaults(&mut self, own: &[usize]) {
        let taken: Vec<Chord> = own.iter().filter_map(|&at| self.0[at].0.clone()).collect();
        for (at, (chord, action)) in self.0.iter_mut().enumerate() {
            if action.is_newly_bound() && !own.contains(&at) {
                chord.take_if(|chord| taken.iter().any(|own| own.matches(chord)));
            }
        }
    }

    fn bindings(&self) -> impl Iterator<Item = (&Chord, Action)> {
        self.0.iter().filter_map(|(chord, action)| Some((chord.as_ref()?, *action)))
    }

    /// What pressing `chord` asks for.
    pub fn action(&self, chord: &Chord) -> Option<Action> {
        self.bindings().find(|(bound, _)| bound.matches(chord)).map(|(_, action)| action)
    }

    /// The action, other than `action`, that has `chord`.
    pub fn rival(&self, chord: &Chord, action: Action) -> Option<Action> {
        let holders = self.bindings().filter(|(bound, _)| bound.matches(chord));
        holders.map(|(_, holder)| holder).find(|&holder| holder != action)
    }

    /// The chords that ask for `action`.
    pub fn chords(&self, action: Action) -> impl Iterator<Item = &Chord> {
        self.bindings().filter(move |&(_, bound)| bound == action).map(|(chord, _)| chord)
    }

    /// The chord that buttons show for `action`.
    pub fn first_chord(&self, action: Action) -> Option<Chord> {
        self.chords(action).next().cloned()
    }

    /// Each action once, in the order that lists show them.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.0.iter().map(|(_, action)| *action).collect();
        actions.dedup();
        actions
    }
}

impl Action {
    /// What it is called in the player's language.
    pub fn name(self, strings: &Strings) -> String {
        let number = self.column().map(|column| (column + 1).to_string()).unwrap_or_default();
        strings.with(&message_id("action", self.kind()), [("number", number.into())])
    }
}

impl Chord {
    /// The chord as it is shown on a button.
    pub fn label(&self, strings: &Strings) -> String {
        let key = match &self.key {
            Key::Character(letter) => letter.to_uppercase(),
            Key::ArrowLeft => "←".into(),
            Key::ArrowRight => "→".into(),
            Key::ArrowUp => "↑".into(),
            Key::ArrowDown => "↓".into(),
            Key::Escape => strings.get("key-escape"),
            Key::Enter => strings.get("key-enter"),
            Key::Space => strings.get("key-space"),
            Key::Home => strings.get("key-home"),
            Key::End => strings.get("key-end"),
            Key::PageUp => strings.get("key-pageup"),
            Key::PageDown => strings.get("key-pagedown"),
            Key::Backspace => strings.get("key-backspace"),
            Key::Delete => strings.get("key-delete"),
            other => Self::plain(other.clone()).to_string(),
        };
        let command = self.command.then(|| command_key_name(strings));
        let shift = (self.command && self.shift).then(|| strings.get("key-shift"));
        let held = command.into_iter().chain(shift);
        held.chain([key]).collect::<Vec<_>>().join("+")
    }
}

/// Ctrl, or Cmd on a Mac.
pub fn command_key_name(strings: &Strings) -> String {
    strings.get(if IS_MAC { "key-command" } else { "key-control" })
}
