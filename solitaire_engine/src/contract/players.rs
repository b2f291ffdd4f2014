//! The players on this computer.

use bevy::prelude::*;
use solitaire_core::session::Session;
use solitaire_data::{History, Player, PlayerError, PlayerId};

/// The players, and how the last request about them stands. Written by `StoragePlugin`.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct PlayersResource {
    /// All of them. There are none if the system has no data folder.
    pub all: Vec<Player>,
    /// Whose games are open.
    pub current: Option<Player>,
    /// Whether a request is under way. Others are ignored meanwhile.
    pub is_busy: bool,
    /// Why the last request failed, until another screen opens.
    pub failure: Option<PlayerError>,
}

/// Change the players. Names are as typed.
#[derive(Event, Clone, Debug)]
pub enum PlayerRequestEvent {
    /// Save this player's games, and open those of another.
    Switch(PlayerId),
    /// Add a player.
    Add(String),
    /// Give a player another name.
    Rename(PlayerId, String),
    /// Take a player off the list. Their folder is kept.
    Remove(PlayerId),
}

/// A request to add, rename or remove a player has been carried out.
#[derive(Event, Clone, Debug)]
pub enum PlayersChangedEvent {
    /// This player is new.
    Added(Player),
    /// A player has another name.
    Renamed,
    /// A player is gone, and their games are kept in this folder.
    Removed(std::path::PathBuf),
}

/// Another player's games are open. The settings are theirs already, and whatever else a plugin
/// holds of the last player must go.
#[derive(Event, Clone)]
pub struct PlayerSwitchedEvent {
    /// Their records.
    pub history: History,
    /// Their saved sessions, the latest first. A new player has none.
    pub sessions: Vec<Session>,
}
