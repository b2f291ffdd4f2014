//! State events: what has happened.

use bevy::prelude::*;
use solitaire_core::{Achievement, Card, Move, MoveError, PileType};
use solitaire_data::{Game, GamePage};

/// The position on the table changed.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateChangedEvent {
    /// A new game was dealt.
    Dealt,
    /// A game that had been set aside is back.
    Resumed,
    /// A move was made or redone.
    Moved(Move),
    /// One or more moves were taken back.
    Undone,
}

/// A request was against the rules, and changed nothing.
#[derive(Event, Clone, Copy, Debug)]
pub struct MoveRefusedEvent(pub MoveError);

/// A face-down tableau card turned up.
#[derive(Event, Clone, Copy, Debug)]
pub struct CardFlippedEvent(pub Card);

/// A card's animation brought it to rest on a new pile.
#[derive(Event, Clone, Copy, Debug)]
pub struct CardLandedEvent {
    /// The card.
    pub card: Card,
    /// The pile.
    pub pile: PileType,
}

/// The game was won.
#[derive(Event, Clone, Copy, Debug)]
pub struct GameWonEvent {
    /// The final score.
    pub score: i32,
    /// The time on the clock.
    pub time_seconds: u64,
}

/// The last card of a won game has landed, and the cascade begins.
#[derive(Event, Clone, Copy, Debug)]
pub struct CascadeStartedEvent;

/// A game that had moves is over: won, or left unwon for another.
#[derive(Event, Clone, Debug)]
pub struct GameEndedEvent(pub Game);

/// An achievement was earned, for the first time on any device.
#[derive(Event, Clone, Copy, Debug)]
pub struct AchievementUnlockedEvent(pub Achievement);

/// This device and the server agree.
#[derive(Event, Clone, Copy, Debug)]
pub struct SyncCompleteEvent {
    /// How many records were new to this device.
    pub pulled: u64,
    /// How many were new to the server.
    pub pushed: u64,
}

/// The player asked for an undo or for help, which the mode in play does not allow.
#[derive(Event, Clone, Copy, Debug)]
pub struct NotInThisModeEvent;

/// A run of time attack has no time left.
#[derive(Event, Clone, Copy, Debug)]
pub struct TimeUpEvent;

/// A page of the history has been read.
#[derive(Event, Clone, Debug)]
pub struct GamePageEvent(pub GamePage);
