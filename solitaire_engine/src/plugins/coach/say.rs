//! What the coach has to say, and the buttons under it.

use bevy::prelude::*;

use crate::{
    contract::{Action, ActionEvent, MarkedMoves},
    kit::{
        art::Symbol,
        text::Strings,
        ui::{ControlAction, ControlStyle},
    },
};

/// Show this on the card, until the table changes or a screen opens.
#[derive(Event, Clone, Default)]
pub struct Say {
    pub title: String,
    pub lines: Vec<String>,
    /// A last line, which stands out.
    pub warning: Option<String>,
    /// Sentences for a screen reader, which say what the table shows.
    pub only_spoken: Vec<String>,
    pub buttons: Vec<CardButton>,
    /// The moves to mark on the table meanwhile.
    pub marked: Option<MarkedMoves>,
    /// Whether the accuracy of the game follows the lines, once it is known.
    pub shows_accuracy: bool,
    /// Whether it stays while the player plays on, and comes back after a screen.
    pub outlasts_moves: bool,
}

#[derive(Clone)]
pub struct CardButton {
    pub symbol: Symbol,
    pub label: String,
    pub look: ControlStyle,
    pub action: ControlAction,
    /// The action whose key does the same.
    pub key: Option<Action>,
}

impl CardButton {
    /// A plain button that has no key.
    pub fn new(symbol: Symbol, label: String, action: ControlAction) -> Self {
        Self { symbol, label, look: ControlStyle::Plain, action, key: None }
    }

    /// A button that does what the key of `action` does.
    pub fn for_key(id: &str, action: Action, strings: &Strings) -> Self {
        let send = ControlAction::send(ActionEvent(action));
        Self { key: Some(action), ..Self::new(action.symbol(), strings.get(id), send) }
    }
}
