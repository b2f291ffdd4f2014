//! The index, kept in the data folder with a line for each file. It is only a cache.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use super::indexed_file::IndexedFile;
use crate::disk::file::replace;

pub const INDEX_FILE: &str = "sync-folder-index.jsonl";

/// How many ids of files that are gone may always stay, so that a small index is seldom rewritten.
const SPARE_IDS: usize = 1000;

/// New files are appended, so that the cost of a sync does not grow with the history. Lines of
/// files that are gone do no harm, because the index is checked against the folder before use.
pub struct IndexFile {
    path: PathBuf,
    ids_written: usize,
}

impl IndexFile {
    /// Also returns the lines that can be read.
    pub fn load(path: PathBuf) -> (Self, Vec<IndexedFile>) {
        let bytes = fs::read(&path).unwrap_or_default();
        let lines = bytes.split(|byte| *byte == b'\n');
        let files: Vec<_> = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        (Self { path, ids_written: count_ids(&files) }, files)
    }

    /// Adds `new`. If most lines are outdated, it writes the `others` afresh first.
    pub fn add<'a>(
        &mut self,
        new: &IndexedFile,
        others: impl Iterator<Item = &'a IndexedFile> + Clone,
    ) -> io::Result<()> {
        let ids_in_use = count_ids(others.clone());
        if self.ids_written > 2 * ids_in_use + SPARE_IDS {
            let lines: Result<Vec<_>, _> = others.map(serde_json::to_string).collect();
            replace(&self.path, &lines?.join("\n"))?;
            self.ids_written = ids_in_use;
        }
        self.ids_written += new.ids.len();
        // The line end comes first, so that a line that was cut off spoils no other.
        let line = format!("\n{}", serde_json::to_string(new)?);
        File::options().append(true).create(true).open(&self.path)?.write_all(line.as_bytes())
    }
}

fn count_ids<'a>(files: impl IntoIterator<Item = &'a IndexedFile>) -> usize {
    files.into_iter().map(|file| file.ids.len()).sum()
}
