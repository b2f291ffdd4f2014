//! State events: what has happened.

use bevy::prelude::*;
use solitaire_core::{
    Achievement, Card, Move, MoveError, PileType, Position, PuzzleOutcome, PuzzleSource,
    session::{EndedGame, Refusal, Session},
};
use solitaire_data::{GamePage, Offer};
use uuid::Uuid;

/// The position on the table changed.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateChangedEvent {
    /// A new game was dealt.
    Dealt,
    /// The same deal was dealt again.
    Restarted,
    /// A game that was kept off the table is back.
    Resumed,
    /// A move was made or redone.
    Moved(Move),
    /// One or more moves were taken back.
    Undone,
}

impl StateChangedEvent {
    /// Whether another game has come to the table.
    pub fn is_another_game(self) -> bool {
        matches!(self, Self::Dealt | Self::Restarted | Self::Resumed)
    }
}

/// A request was against the rules, and changed nothing.
#[derive(Event, Clone, Copy, Debug)]
pub struct MoveRefusedEvent(pub MoveError);

/// No useful move is left in this position.
#[derive(Event, Clone, Debug)]
pub struct DeadEndFoundEvent(pub Position);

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

/// A game is to be recorded: it was finished, given up, or cut short by the end of its run.
#[derive(Event, Clone, Debug)]
pub struct GameEndedEvent(pub EndedGame);

/// What came of a puzzle is to be recorded.
#[derive(Event, Clone, Debug)]
pub struct PuzzleEndedEvent(pub PuzzleSource, pub PuzzleOutcome);

/// Something has happened in the puzzle on the table.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// The player has made a move.
    Moved(Move),
    /// It meets the goal.
    Solved,
    /// It fails.
    Missed,
}

/// A save that could not be read before holds these games.
#[derive(Event, Clone, Debug)]
pub struct GamesRecoveredEvent(pub Box<Session>);

/// The unfinished game with this id has been won on another device.
#[derive(Event, Clone, Copy, Debug)]
pub struct WonElsewhereEvent(pub Uuid);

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

/// The player asked for something that the game in play does not allow.
#[derive(Event, Clone, Copy, Debug)]
pub struct NotAllowedEvent(pub Refusal);

/// A run of time attack has no time left.
#[derive(Event, Clone, Copy, Debug)]
pub struct TimeUpEvent;

/// A page of the history has been read.
#[derive(Event, Clone, Debug)]
pub struct GamePageEvent(pub GamePage);

/// The games here have followed what another device played, as that lost nothing.
#[derive(Event, Clone, Debug)]
pub struct FollowedEvent {
    /// What was followed.
    pub offer: Offer,
    /// Whether the table has changed, and not only a game that waits.
    pub is_on_table: bool,
}
