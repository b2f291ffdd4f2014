//! What the store has to tell the game.

use std::{path::PathBuf, sync::Arc};

use solitaire_core::{Achievement, Goal, SharedGame, VariantPosition, Xp, session::Session};
use uuid::Uuid;

use super::past_games::{GamePage, ReplayError};
use crate::{settings::Settings, totals::summary::Summary};

/// News from [`crate::Store::poll`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// The history is being read, and this many percent of it have been.
    Loading(u8),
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
    SavedElsewhere(Result<PathBuf, String>),
    /// The answer to [`crate::Store::list_games`].
    Games(GamePage),
    /// The answer to [`crate::Store::load_replay`].
    Replay {
        /// The record that was asked for.
        record: Uuid,
        /// Its deal and all its moves.
        game: Result<Box<SharedGame<VariantPosition>>, ReplayError>,
    },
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

/// Something that the player should know. Play goes on in every case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Saving has begun to fail. [`crate::Store::save_failure`] says so for as long as it does.
    CannotSave(SaveFailure),
    /// Everything held since [`Notice::CannotSave`] is now on disk.
    SavingAgain,
    /// A file could not be read. It is left as it is, and tried again.
    Unreadable {
        /// Its name, such as `settings.json`.
        file: &'static str,
        /// The system's words for why.
        cause: String,
    },
    /// A file could not be used as it was, and is kept under another name.
    SetAside {
        /// Its usual name, such as `stats.json`.
        file: &'static str,
        /// Where it is now.
        kept_as: PathBuf,
        /// What was wrong.
        reason: SetAsideReason,
    },
    /// Lines of the history cannot be read. They are skipped, and stay in the file.
    DamagedHistory {
        /// How many.
        lines: u64,
    },
    /// One value in `settings.json` is ignored, and stays in the file.
    BadSetting {
        /// Its key.
        key: String,
        /// What it can be, written as in the file: `1, 3`. For `keys`, an example.
        allowed: String,
    },
    /// A key in `settings.json` is not a setting. It is ignored, and stays in the file.
    UnknownSetting {
        /// The key as it is written there.
        key: String,
        /// The setting that is spelt most like it.
        nearest: String,
    },
    /// Totals from a `stats.json` with no `format` have joined the history.
    Imported {
        /// How many games they cover.
        games: u64,
    },
}

/// Why some of the player's games or settings are not on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveFailure {
    /// This system has no data folder.
    NoFolder,
    /// The disk refuses. The work is held in memory and tried again.
    Disk {
        /// The file or folder at fault.
        path: PathBuf,
        /// The system's words for it.
        cause: String,
    },
    /// The disk has taken too long to say whether it has saved.
    NoAnswer,
    /// A thread of the store has stopped, for this cause.
    Stopped(String),
}

/// Why a file was set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetAsideReason {
    /// It cannot be read, for this cause.
    Damaged(String),
    /// This line of `settings.json`, from 1, cannot be read. The settings that can be are kept.
    BadLine(usize),
    /// It has comments, which the game cannot write back.
    HasComments,
    /// A newer version wrote it.
    NewerFormat,
    /// It holds games that would otherwise be lost.
    UnknownGames,
}
