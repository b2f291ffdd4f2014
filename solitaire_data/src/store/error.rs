//! How a request for records, or to write them elsewhere, can fail.

use std::path::PathBuf;

use solitaire_sync::RecordError;
use uuid::Uuid;

use crate::disk::error::DiskError;

/// Why the history could not be read or added to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HistoryError {
    /// The store has been dropped.
    #[error("the game is closing")]
    Closed,
    /// There is nowhere to keep records.
    #[error("there is no data folder")]
    NoFolder,
    /// The disk failed, as described.
    #[error("{0}")]
    Disk(String),
    /// A record is not what its id says. Nothing was added.
    #[error("record {0} is damaged: {1}")]
    BadRecord(Uuid, RecordError),
}

/// Why a game of the history cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The history has no such record.
    #[error("the history has no such game")]
    NotFound,
    /// The history could not be read.
    #[error(transparent)]
    History(#[from] HistoryError),
    /// The record is not a game that can be played through, for this cause.
    #[error("{0}")]
    Unplayable(String),
}

/// Why nothing was written to the place that the player typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    /// Nothing was typed.
    #[error("no file or folder was named")]
    NoPath,
    /// This file would have been overwritten.
    #[error("{} already exists", .0.display())]
    AlreadyExists(PathBuf),
    /// The disk failed, as described.
    #[error("{0}")]
    Disk(String),
}

impl From<DiskError> for ExportError {
    fn from(error: DiskError) -> Self {
        Self::Disk(error.to_string())
    }
}

impl From<DiskError> for HistoryError {
    fn from(error: DiskError) -> Self {
        Self::Disk(error.to_string())
    }
}
