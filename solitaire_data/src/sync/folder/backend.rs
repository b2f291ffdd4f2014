//! Choosing a shared folder, and remembering it.

use std::{
    fs, future,
    path::{Path, PathBuf},
    sync::Arc,
};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::{index_file::INDEX_FILE, provider::FolderProvider};
use crate::{
    disk::typed_path,
    store::{error::HistoryError, history::History},
    sync::{
        backend::{Backend, SyncState},
        command::{FolderCommand, TaskResult},
        error::SyncError,
        overlap::{Overlap, compare},
        provider::SyncProvider,
        question::{Answer, Question},
        state_file::StateFile,
        status::{SyncEvent, SyncStatus},
    },
};

/// `sync-folder.json`: the folder, and how far sync has got.
#[derive(Serialize, Deserialize)]
pub struct FolderFile {
    path: PathBuf,
    /// The name of a marker that the folder had, which tells it from any other at that path.
    marker: String,
    #[serde(flatten)]
    state: SyncState,
}

impl StateFile for FolderFile {
    const NAME: &str = "sync-folder.json";
}

struct InUse {
    file: FolderFile,
    provider: Arc<FolderProvider>,
}

impl InUse {
    fn new(file: FolderFile, history: &History) -> Self {
        let index = history.folder().map(|data| data.join(INDEX_FILE));
        let provider = Arc::new(FolderProvider::new(file.path.clone(), file.marker.clone(), index));
        Self { file, provider }
    }

    /// If another device has started the folder afresh with this player's games, goes on with
    /// the marker that it wrote.
    async fn check_marker(&mut self, history: &History) -> Result<(), SyncError> {
        let Err(error) = self.provider.list().await else { return Ok(()) };
        let SyncError::FolderUnmarked(path) = &error else { return Err(error) };
        let folder = FolderProvider::candidate(path.clone());
        match folder.list().await?.markers.pop_first() {
            Some(marker) if compare(&folder, history).await? == Overlap::Shared => {
                let file = FolderFile { path: folder.path, marker, state: self.file.state.clone() };
                *self = Self::new(file, history);
                Ok(())
            }
            _ => Err(error),
        }
    }
}

/// When the choice of a folder leads to a question.
#[derive(Clone, Copy, PartialEq)]
enum Asks {
    Never,
    /// Both sides have finished games, and none in common.
    IfDifferent,
    /// The folder is in use, and nothing shows that it is this player's.
    UnlessOwn,
}

/// Whether the player whose data folder is `data` syncs through the folder at `shared`.
pub fn syncs_through(data: &Path, shared: &Path) -> bool {
    // Only a running sync may set a damaged file aside, as it tells the player.
    let file = fs::read(data.join(FolderFile::NAME)).ok();
    let file = file.and_then(|json| serde_json::from_slice::<FolderFile>(&json).ok());
    let real = |path: PathBuf| path.canonicalize().unwrap_or(path);
    let shared = typed_path::absolute(shared, dirs::home_dir().as_deref());
    file.zip(shared).is_some_and(|(file, shared)| real(file.path) == real(shared))
}

/// The player's shared folder.
pub struct FolderBackend {
    history: History,
    in_use: Option<InUse>,
    /// A folder that waits for the player's answer.
    unconfirmed: Option<FolderProvider>,
}

impl FolderBackend {
    pub fn new(history: History, file: Option<FolderFile>) -> Self {
        let in_use = file.map(|file| InUse::new(file, &history));
        Self { history, in_use, unconfirmed: None }
    }

    async fn choose(&mut self, path: PathBuf, asks: Asks) -> TaskResult {
        self.unconfirmed = None;
        // Choosing the folder in use writes no new marker, because its drive may not be mounted.
        if let Some(in_use) = &mut self.in_use
            && in_use.file.path == path
        {
            in_use.check_marker(&self.history).await?;
            return Ok(Some(SyncEvent::FolderChosen));
        }
        let folder = FolderProvider::candidate(path);
        if self.must_ask(&folder, asks).await? {
            self.unconfirmed = Some(folder);
            return Ok(None);
        }
        self.start_using(&folder).await
    }

    async fn must_ask(&self, folder: &FolderProvider, asks: Asks) -> Result<bool, SyncError> {
        if asks == Asks::Never {
            return Ok(false);
        }
        Ok(match compare(folder, &self.history).await? {
            Overlap::Shared => false,
            Overlap::Different => true,
            Overlap::NothingToCompare => {
                asks == Asks::UnlessOwn && !folder.list().await?.markers.is_empty()
            }
        })
    }

    async fn start_using(&mut self, folder: &FolderProvider) -> TaskResult {
        let file = save_choice(folder, self.data_folder()?).await?;
        self.remove_index();
        self.in_use = Some(InUse::new(file, &self.history));
        Ok(Some(SyncEvent::FolderChosen))
    }

    async fn answer(&mut self, answer: Answer) -> TaskResult {
        let Some(shared) = self.unconfirmed.take() else { return Ok(None) };
        match answer {
            Answer::Merge => self.start_using(&shared).await,
            Answer::Cancel => Ok(None),
            Answer::NewPlayer { folder, .. } => {
                save_choice(&shared, &folder)
                    .await
                    .inspect_err(|_| self.unconfirmed = Some(shared))?;
                Ok(Some(SyncEvent::NewPlayerReady(folder)))
            }
        }
    }

    fn stop(&mut self) -> TaskResult {
        FolderFile::remove(self.data_folder()?)?;
        self.remove_index();
        self.in_use = None;
        Ok(Some(SyncEvent::FolderStopped))
    }

    fn remove_index(&self) {
        if let Some(data) = self.history.folder() {
            fs::remove_file(data.join(INDEX_FILE)).ok();
        }
    }

    fn data_folder(&self) -> Result<&Path, SyncError> {
        Ok(self.history.folder().ok_or(HistoryError::NoFolder)?)
    }
}

/// Makes `shared` the folder of the player whose data folder is `data`.
async fn save_choice(shared: &FolderProvider, data: &Path) -> Result<FolderFile, SyncError> {
    let (path, marker) = (shared.path.clone(), shared.mark().await?);
    let file = FolderFile { path, marker, state: SyncState::default() };
    file.save(data).map(|()| file)
}

#[async_trait]
impl Backend for FolderBackend {
    fn is_in_use(&self) -> bool {
        self.in_use.is_some()
    }

    async fn connect(&mut self) -> Result<(Arc<dyn SyncProvider>, &mut SyncState), SyncError> {
        let in_use = self.in_use.as_mut().ok_or(SyncError::NoFolderGiven)?;
        in_use.check_marker(&self.history).await?;
        Ok((in_use.provider.clone(), &mut in_use.file.state))
    }

    async fn after_exchange(&mut self) -> Result<(), SyncError> {
        self.in_use.as_ref().ok_or(SyncError::NoFolderGiven)?.provider.check_all_was_read().await
    }

    fn finish_sync(&mut self, _error: Option<&SyncError>) {
        if let Some((in_use, data)) = self.in_use.as_ref().zip(self.history.folder()) {
            in_use.file.save(data).ok();
        }
    }

    fn fill_status(&self, status: &mut SyncStatus) {
        let file = self.in_use.as_ref().map(|in_use| &in_use.file);
        status.folder.path = file.map(|file| file.path.clone());
        status.last_success = file.and_then(|file| file.state.last_success);
        status.question = self.unconfirmed.as_ref().map(|it| Question::Folder(it.path.clone()));
    }

    async fn wait_for_change(&self) {
        match &self.in_use {
            Some(in_use) => in_use.provider.wait_for_change().await,
            None => future::pending().await,
        }
    }

    async fn run_folder_command(&mut self, command: FolderCommand) -> TaskResult {
        let home = dirs::home_dir();
        match command {
            FolderCommand::Choose { typed, has_other_players } => {
                let asks = if has_other_players { Asks::UnlessOwn } else { Asks::IfDifferent };
                self.choose(
                    typed_path::parse(&typed, home.as_deref()).ok_or(SyncError::NoFolderGiven)?,
                    asks,
                )
                .await
            }
            FolderCommand::Join(path) => {
                self.choose(
                    typed_path::absolute(&path, home.as_deref()).ok_or(SyncError::NoFolderGiven)?,
                    Asks::Never,
                )
                .await
            }
            FolderCommand::Answer(answer) => self.answer(answer).await,
            FolderCommand::Stop => self.stop(),
        }
    }
}
