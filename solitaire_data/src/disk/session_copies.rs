//! The conflict copies of `game_state.json`, whose games join those of the session.

use std::{collections::BTreeMap, path::PathBuf};

use chrono::{DateTime, FixedOffset};

use super::{
    conflict_copies::conflict_copies,
    file::move_aside,
    folder::Folder,
    session_json::{self, SavedSession},
};

/// Reads each copy once, and sets it aside when its games have been saved with the session.
#[derive(Default)]
pub struct SessionCopies {
    read: BTreeMap<PathBuf, ReadCopy>,
}

struct ReadCopy {
    text: String,
    /// How many found saves the session must include before the copy can go. It is `None` for a
    /// copy with a fault, which may still be arriving and so keeps its name.
    save_number: Option<u64>,
}

impl SessionCopies {
    /// Hands over the games of each new or changed copy of `file`. `take` returns the number of
    /// that save.
    pub fn read(
        &mut self,
        folder: &Folder,
        file: &str,
        now: DateTime<FixedOffset>,
        mut take: impl FnMut(SavedSession) -> u64,
    ) {
        for path in conflict_copies(&folder.file(file)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // One that cannot be read now is tried again at the next save.
            let Ok(Some(text)) = folder.read_text(&name, session_json::SIZE_LIMIT) else {
                continue;
            };
            if self.read.get(&path).is_none_or(|known| known.text != text) {
                let (found, fault) = session_json::read(&text, now);
                let save_number = Some(take(found)).filter(|_| fault.is_none());
                self.read.insert(path, ReadCopy { text, save_number });
            }
        }
    }

    /// Call this once a session that `includes` that many found saves is on disk.
    pub fn set_aside(&mut self, includes: u64) {
        self.read.retain(|path, copy| {
            copy.save_number.is_none_or(|number| number > includes) || move_aside(path).is_err()
        });
    }
}
