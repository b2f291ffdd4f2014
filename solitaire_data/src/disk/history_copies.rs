//! Other files of the data folder that hold records: conflict copies, and the history that was
//! saved elsewhere.

use std::{
    collections::HashMap,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use solitaire_sync::Record;

use super::{
    conflict_copies::{conflict_copies, other_players_name_file},
    file::{move_aside, patiently},
    folder::Folder,
    history_file::{NAME, SPARE},
    history_lines::for_each_line,
    notice::Notice,
};

/// Reads each copy once, and sets it aside when its records are in the history.
#[derive(Default)]
pub struct HistoryCopies {
    /// The copies as they were when they were read, so that a change is noticed.
    read: HashMap<PathBuf, Version>,
    /// Those of them that have yet to be set aside.
    whole: Vec<PathBuf>,
}

/// A file's length, and when it was modified.
type Version = (u64, Option<SystemTime>);

impl HistoryCopies {
    /// Hands over the records of new copies. `take` returns whether the history lacked one, and
    /// this whether it lacked any.
    pub fn read(&mut self, folder: &mut Folder, mut take: impl FnMut(Record) -> bool) -> bool {
        if let Some(name_file) = other_players_name_file(folder.path()) {
            folder.notices.push(Notice::TwoPlayersInFolder { name_file });
        }
        let mut copies = conflict_copies(&folder.file(NAME));
        copies.extend(Some(folder.file(SPARE)).filter(|spare| spare.is_file()));
        let mut has_news = false;
        for copy in copies {
            match self.read_one(&copy, &mut take) {
                Ok(false) => {}
                Ok(true) => {
                    has_news = true;
                    folder.notices.push(Notice::CopyJoined { copy });
                }
                Err(error) => {
                    folder.notices.push(Notice::CopyUnreadable { copy, cause: error.to_string() });
                }
            }
        }
        has_news
    }

    /// Call this once every record that was handed over is on disk. A copy that cannot be renamed
    /// is only read again at the next launch.
    pub fn set_aside(&mut self) {
        for copy in self.whole.drain(..) {
            let is_unchanged = version(&copy).is_ok_and(|now| self.read.get(&copy) == Some(&now));
            if is_unchanged && move_aside(&copy).is_ok() {
                self.read.remove(&copy);
            }
        }
    }

    /// Returns whether the copy had any record that the history lacked.
    fn read_one(&mut self, copy: &Path, mut take: impl FnMut(Record) -> bool) -> io::Result<bool> {
        let version = version(copy)?;
        if self.read.get(copy) == Some(&version) {
            return Ok(false);
        }
        let (mut has_news, mut is_whole) = (false, false);
        for_each_line(patiently(|| File::open(copy))?, |line| {
            has_news |= line.record.clone().is_some_and(&mut take);
            is_whole = line.record.is_some() || line.has_line_end;
        })?;
        self.read.insert(copy.into(), version);
        // One that is empty or cut off may still be arriving, so it keeps its name.
        self.whole.retain(|known| known != copy);
        self.whole.extend(is_whole.then(|| copy.into()));
        Ok(has_news)
    }
}

fn version(path: &Path) -> io::Result<Version> {
    fs::metadata(path).map(|file| (file.len(), file.modified().ok()))
}
