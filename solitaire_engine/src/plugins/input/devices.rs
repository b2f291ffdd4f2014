//! The window's raw events as one stream of inputs, in which a finger is just another pointer.

use std::collections::HashSet;

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::raw_keys::RawKeys;
use crate::contract::{Chord, CompositionEvent, PointerEvent, PointerPhase, ScreenKeyEvent};

/// The keys of the digit row, from 0.
const DIGIT_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
/// The keys that have A to Z on a US keyboard.
const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// One thing that the player or the desktop did.
pub enum Input {
    Key(ScreenKeyEvent),
    Composition(CompositionEvent),
    Pointer(PointerEvent),
    /// The right button went down here.
    RightClick(Vec2),
    RightRelease,
    Focus(bool),
    Resized,
}

impl Input {
    pub fn is_press(&self) -> bool {
        match self {
            Self::Key(_) | Self::RightClick(_) => true,
            Self::Pointer(event) => event.phase == PointerPhase::Pressed,
            Self::Composition(_) | Self::RightRelease | Self::Focus(_) | Self::Resized => false,
        }
    }
}

/// What must be remembered between events. Bevy's own record of held keys shows only how a frame
/// ended, and Ctrl may go down and up within one.
#[derive(Default)]
pub struct Devices {
    pub raw_keys: RawKeys,
    modifiers: HashSet<(KeyCode, Key)>,
    mouse: Vec2,
    finger: Option<u64>,
}

impl Devices {
    pub fn read(&mut self, event: &WindowEvent) -> Option<Input> {
        let mouse =
            |phase, position| Input::Pointer(PointerEvent { phase, position, touch: false });
        match event {
            WindowEvent::KeyboardInput(key) => self.key(key).map(Input::Key),
            WindowEvent::Ime(event) => Some(Input::Composition(match event {
                Ime::Preedit { value, .. } => CompositionEvent::Draft(value.clone()),
                Ime::Commit { value, .. } => CompositionEvent::Finished(value.clone()),
                Ime::Enabled { .. } | Ime::Disabled { .. } => {
                    CompositionEvent::Draft(String::new())
                }
            })),
            WindowEvent::TouchInput(touch) => self.touch(touch).map(Input::Pointer),
            WindowEvent::CursorMoved(moved) => {
                self.mouse = moved.position;
                Some(mouse(PointerPhase::Moved, self.mouse))
            }
            WindowEvent::MouseButtonInput(click) => {
                match (click.button, click.state.is_pressed()) {
                    (MouseButton::Left, true) => Some(mouse(PointerPhase::Pressed, self.mouse)),
                    (MouseButton::Left, false) => Some(mouse(PointerPhase::Released, self.mouse)),
                    (MouseButton::Right, true) => Some(Input::RightClick(self.mouse)),
                    (MouseButton::Right, false) => Some(Input::RightRelease),
                    _ => None,
                }
            }
            WindowEvent::WindowFocused(change) => {
                if !change.focused {
                    // Their releases will go to another window.
                    self.modifiers.clear();
                    self.finger = None;
                }
                Some(Input::Focus(change.focused))
            }
            WindowEvent::WindowResized(_) | WindowEvent::WindowScaleFactorChanged(_) => {
                Some(Input::Resized)
            }
            _ => None,
        }
    }

    fn touch(&mut self, touch: &TouchInput) -> Option<PointerEvent> {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        self.finger.filter(|&finger| finger == touch.id)?;
        let phase = match touch.phase {
            TouchPhase::Started => PointerPhase::Pressed,
            TouchPhase::Moved => PointerPhase::Moved,
            TouchPhase::Ended => PointerPhase::Released,
            TouchPhase::Canceled => PointerPhase::Cancelled,
        };
        if matches!(phase, PointerPhase::Released | PointerPhase::Cancelled) {
            self.finger = None;
        }
        Some(PointerEvent { phase, position: touch.position, touch: true })
    }

    fn key(&mut self, input: &KeyboardInput) -> Option<ScreenKeyEvent> {
        if !input.state.is_pressed() {
            self.modifiers.retain(|(code, _)| *code != input.key_code);
            return None;
        }
        let context = self.raw_keys.next_press();
        if matches!(input.logical_key, Key::Control | Key::Super | Key::Shift | Key::Alt) {
            self.modifiers.insert((input.key_code, input.logical_key.clone()));
            return None;
        }
        if context.was_down_before_focus {
            return None;
        }
        let held = |key: Key| self.modifiers.iter().any(|(_, held)| *held == key);
        let raw = context.modifiers;
        let command =
            held(Key::Control) || held(Key::Super) || raw.control_key() || raw.super_key();
        let (shift, alt) = (held(Key::Shift) || raw.shift_key(), held(Key::Alt) || raw.alt_key());
        // Alt belongs to the desktop's shortcuts, but it also types characters on some keyboards.
        let key =
            if alt { Key::Alt } else { printed_on(input.key_code, &input.logical_key, shift) };
        let text = input.text.as_ref().filter(|_| !command || alt);
        Some(ScreenKeyEvent {
            chord: Chord { key, command, shift },
            text: text.filter(|text| !text.contains(char::is_control)).map(ToString::to_string),
            repeat: input.repeat,
        })
    }
}

/// What is printed on a key. The digit row counts as digits even where they need Shift, and a
/// keyboard in another alphabet goes by the Latin letter that shares the key.
fn printed_on(code: KeyCode, logical: &Key, shift: bool) -> Key {
    let Key::Character(typed) = logical else { return logical.clone() };
    let printed = |keys: &[KeyCode], first: u8| {
        let place = keys.iter().position(|&key| key == code)?;
        Some(char::from(first + place as u8).to_string())
    };
    // These two are keys of the game, and some layouts have them over a digit.
    let is_over_a_digit = shift && (typed == "+" || typed == "?");
    // Greek and Hebrew put punctuation on two of the Latin letters' keys.
    let is_other_alphabet = !typed.is_ascii()
        || matches!((code, typed.as_str()), (KeyCode::KeyQ, ";" | "/") | (KeyCode::KeyW, "'"));
    let digit = printed(&DIGIT_KEYS, b'0').filter(|_| !is_over_a_digit);
    let latin = printed(&LETTER_KEYS, b'a').filter(|_| is_other_alphabet);
    Key::Character(digit.or(latin).unwrap_or_else(|| typed.to_lowercase()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_keys_work_on_other_layouts() {
        use KeyCode::*;
        for (layout, code, typed, shift, meant) in [
            ("Czech", Digit1, "+", false, "1"),
            ("Czech", Digit1, "1", true, "1"),
            ("Swiss", Digit1, "+", true, "+"),
            ("French", Digit3, "\"", false, "3"),
            ("French", KeyQ, "a", false, "a"),
            ("Russian", KeyZ, "я", false, "z"),
            ("Russian", Digit7, "?", true, "?"),
            ("Greek", KeyQ, ";", false, "q"),
            ("Hebrew", KeyW, "'", false, "w"),
            ("Dvorak", KeyQ, "'", false, "'"),
        ] {
            let key = printed_on(code, &Key::Character(typed.into()), shift);
            assert_eq!(key, Key::Character(meant.into()), "{layout}");
        }
    }
}
