//! Widgets that need the game's words, its keys or its settings.

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{GameState, Variant, course::Lesson, review::Habit};
use solitaire_data::Settings;

use crate::{
    common::keymap::Keymap,
    contract::{
        Action, ActionEvent, ChangeSettingsEvent, Chord, DrawRequestEvent, PractiseRequestEvent,
        Screen, ScreenEvent,
    },
    kit::{
        art::Symbol,
        text::Strings,
        ui::{
            AccessLabel, ControlAction, ControlStyle, Element, Pages, Shortcut, button,
            button_face, control,
        },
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

    /// Lets `chord` press a button, whose tooltip then names it.
    pub fn keyed(&self, chord: Option<Chord>, button: Element) -> Element {
        match chord {
            Some(chord) => button.with(Shortcut(chord)),
            None => button,
        }
    }

    /// Lets the first key of `action` press a button.
    pub fn with_key_of(&self, action: Action, button: Element) -> Element {
        self.keyed(self.keymap.first_chord(action), button)
    }

    /// A button that closes every screen and asks for `action`.
    pub fn action_button(&self, look: ControlStyle, id: &str, action: Action) -> Element {
        let request = ControlAction::send(ActionEvent(action));
        self.with_key_of(action, self.leaving_button(look, id, action.symbol(), request))
    }

    /// A button that closes every screen and sends `request`.
    pub fn leaving_button(
        &self,
        look: ControlStyle,
        id: &str,
        icon: Symbol,
        request: ControlAction,
    ) -> Element {
        button(look, icon, self.get(id), ControlAction::send(ScreenEvent::CloseAll).then(request))
    }

    /// A button that opens `screen`.
    pub fn screen_button(&self, id: &str, screen: Screen) -> Element {
        let face = button_face(ControlStyle::Plain, screen.symbol(), self.get(id));
        self.opening(screen, ControlStyle::Plain, face)
    }

    /// A button that leads to the lesson which cures `habit`, if there is one.
    pub fn practise_button(&self, variant: Variant, habit: Habit) -> Option<Element> {
        let lesson = Lesson::for_habit(variant, habit).filter(|_| self.offers(Screen::Puzzle))?;
        let (name, start) = (self.get("habits-practise"), PractiseRequestEvent(lesson));
        let label =
            AccessLabel { name: name.clone(), description: Some(self.named("habit", habit)) };
        Some(
            button(ControlStyle::Plain, Symbol::Goal, name, ControlAction::send(start)).with(label),
        )
    }

    /// A button that draws in a replay, where a click on the stock would only pick its card up.
    pub fn draw_button(&self, game: &GameState) -> Option<Element> {
        let (label, draw) = (self.get("move-draw"), ControlAction::send(DrawRequestEvent));
        let is_needed = game.view().stock().is_some_and(|stock| !stock.draws);
        is_needed.then(|| button(ControlStyle::Plain, Symbol::StepForward, label, draw))
    }

    /// Whether any plugin offers `screen`.
    pub fn offers(&self, screen: Screen) -> bool {
        self.pages.0.contains_key(&screen)
    }

    /// Makes `face` a control that opens `screen`. If no plugin offers that screen, it is nothing.
    pub fn opening(&self, screen: Screen, look: ControlStyle, face: Element) -> Element {
        if !self.offers(screen) {
            return Element::new(Node { display: Display::None, ..default() });
        }
        let open = control(look, ControlAction::send(ScreenEvent::Open(screen)), face);
        self.with_key_of(Action::Toggle(screen), open)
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
