//! The data folder: its lock, and JSON files that are replaced whole or set aside.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use serde_json::Value;

use super::{
    error::{AlreadyRunning, DiskError, ReadError},
    file,
    json::{FORMAT, JsonObject, check_format, parse, with_format},
    notice::{Notice, SetAsideReason},
};

/// The file that the running game locks.
pub const LOCK: &str = "lock";

/// The size limit for the settings and the snapshots, in MiB.
pub const SMALL_FILE_MIB: u64 = 4;

/// The data folder. Write to it only after [`Folder::claim`] has succeeded. Clones share the lock.
#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    lock: Arc<Mutex<Option<Lock>>>,
    /// Notices about its files that have not been sent to the game yet.
    pub notices: Vec<Notice>,
}

struct Lock {
    file: File,
    /// Whether the filesystem has locks.
    is_held: bool,
}

impl Drop for Lock {
    /// Closing is not enough: a child process that is just starting shares the file.
    fn drop(&mut self) {
        self.file.unlock().ok();
    }
}

impl Folder {
    pub fn open(path: PathBuf) -> Result<Self, AlreadyRunning> {
        let folder = Self::unlocked(path);
        match folder.take_lock() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(AlreadyRunning(folder.path)),
            _ => Ok(folder),
        }
    }

    /// A folder that is not locked yet, such as a player's within the locked root.
    pub fn unlocked(path: PathBuf) -> Self {
        Self { path, lock: Arc::default(), notices: Vec::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Makes sure that the folder exists and, as far as its filesystem can tell, is ours alone.
    pub fn claim(&self) -> Result<(), DiskError> {
        let explain = |error: io::Error| match error.kind() {
            ErrorKind::WouldBlock => io::Error::other("another copy of the game is using it"),
            _ => error,
        };
        self.take_lock().map_err(explain).map_err(DiskError::at(&self.path))
    }

    /// Whether a lock keeps other copies of the game out.
    pub fn is_locked(&self) -> bool {
        self.lock().as_ref().is_some_and(|lock| lock.is_held)
    }

    fn lock(&self) -> MutexGuard<'_, Option<Lock>> {
        self.lock.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take_lock(&self) -> io::Result<()> {
        let (mut lock, path) = (self.lock(), self.file(LOCK));
        if lock.is_some() && path.exists() {
            return Ok(());
        }
        *lock = None;
        fs::create_dir_all(&self.path)?;
        // In a read-only folder, a lock file that is already there still locks.
        let file = File::create(&path).or_else(|error| File::open(&path).or(Err(error)))?;
        let is_held = match file.try_lock() {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => return Err(ErrorKind::WouldBlock.into()),
            // Some network filesystems have no locks, and games must be saved there too.
            Err(TryLockError::Error(_)) => false,
        };
        *lock = Some(Lock { file, is_held });
        Ok(())
    }

    /// The fields of a small JSON file. Only "not found" is `None`.
    pub fn read(&self, name: &str) -> Result<Option<JsonObject>, ReadError> {
        let fields = |text: String| check_format(parse(&text)?, FORMAT);
        Ok(self.read_text(name, SMALL_FILE_MIB)?.map(fields).transpose()?)
    }

    /// The text of a file of up to `mebibytes`, without a byte-order mark.
    pub fn read_text(&self, name: &str, mebibytes: u64) -> Result<Option<String>, ReadError> {
        let (path, limit) = (self.file(name), mebibytes << 20);
        let unreadable = |error| ReadError::Unreadable(DiskError::at(&path)(error));
        let Some(file) = file::open_if_present(&path).map_err(unreadable)? else { return Ok(None) };
        let mut text = String::new();
        let damage = match file.take(limit + 1).read_to_string(&mut text) {
            Err(error) if error.kind() == ErrorKind::InvalidData => "it is not UTF-8 text".into(),
            Err(error) => return Err(unreadable(error)),
            Ok(0) => "it is empty".into(),
            Ok(size) if size as u64 > limit => format!("it is larger than {mebibytes} MiB"),
            Ok(_) => return Ok(Some(text.trim_start_matches('\u{feff}').into())),
        };
        Err(SetAsideReason::Damaged(damage).into())
    }

    pub fn write(&self, name: &str, json: &str) -> Result<(), DiskError> {
        let path = self.file(name);
        file::replace(&path, json).map_err(DiskError::at(&path))
    }

    /// Writes the fields of `object` with their `format`, laid out for people to read.
    pub fn write_object(&self, name: &str, object: Value) -> Result<(), DiskError> {
        self.write(name, &format!("{:#}", Value::from(with_format(object))))
    }

    pub fn remove(&self, name: &str) -> Result<(), DiskError> {
        let path = self.file(name);
        file::remove(&path).map_err(DiskError::at(&path))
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
        self.keep(file, reason, file::set_aside)
    }

    /// As [`Folder::set_aside`], for a file that is of some use until it is written afresh.
    pub fn keep_copy(
        &mut self,
        file: &'static str,
        reason: SetAsideReason,
    ) -> Result<(), DiskError> {
        self.keep(file, reason, file::keep_copy)
    }

    /// Keeps a notice for the player that a file is being left alone.
    pub fn note_unreadable(&mut self, file: &'static str, error: &DiskError) {
        self.notices.push(Notice::Unreadable { file, cause: error.cause.clone() });
    }

    fn keep(
        &mut self,
        file: &'static str,
        reason: SetAsideReason,
        keep: fn(&Path) -> io::Result<PathBuf>,
    ) -> Result<(), DiskError> {
        let path = self.file(file);
        let kept_as = keep(&path).map_err(DiskError::at(&path))?;
        self.notices.push(Notice::SetAside { file, kept_as, reason });
        Ok(())
    }
}
