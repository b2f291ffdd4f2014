//! Widgets that need the game's words, its keys or its settings.

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{
    GameMode,
    session::{Session, SwitchRequest},
};
use solitaire_data::Settings;

use super::{Act, Element, Look, Meaning, Shortcut, button, styled};
use crate::{
    contract::{ActionEvent, ChangeSettingsEvent, Screen, ScreenEvent, SwitchRequestEvent},
    kit::{
        keymap::{Action, Chord, Keymap},
        text::Strings,
        theme::*,
    },
};

/// The strings and the keymap together, as nearly every screen needs both.
#[derive(SystemParam, Deref)]
pub struct Words<'w> {
    #[deref]
    strings: Res<'w, Strings>,
    /// The key bindings.
    pub keymap: Res<'w, Keymap>,
}

impl Words<'_> {
    /// The name of the first key for `action`.
    pub fn key(&self, action: Action) -> String {
        self.keymap.shown(action).map(|chord| chord.label(self)).unwrap_or_default()
    }

    /// Shows `chord` on a button, and lets it press the button.
    pub fn keyed(&self, look: Look, chord: Option<Chord>, button: Element) -> Element {
        let Some(chord) = chord else { return button };
        let ink = if look == Look::Primary { Colour::DarkInk } else { Colour::Muted };
        button
            .holding([styled(chord.label(self), 12.0, 500, ink)
                .with((TextLayout::no_wrap(), Meaning::Decoration))])
            .with(Shortcut(chord))
    }

    /// A button that closes every screen and asks for `action`, and shows its key.
    pub fn action_button(&self, look: Look, id: &str, action: Action) -> Element {
        let button = self.leaving_button(look, id, Act::send(ActionEvent(action)));
        self.keyed(look, self.keymap.shown(action), button)
    }

    /// A button that closes every screen and sends `request`.
    pub fn leaving_button(&self, look: Look, id: &str, request: Act) -> Element {
        button(look, self.get(id), Act::send(ScreenEvent::CloseAll).then(request))
    }

    /// A button that closes every screen and puts another game on the table.
    pub fn switch_button(&self, look: Look, id: &str, request: SwitchRequest) -> Element {
        self.leaving_button(look, id, Act::send(SwitchRequestEvent(request)))
    }

    /// The button for [`Action::NewGame`], named for what it will do.
    pub fn next_game_button(&self, look: Look, session: &Session) -> Element {
        let table = session.table();
        let id = match table.mode {
            _ if session.next_resumes_classic() => "back-to-classic",
            GameMode::Challenge { rung } if table.is_won() && rung.next().is_some() => {
                "challenge-next"
            }
            _ => "action-newgame",
        };
        self.action_button(look, id, Action::NewGame)
    }

    /// During practice, the button that leads back to the player's own game.
    pub fn leave_practice_button(&self, session: &Session) -> Option<Element> {
        let resume = SwitchRequest::Resume(session.game_before_practice()?.id);
        Some(self.switch_button(Look::Plain, "practice-leave", resume))
    }

    /// A button that opens `screen`, and shows its key if it has one.
    pub fn screen_button(&self, id: &str, screen: Screen) -> Element {
        let open = button(Look::Plain, self.get(id), Act::send(ScreenEvent::Open(screen)));
        self.keyed(Look::Plain, self.keymap.shown(Action::Toggle(screen)), open)
    }
}

/// For a choice or a switch: stores the value picked in the settings, by way of `store`.
pub fn setting<T: Copy + Send + Sync + 'static>(store: fn(&mut Settings, T)) -> impl Fn(T) -> Act {
    move |value| Act::send(ChangeSettingsEvent::new(move |settings| store(settings, value)))
}
