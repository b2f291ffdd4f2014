//! What the store has to tell the game.

use std::{path::PathBuf, sync::Arc};

use solitaire_core::{Achievement, Goal, SharedGame, Xp, session::Session};
use uuid::Uuid;

use super::{
    csv_export::ExportedGames,
    error::{ExportError, ReplayError},
    past_games::GamePage,
};
use crate::{
    disk::notice::Notice,
    settings::all::Settings,
    totals::{review_totals::ReviewTotals, summary::Summary},
};

/// An update from [`crate::Store::poll`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// The history is being read, and this many percent of it have been.
    Loading(u8),
    /// The history cannot be read, so there is no summary yet. It is tried again.
    HistoryUnreadable,
    /// The history has been read, or has changed.
    Summary(Arc<Summary>),
    /// A win has been counted. Each game brings this once at most.
    Earned(Earned),
    /// An achievement has just been earned. One that another device earned first does not come.
    Unlocked(Achievement),
    /// Another device, or an edit of the file, has changed the settings to these.
    Settings(Settings),
    /// An unfinished game has been won on another device. It cannot count again.
    WonElsewhere(Uuid),
    /// A save that could not be read before, or was not there, holds these games. The next session
    /// that is saved must include them.
    Recovered(Box<Session>),
    /// The answer to [`crate::Store::save_elsewhere`]: the new data folder, or what went wrong.
    SavedElsewhere(Result<PathBuf, ExportError>),
    /// The answer to [`crate::Store::export_games`]: the new file, or what went wrong.
    Exported(Result<ExportedGames, ExportError>),
    /// The answer to [`crate::Store::list_games`].
    Games(GamePage),
    /// The answer to [`crate::Store::load_replay`].
    Replay {
        /// The record that was asked for.
        record: Uuid,
        /// Its deal and all its moves.
        game: Result<Box<SharedGame>, ReplayError>,
    },
    /// An answer to the latest [`crate::Store::review_games`]. More follow while any are pending.
    Reviews(Arc<ReviewTotals>),
    /// Something to tell the player.
    Notice(Notice),
}

/// What a win earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earned {
    /// The game that was won.
    pub game: Uuid,
    /// Whether its deal had been won before under the same rules, so that it earns nothing.
    pub repeat: bool,
    /// Whether it [asked so little](Xp::is_trivial) that it earns nothing.
    pub trivial: bool,
    /// Its XP, by part.
    pub xp: Xp,
    /// The goals that it completed, each worth [`solitaire_core::GOAL_XP`] more.
    pub goals: Vec<Goal>,
    /// The level reached, if it is a new one.
    pub level_up: Option<u32>,
    /// The records that it broke. A first win breaks none.
    pub bests: Vec<PersonalBest>,
}

/// A record broken, with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PersonalBest {
    /// The fastest win, in seconds.
    Time(u64),
    /// The highest score.
    Score(u64),
    /// The longest run of wins.
    Streak(u64),
}
