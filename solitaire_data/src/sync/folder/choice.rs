//! A folder that the player has chosen, and the steps that each sync with it begins and ends with.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{
    index_file::INDEX_FILE,
    membership::{Membership, Obstacle, OtherHistory},
    mending::{Mending, why_unread},
    names::id_in,
    provider::FolderProvider,
};
use crate::{
    disk::typed_path,
    store::history::History,
    sync::{backend::SyncState, error::SyncError, state_file::StateFile},
};

/// `sync-folder.json`: the folder, and how far sync has got.
#[derive(Clone, Serialize, Deserialize)]
pub struct FolderFile {
    pub path: PathBuf,
    /// The name of a marker that the folder had, which tells it from any other at that path.
    marker: String,
    /// Releases up to 0.5.0 wrote none.
    pub membership: Option<Membership>,
    #[serde(default)]
    mending: Mending,
    #[serde(flatten)]
    pub state: SyncState,
}

impl StateFile for FolderFile {
    const NAME: &str = "sync-folder.json";
}

impl FolderFile {
    /// Chooses `folder`, and gives it a marker if it has none.
    pub async fn new(
        folder: &FolderProvider,
        mut membership: Membership,
    ) -> Result<Self, SyncError> {
        let marker = match folder.list().await?.markers.pop_first() {
            Some(marker) => marker,
            None => folder.mark().await.inspect(|it| membership.note_own_marker(id_in(it)))?,
        };
        let (mending, state) = Default::default();
        Ok(Self { path: folder.path.clone(), marker, membership: Some(membership), mending, state })
    }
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

/// What a look at a folder that is not in use has found.
pub struct Findings {
    pub membership: Membership,
    pub other_history: Option<OtherHistory>,
    /// Whether it holds one of this player's finished games.
    pub shares_a_game: bool,
}

impl Findings {
    /// Reads all of `folder`, and neither keeps nor writes anything.
    pub async fn of(
        folder: &FolderProvider,
        history: &History,
        now: DateTime<Utc>,
    ) -> Result<Self, SyncError> {
        folder.read(folder.call(|folder| folder.refresh(None, |_| false)).await?).await?;
        let history = history.clone();
        let look = folder.call(move |folder| {
            folder.sort(&history, |survey| {
                let mut membership = Membership::new(now);
                let other_history = match membership.review(survey) {
                    Err(Obstacle::OtherHistory(other)) => Some(other),
                    _ => None,
                };
                let shares_a_game =
                    survey.files.iter().any(|it| (survey.shares_a_game)(it.records));
                (membership.clone(), Self { membership, other_history, shares_a_game })
            })
        });
        look.await
    }
}

/// The folder in use.
pub struct ChosenFolder {
    pub file: FolderFile,
    pub provider: Arc<FolderProvider>,
    /// What the last sync found, if it has to wait for the player's answer.
    pub other_history: Option<OtherHistory>,
}

impl ChosenFolder {
    pub fn new(file: FolderFile, history: &History) -> Self {
        let index = history.folder().map(|data| data.join(INDEX_FILE));
        let provider = Arc::new(FolderProvider::new(file.path.clone(), file.marker.clone(), index));
        Self { file, provider, other_history: None }
    }

    /// If another device has started the folder afresh with this player's games, goes on with
    /// the marker that it wrote.
    pub async fn check_marker(&mut self, history: &History) -> Result<(), SyncError> {
        let Err(error) = self.provider.list().await else { return Ok(()) };
        let SyncError::FolderUnmarked(path) = &error else { return Err(error) };
        let folder = FolderProvider::candidate(path.clone());
        match folder.list().await?.markers.pop_first() {
            Some(marker)
                if Findings::of(&folder, history, DateTime::UNIX_EPOCH).await?.shares_a_game =>
            {
                *self = Self::new(FolderFile { marker, ..self.file.clone() }, history);
                Ok(())
            }
            _ => Err(error),
        }
    }

    /// Reads what is new, and fails if the folder may hold another history. Returns whether the
    /// device has joined by more than a presumption. A `whole` sync reads some old files again.
    pub async fn begin_sync(&mut self, history: &History, whole: bool) -> Result<bool, SyncError> {
        let (cursor, mut mending) = (self.file.state.progress.cursor, self.file.mending.clone());
        let refresh = self.provider.call(move |folder| {
            let mut names = folder.refresh(cursor, |name| mending.holds(name))?;
            names.extend(whole.then(|| mending.files_to_check(folder)).into_iter().flatten());
            Ok((names, mending))
        });
        let (names, mut mending) = refresh.await?;
        self.provider.read(names).await?;

        let (history, known) = (history.clone(), self.file.membership.clone());
        let review = self.provider.call(move |folder| {
            if known.is_none() {
                mending = Mending::from_before_inventories(folder);
            }
            let verdict = folder.sort(&history, |survey| {
                let mut membership =
                    known.unwrap_or_else(|| Membership::from_before_labels(survey));
                let verdict = membership.review(survey);
                (membership, verdict)
            })?;
            let other_history = match verdict {
                Ok(()) => mending.answer(folder).map(|()| None)?,
                Err(Obstacle::OtherHistory(other)) => Some(other),
                Err(Obstacle::UnreadFile) => {
                    let name = folder.unread_files().next().cloned().unwrap_or_default();
                    return Err(why_unread(&name, folder));
                }
            };
            Ok((folder.membership.clone(), mending, other_history))
        });
        let membership;
        (membership, self.file.mending, self.other_history) = review.await?;
        let has_joined = self.file.membership.insert(membership).has_joined();
        if self.other_history.is_some() { Err(SyncError::AwaitsAnswer) } else { Ok(has_joined) }
    }

    /// Fails if anything is known to be missing. A `whole` sync asks the other devices for it.
    pub async fn end_sync(&mut self, whole: bool) -> Result<(), SyncError> {
        let mut mending = self.file.mending.clone();
        let finish = self.provider.call(move |folder| Ok((mending.finish(folder, whole), mending)));
        let outcome;
        (outcome, self.file.mending) = finish.await?;
        outcome
    }
}
