//! What a shared folder holds, as far as that can be told without opening a file.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, Metadata},
    io,
    path::Path,
    time::{Duration, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};

use super::names::{self, FileKind};
use crate::{disk::file::unless_missing, sync::error::SyncError};

/// A file with the same stamp is taken to have the same contents.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub bytes: u64,
    /// Since 1970.
    pub modified: Duration,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().ok().and_then(|at| at.duration_since(UNIX_EPOCH).ok());
        Self { bytes: metadata.len(), modified: modified.unwrap_or_default() }
    }
}

/// Our files in a folder, by name.
#[derive(Clone, Default)]
pub struct Listing {
    pub markers: BTreeSet<String>,
    pub record_files: BTreeMap<String, Stamp>,
    /// The files of records that a cloud drive has taken off this device.
    pub online_only: BTreeSet<String>,
    /// The publications and the inventories.
    pub notes: BTreeMap<String, Stamp>,
    pub temporary_files: BTreeMap<String, Stamp>,
}

impl Listing {
    pub fn of(folder: &Path) -> Result<Self, SyncError> {
        let entries = match fs::read_dir(folder) {
            // No folder can have this name, such as one with a `?` on Windows.
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => None,
            entries => unless_missing(entries).map_err(unusable(folder))?,
        };
        let mut listing = Self::default();
        for entry in entries.ok_or_else(|| SyncError::FolderMissing(folder.into()))? {
            let entry = entry.map_err(unusable(folder))?;
            let Ok(name) = entry.file_name().into_string() else { continue };
            let online_only = names::online_only(&name);
            let files = match (FileKind::of(online_only.unwrap_or(&name)), online_only) {
                (Some(FileKind::Marker), _) => {
                    listing.markers.insert(online_only.unwrap_or(&name).into());
                    continue;
                }
                (Some(FileKind::Records), Some(original)) => {
                    listing.online_only.insert(original.into());
                    continue;
                }
                (Some(FileKind::Records), None) => &mut listing.record_files,
                (Some(_), None) => &mut listing.notes,
                _ if names::is_temporary(&name) => &mut listing.temporary_files,
                _ => continue,
            };
            // Another device may have removed the file just now.
            let metadata = unless_missing(entry.metadata()).map_err(unusable(&entry.path()))?;
            files.extend(metadata.filter(Metadata::is_file).map(|it| (name, Stamp::of(&it))));
        }
        Ok(listing)
    }

    /// The names of the files of records, whether or not they are on this device.
    pub fn all_record_files(&self) -> impl Iterator<Item = &String> {
        self.record_files.keys().chain(&self.online_only)
    }

    /// Whether the two differ only in files that are still being written.
    pub fn has_same_files(&self, other: &Self) -> bool {
        (&self.markers, &self.record_files, &self.online_only, &self.notes)
            == (&other.markers, &other.record_files, &other.online_only, &other.notes)
    }
}

/// Turns a failure at `path`, which is the folder or a file in it, into the error that names it.
pub fn unusable(path: &Path) -> impl Fn(io::Error) -> SyncError {
    move |cause| SyncError::FolderUnusable(format!("{}: {cause}", path.display()))
}
