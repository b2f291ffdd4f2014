//! How opening the folder, reading a file or writing one can fail.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{held::is_held, notice::SetAsideReason};

/// Another copy of the game holds the data folder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Ferrous Solitaire is already running with the data in {}", .0.display())]
pub struct AlreadyRunning(pub PathBuf);

/// A failure of the disk, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct DiskError {
    pub path: PathBuf,
    pub cause: String,
    /// Whether another program has the file open.
    pub is_held: bool,
}

impl DiskError {
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self { path: path.into(), cause: cause.to_string(), is_held: is_held(&cause) }
    }
}

/// Why a file's contents cannot be had.
pub enum ReadError {
    /// The system would not give them. The file may be whole, so it must be left as it is.
    Unreadable(DiskError),
    /// They were read, and are of no use.
    Unusable(SetAsideReason),
}

impl From<SetAsideReason> for ReadError {
    fn from(reason: SetAsideReason) -> Self {
        Self::Unusable(reason)
    }
}
