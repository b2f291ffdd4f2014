//! The data folder: its lock, and JSON files that are replaced whole or set aside.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use super::{
    file,
    json::{check_format, parse},
};
use crate::{AlreadyRunning, HistoryError, Notice, SetAsideReason, settings::Values};

/// Far more than any of our JSON files needs.
const SIZE_LIMIT: u64 = 4 << 20;

/// A failure of the disk, and where.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct DiskError {
    pub path: PathBuf,
    pub cause: String,
}

impl DiskError {
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self { path: path.into(), cause: cause.to_string() }
    }
}

impl From<DiskError> for HistoryError {
    fn from(error: DiskError) -> Self {
        Self::Disk(error.to_string())
    }
}

/// Nothing may be written to it unless [`Folder::claim`] has just succeeded.
pub struct Folder {
    path: PathBuf,
    lock: Option<Lock>,
    /// Files set aside that the player has yet to hear of.
    pub notices: Vec<Notice>,
}

struct Lock(File);

impl Drop for Lock {
    /// Closing is not enough: a child process that is just starting shares the file.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

impl Folder {
    pub fn open(path: PathBuf) -> Result<Self, AlreadyRunning> {
        let mut folder = Self { path, lock: None, notices: Vec::new() };
        match folder.lock() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(AlreadyRunning(folder.path)),
            _ => Ok(folder),
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Makes sure that the folder exists and is ours alone.
    pub fn claim(&mut self) -> Result<(), DiskError> {
        if self.lock.is_some() && self.file("lock").exists() {
            return Ok(());
        }
        let told_plainly = |error: io::Error| match error.kind() {
            ErrorKind::WouldBlock => io::Error::other("another copy of the game is using it"),
            _ => error,
        };
        self.lock().map_err(told_plainly).map_err(DiskError::at(&self.path))
    }

    fn lock(&mut self) -> io::Result<()> {
        self.lock = None;
        fs::create_dir_all(&self.path)?;
        let path = self.file("lock");
        // In a read-only folder, a lock file that is already there still locks.
        let file = File::create(&path).or_else(|error| File::open(&path).or(Err(error)))?;
        file.try_lock()?;
        self.lock = Some(Lock(file));
        Ok(())
    }

    /// The fields of a JSON file. Only "not found" is `None`.
    pub fn read(&self, name: &str) -> Result<Option<Values>, SetAsideReason> {
        self.read_text(name)?.map(|text| parse(&text).and_then(check_format)).transpose()
    }

    /// The text of a file, without a byte-order mark.
    pub fn read_text(&self, name: &str) -> Result<Option<String>, SetAsideReason> {
        let mut text = String::new();
        let file = File::open(self.file(name));
        match file.and_then(|file| file.take(SIZE_LIMIT + 1).read_to_string(&mut text)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                Err(SetAsideReason::damaged("it is not UTF-8 text"))
            }
            Err(error) => Err(SetAsideReason::damaged(error)),
            Ok(0) => Err(SetAsideReason::damaged("it is empty")),
            Ok(size) if size as u64 > SIZE_LIMIT => {
                Err(SetAsideReason::damaged("it is larger than 4 MiB"))
            }
            Ok(_) => Ok(Some(text.trim_start_matches('\u{feff}').into())),
        }
    }

    pub fn write(&self, name: &str, json: &str) -> Result<(), DiskError> {
        let path = self.file(name);
        file::replace(&path, json).map_err(DiskError::at(&path))
    }

    /// Makes the name of a new file durable.
    pub fn sync(&self) {
        file::sync_folder(&self.path);
    }

    /// Renames a file that cannot be used, and keeps a notice of it for the player.
    pub fn set_aside(
        &mut self,
        file: &'static str,
        reason: SetAsideReason,
    ) -> Result<(), DiskError> {
        let path = self.file(file);
        let kept_as = file::set_aside(&path).map_err(DiskError::at(&path))?;
        self.notices.push(Notice::SetAside { file, kept_as, reason });
        Ok(())
    }
}

impl SetAsideReason {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}
