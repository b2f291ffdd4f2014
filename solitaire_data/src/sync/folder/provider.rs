//! A shared folder as a [`SyncProvider`]. The folder is touched only on a thread that may hang.

use std::{path::PathBuf, time::Duration};

use async_trait::async_trait;
use solitaire_sync::{Page, Record, SyncResponse, wire::Publish};
use tokio::time::sleep;

use super::{
    listing::{Listing, unusable},
    names::{FileKind, new_id},
    record_file::FILE_BYTES,
    shared_folder::SharedFolder,
};
use crate::{
    disk::file::replace,
    sync::{blocking::Blocking, error::SyncError, provider::SyncProvider},
};

/// The longest wait for one step, which reads or writes a few megabytes at most.
const TIMEOUT: Duration = Duration::from_secs(30);
/// How often the folder is listed. Network drives give no notice of other computers' changes.
const LOOK_INTERVAL: Duration = Duration::from_secs(3);

const MARKER_TEXT: &str = "Ferrous Solitaire syncs one player's games through this folder.\n\
    Keep this file. Without it, the game takes the folder for a drive that is not mounted.";

pub struct FolderProvider {
    pub path: PathBuf,
    /// As in [`SharedFolder::open`].
    marker: Option<String>,
    index: Option<PathBuf>,
    /// Opened by the first call.
    folder: Blocking<Option<SharedFolder>>,
}

impl FolderProvider {
    /// A folder that is in use, with its marker and the path of its index. This reads nothing.
    pub fn new(path: PathBuf, marker: String, index: Option<PathBuf>) -> Self {
        Self { marker: Some(marker), index, ..Self::candidate(path) }
    }

    /// A folder that is being looked at. It needs no marker, and its index is not kept.
    pub fn candidate(path: PathBuf) -> Self {
        Self { path, marker: None, index: None, folder: Blocking::new(None, TIMEOUT) }
    }

    pub async fn list(&self) -> Result<Listing, SyncError> {
        self.call(|folder| folder.list()).await
    }

    /// Writes a marker, and returns its name.
    pub async fn mark(&self) -> Result<String, SyncError> {
        self.call(|folder| {
            let marker = FileKind::Marker.name(new_id());
            replace(&folder.path.join(&marker), MARKER_TEXT).map_err(unusable(&folder.path))?;
            Ok(marker)
        })
        .await
    }

    /// Reads these files of records, each as a step of its own.
    pub async fn read(&self, names: Vec<String>) -> Result<(), SyncError> {
        for name in names {
            self.call(move |folder| Ok(folder.read(&name).is_some())).await?;
        }
        Ok(())
    }

    /// Returns when the folder has changed, gone or come back. It opens no file.
    pub async fn wait_for_change(&self) {
        loop {
            sleep(LOOK_INTERVAL).await;
            if self.call(|folder| Ok(folder.look_for_change())).await == Ok(true) {
                return;
            }
        }
    }

    /// Runs one step on the folder's thread.
    pub async fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut SharedFolder) -> Result<T, SyncError> + Send + 'static,
    ) -> Result<T, SyncError> {
        let (path, marker, index) = (self.path.clone(), self.marker.clone(), self.index.clone());
        let open = || SharedFolder::open(path, marker, index);
        let answer = self.folder.run(|folder| call(folder.get_or_insert_with(open))).await;
        answer.unwrap_or_else(|| Err(SyncError::FolderSilent(self.path.clone())))
    }
}

#[async_trait]
impl SyncProvider for FolderProvider {
    async fn pull(&self, cursor: Option<u64>) -> Result<Page, SyncError> {
        self.call(move |folder| folder.pull(cursor)).await
    }

    async fn push(&self, records: &[Record]) -> Result<SyncResponse, SyncError> {
        let records = records.to_vec();
        self.call(|folder| folder.push(records)).await
    }

    async fn publications(&self) -> Result<Vec<Record>, SyncError> {
        self.call(|folder| Ok(folder.publications())).await
    }

    async fn publish(&self, publish: &Publish) -> Result<(), SyncError> {
        let publish = publish.clone();
        self.call(|folder| folder.publish(publish)).await
    }

    fn push_bytes(&self) -> usize {
        FILE_BYTES
    }

    fn backend_name(&self) -> &'static str {
        "folder"
    }

    fn is_authenticated(&self) -> bool {
        self.marker.is_some()
    }
}
