//! Widgets that need the game's words, its keys or its settings.

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_data::Settings;

use crate::{
    common::keymap::Keymap,
    contract::{Action, ActionEvent, ChangeSettingsEvent, Chord, Screen, ScreenEvent},
    kit::{
        text::Strings,
        theme::Colour,
        ui::{AccessRole, ControlAction, ControlStyle, Element, Pages, Shortcut, button, styled},
    },
};

/// The strings and the keymap together, as nearly every screen needs both.
#[derive(SystemParam, Deref)]
pub struct Words<'w> {
    #[deref]
    strings: Res<'w, Strings>,
    /// The key bindings.
    pub keymap: Res<'w, Keymap>,
    pages: Res<'w, Pages>,
}

impl Words<'_> {
    /// The name of the first key for `action`.
    pub fn key(&self, action: Action) -> String {
        self.keymap.first_chord(action).map(|chord| chord.label(self)).unwrap_or_default()
    }

    /// Shows `chord` on a button, and lets it press the button.
    pub fn keyed(&self, look: ControlStyle, chord: Option<Chord>, button: Element) -> Element {
        let Some(chord) = chord else { return button };
        let text_colour = match look {
            ControlStyle::Primary => Colour::DarkText,
            ControlStyle::OnPaper => Colour::PaperMuted,
            _ => Colour::Muted,
        };
        button
            .holding([styled(chord.label(self), 12.0, 500, text_colour)
                .with((TextLayout::no_wrap(), AccessRole::Decoration))])
            .with(Shortcut(chord))
    }

    /// A button that closes every screen and asks for `action`, and shows its key.
    pub fn action_button(&self, look: ControlStyle, id: &str, action: Action) -> Element {
        let button = self.leaving_button(look, id, ControlAction::send(ActionEvent(action)));
        self.keyed(look, self.keymap.first_chord(action), button)
    }

    /// A button that closes every screen and sends `request`.
    pub fn leaving_button(&self, look: ControlStyle, id: &str, request: ControlAction) -> Element {
        button(look, self.get(id), ControlAction::send(ScreenEvent::CloseAll).then(request))
    }

    /// A button that opens `screen`, and shows its key if it has one. If no plugin offers that
    /// screen, it is nothing.
    pub fn screen_button(&self, id: &str, screen: Screen) -> Element {
        if !self.pages.0.contains_key(&screen) {
            return Element::new(Node { display: Display::None, ..default() });
        }
        let open = button(
            ControlStyle::Plain,
            self.get(id),
            ControlAction::send(ScreenEvent::Open(screen)),
        );
        self.keyed(ControlStyle::Plain, self.keymap.first_chord(Action::Toggle(screen)), open)
    }
}

/// For a choice or a switch: stores the value picked in the settings, by way of `store`.
pub fn setting<T: Copy + Send + Sync + 'static>(
    store: impl Fn(&mut Settings, T) + Copy + Send + Sync + 'static,
) -> impl Fn(T) -> ControlAction {
    move |value| {
        ControlAction::send(ChangeSettingsEvent::new(move |settings| store(settings, value)))
    }
}
