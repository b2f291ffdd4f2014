//! A data folder and a clock.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use chrono::{DateTime, FixedOffset, TimeDelta};
use serde_json::Value;
use solitaire_data::{Clock, Store};
use tempfile::TempDir;

use super::{HISTORY, Running};

pub type Files = BTreeMap<String, Vec<u8>>;

/// One device. Its clock stands at noon on a Monday until it is set.
pub struct Home {
    folder: TempDir,
    now: Arc<Mutex<DateTime<FixedOffset>>>,
}

impl Home {
    pub fn new() -> Self {
        let now = Arc::new(Mutex::new("2027-01-04T12:00:00+01:00".parse().unwrap()));
        Self { folder: tempfile::tempdir().unwrap(), now }
    }

    pub fn with(files: &Files) -> Self {
        let home = Self::new();
        files.iter().for_each(|(name, bytes)| home.write(name, bytes));
        home
    }

    pub fn set_clock(&self, time: &str) {
        *self.now.lock().unwrap() = time.parse().unwrap();
    }

    pub fn advance_clock(&self, milliseconds: i64) {
        *self.now.lock().unwrap() += TimeDelta::milliseconds(milliseconds);
    }

    pub fn start(&self) -> Running {
        self.start_in(Some(self.path().into()))
    }

    pub fn start_in(&self, folder: Option<PathBuf>) -> Running {
        let mut running = self.open(folder);
        running.settle();
        running
    }

    /// Opens the store, and does not wait for it.
    pub fn open(&self, folder: Option<PathBuf>) -> Running {
        let now = self.now.clone();
        let clock: Clock = Arc::new(move || *now.lock().unwrap());
        Running::new(Store::open(folder, clock.clone(), Arc::new(|| ())).unwrap(), clock)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), bytes).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }

    pub fn files(&self) -> Files {
        files_in(self.path())
    }

    /// The bodies of one kind in the history.
    pub fn bodies(&self, kind: &str) -> Vec<Value> {
        let body = |line| serde_json::from_str::<Value>(line).unwrap()["body"].take();
        self.text(HISTORY).lines().map(body).filter(|body| body["kind"] == kind).collect()
    }
}

pub fn files_in(folder: &Path) -> Files {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let entries = entries.filter(|entry| entry.file_name() != "lock");
    // A temporary file can go between the listing and the reading.
    entries
        .filter_map(|e| Some((e.file_name().into_string().unwrap(), fs::read(e.path()).ok()?)))
        .collect()
}
