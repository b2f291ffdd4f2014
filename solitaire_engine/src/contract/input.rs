//! The player's input, after `InputPlugin` has put mouse, touch and keys in one order.

use bevy::prelude::*;
use solitaire_core::{CardId, PileKey, PileType};

use super::{Action, Chord, PasteTarget};

/// A key or a button asked for an action. The plugin that owns the feature carries it out.
#[derive(Event, Clone, Copy, Debug)]
pub struct ActionEvent(pub Action);

/// A key went down while a screen was open.
#[derive(Event, Clone, Debug)]
pub struct ScreenKeyEvent {
    /// The key and its modifiers.
    pub chord: Chord,
    /// What it types, if anything.
    pub text: Option<String>,
    /// Whether it comes from the key being held.
    pub repeat: bool,
}

/// An input method, or a dead key, has text for the field that has the focus.
#[derive(Event, Clone, Debug)]
pub enum CompositionEvent {
    /// What has been composed so far, which the next event replaces.
    Draft(String),
    /// The finished text.
    Finished(String),
}

/// The clipboard's text has come. It is empty if there is none.
#[derive(Event, Clone, Debug)]
pub struct PastedEvent {
    /// What it was asked for.
    pub target: PasteTarget,
    /// The text.
    pub text: String,
}

/// The mouse's main button, or the first finger, did something.
#[derive(Event, Clone, Copy, Debug)]
pub struct PointerEvent {
    /// What it did.
    pub phase: PointerPhase,
    /// Where, in logical pixels from the window's top left.
    pub position: Vec2,
    /// Whether it is a finger.
    pub touch: bool,
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// It moved, pressed or not.
    Moved,
    /// It went down.
    Pressed,
    /// It came up.
    Released,
    /// It is gone, and whatever it began is void.
    Cancelled,
}

/// The top `count` cards of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardRun {
    /// The pile.
    pub pile: PileType,
    /// How many cards, from its top.
    pub count: usize,
}

/// The cards under the pointer in a drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dragging {
    /// The cards, which stay in their pile until the drop.
    pub run: CardRun,
    /// How far they have been pulled from their place.
    pub offset: Vec2,
    /// The pile that would take them if they were dropped now.
    pub target: Option<PileType>,
}

/// The drag in progress. Written by `InputPlugin`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct DragState(pub Option<Dragging>);

/// The source of a move whose target has not been chosen yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    /// Particular cards.
    Run(CardRun),
    /// Whichever card fits the target, of the piles that this key names.
    AnyOf(PileKey),
}

/// What the player is looking at. Written by `InputPlugin`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct PeekResource {
    /// Where the pointer last was on the table.
    pub pointer: Option<Vec2>,
    /// The run whose first card is held, so that it shows whole.
    pub raised: Option<CardRun>,
}

/// What the player has picked without dragging. Written by `InputPlugin`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct SelectionResource {
    /// The source that has been picked.
    pub held: Option<Held>,
    /// The keyboard cursor, while it shows.
    pub cursor: Option<CardRun>,
    /// Whether a key was pressed since the pointer last was.
    pub keyboard: bool,
    /// Whether a pile was named by its key since the pointer was last pressed.
    pub typing: bool,
}

impl SelectionResource {
    /// The cards that are dragged, or else those that have been picked.
    pub fn picked(&self, drag: DragState) -> Option<CardRun> {
        let held = if let Some(Held::Run(run)) = self.held { Some(run) } else { None };
        drag.0.map(|drag| drag.run).or(held)
    }
}

/// The player tried cards that have nowhere to go.
#[derive(Event, Clone, Debug)]
pub struct NowhereToGoEvent(pub Vec<CardId>);

/// Put the keyboard cursor on these cards.
#[derive(Event, Clone, Copy, Debug)]
pub struct CursorRequestEvent(pub CardRun);
