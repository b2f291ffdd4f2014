//! What the player is told about trouble with the files.

use std::path::PathBuf;

use crate::records::saved_game::ResumeError;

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
    /// A conflict copy of the history, or one that was saved elsewhere, has added to it.
    CopyJoined {
        /// Where it was found.
        copy: PathBuf,
    },
    /// Such a copy could not be read. It is left as it is, and tried again.
    CopyUnreadable {
        /// Where it is.
        copy: PathBuf,
        /// The system's words for why.
        cause: String,
    },
    /// A sync program has put two players in one folder, so no conflict copy there is read.
    TwoPlayersInFolder {
        /// The conflict copy that has the other player's name.
        name_file: PathBuf,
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

impl SetAsideReason {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<ResumeError> for SetAsideReason {
    fn from(error: ResumeError) -> Self {
        match error {
            ResumeError::NewerFormat => Self::NewerFormat,
            ResumeError::IllegalMoves(cause) => Self::Damaged(cause),
        }
    }
}
