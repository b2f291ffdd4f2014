//! What the window system says of a key press, and Bevy leaves out.

use std::collections::{HashSet, VecDeque};

use winit::{
    event::WindowEvent,
    keyboard::{ModifiersState, PhysicalKey},
};

/// The circumstances of one press.
#[derive(Clone, Copy, Default)]
pub struct PressContext {
    /// The modifiers in force. With Sticky Keys, none of their keys is down.
    pub modifiers: ModifiersState,
    /// Whether the key went down in another window. Its first repeat then looks like a new press.
    pub was_down_before_focus: bool,
}

/// Follows the raw events, and keeps a context for each press that Bevy is about to report.
#[derive(Default)]
pub struct RawKeys {
    modifiers: ModifiersState,
    down_before_focus: HashSet<PhysicalKey>,
    presses: VecDeque<PressContext>,
}

impl RawKeys {
    /// Takes in the raw events of one frame.
    pub fn follow<'a>(&mut self, events: impl Iterator<Item = &'a WindowEvent>) {
        self.presses.clear();
        for event in events {
            match event {
                WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
                WindowEvent::Focused(false) => self.down_before_focus.clear(),
                WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                    self.follow_key(event.physical_key, event.state.is_pressed(), *is_synthetic);
                }
                _ => {}
            }
        }
    }

    fn follow_key(&mut self, key: PhysicalKey, is_press: bool, is_synthetic: bool) {
        match (is_press, is_synthetic) {
            (false, _) => _ = self.down_before_focus.remove(&key),
            (true, true) => _ = self.down_before_focus.insert(key),
            (true, false) => self.presses.push_back(PressContext {
                modifiers: self.modifiers,
                was_down_before_focus: self.down_before_focus.contains(&key),
            }),
        }
    }

    /// The context of the next press.
    pub fn next_press(&mut self) -> PressContext {
        self.presses.pop_front().unwrap_or_default()
    }
}
