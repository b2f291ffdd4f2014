//! Choosing a shared folder, remembering it, and the question about another history in it.

use std::{
    fs, future,
    path::{Path, PathBuf},
    sync::Arc,
};

use async_trait::async_trait;

use super::{
    choice::{ChosenFolder, Findings, FolderFile},
    index_file::INDEX_FILE,
    membership::{Membership, OtherHistory},
    provider::FolderProvider,
};
use crate::{
    disk::typed_path::{absolute, typed_path},
    store::{clock::Clock, error::HistoryError, history::History},
    sync::{
        backend::{Admission, Backend, SyncState},
        command::{FolderCommand, SyncTrigger, TaskResult},
        error::SyncError,
        provider::SyncProvider,
        question::{Answer, Question},
        state_file::StateFile,
        status::{SyncEvent, SyncStatus},
    },
};

/// When a folder is looked at before it is chosen. Its syncs ask about another history anyway.
#[derive(Clone, Copy, PartialEq)]
enum Asks {
    /// The choice is made at once, unless it would replace another.
    Later,
    /// Both sides have finished games, and were never joined.
    IfDifferent,
    /// The folder is in use, and nothing shows that it is this player's.
    UnlessOwn,
}

/// The player's shared folder.
pub struct FolderBackend {
    history: History,
    clock: Clock,
    in_use: Option<ChosenFolder>,
    /// A folder that is not chosen before the player has answered.
    unconfirmed: Option<(FolderProvider, Findings)>,
}

impl FolderBackend {
    pub fn new(history: History, clock: Clock, file: Option<FolderFile>) -> Self {
        let in_use = file.map(|file| ChosenFolder::new(file, &history));
        Self { history, clock, in_use, unconfirmed: None }
    }

    async fn choose(&mut self, path: Option<PathBuf>, asks: Asks) -> TaskResult {
        let path = path.ok_or(SyncError::NoFolderGiven)?;
        self.unconfirmed = None;
        // Choosing the folder in use writes no new marker, because its drive may not be mounted.
        if let Some(in_use) = &mut self.in_use
            && in_use.file.path == path
        {
            in_use.check_marker(&self.history).await?;
            return Ok(Some(SyncEvent::FolderChosen));
        }
        let (folder, now) = (FolderProvider::candidate(path), (self.clock)().to_utc());
        if asks != Asks::Later || self.in_use.is_some() {
            let found = Findings::of(&folder, &self.history, now).await?;
            let may_be_anothers = asks == Asks::UnlessOwn
                && !found.shares_a_game
                && !folder.list().await?.markers.is_empty();
            if found.other_history.is_some() || may_be_anothers {
                self.unconfirmed = Some((folder, found));
                return Ok(None);
            }
        }
        self.start_using(&folder, Membership::new(now)).await
    }

    async fn start_using(&mut self, folder: &FolderProvider, place: Membership) -> TaskResult {
        let file = FolderFile::new(folder, place).await?;
        file.save(self.data_folder()?)?;
        self.remove_index();
        self.in_use = Some(ChosenFolder::new(file, &self.history));
        Ok(Some(SyncEvent::FolderChosen))
    }

    async fn answer_before_choosing(&mut self, answer: Answer) -> TaskResult {
        let Some((shared, found)) = self.unconfirmed.take() else { return Ok(None) };
        // Without another history, the first sync names this one, once the folder has its marker.
        let mut place = match found.other_history {
            Some(_) => found.membership.clone(),
            None => Membership::new((self.clock)().to_utc()),
        };
        match answer {
            Answer::Merge => {
                found.other_history.iter().for_each(|other| place.merge(other));
                self.start_using(&shared, place).await
            }
            Answer::Cancel => Ok(None),
            Answer::NewPlayer { folder, .. } => {
                let place = place.for_new_player(&found.other_history.clone().unwrap_or_default());
                let given = give_to_new_player(&shared, place, folder).await;
                given.inspect_err(|_| self.unconfirmed = Some((shared, found)))
            }
        }
    }

    /// Unless the player merges, a history that is in the folder stays there beside the other.
    async fn answer_in_use(&mut self, answer: Answer, other: OtherHistory) -> TaskResult {
        let in_use = self.in_use.as_mut().ok_or(SyncError::NoFolderGiven)?;
        let (place, mut new_player) = (in_use.file.membership.get_or_insert_default(), None);
        match answer {
            Answer::Merge => place.merge(&other),
            Answer::Cancel => place.keep_apart(&other),
            Answer::NewPlayer { folder, .. } => {
                let theirs = place.for_new_player(&other);
                new_player = give_to_new_player(&in_use.provider, theirs, folder).await?;
                place.keep_apart(&other);
            }
        }
        in_use.other_history = None;
        let event = if place.has_joined() {
            self.save_state();
            Some(SyncEvent::FolderChosen)
        } else {
            self.stop()?
        };
        Ok(new_player.or(event))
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

    fn chosen(&mut self) -> Result<(&mut ChosenFolder, &History), SyncError> {
        Ok((self.in_use.as_mut().ok_or(SyncError::NoFolderGiven)?, &self.history))
    }
}

/// Makes `shared` the folder of the new player whose data folder is `data`.
async fn give_to_new_player(
    shared: &FolderProvider,
    place: Membership,
    data: PathBuf,
) -> TaskResult {
    FolderFile::new(shared, place).await?.save(&data)?;
    Ok(Some(SyncEvent::NewPlayerReady(data)))
}

#[async_trait]
impl Backend for FolderBackend {
    fn is_in_use(&self) -> bool {
        self.in_use.is_some()
    }

    async fn connect(&mut self) -> Result<Arc<dyn SyncProvider>, SyncError> {
        let (chosen, history) = self.chosen()?;
        chosen.check_marker(history).await?;
        Ok(chosen.provider.clone())
    }

    fn state(&mut self) -> Result<&mut SyncState, SyncError> {
        Ok(&mut self.chosen()?.0.file.state)
    }

    fn end_presumption(&mut self) {
        let place = self.in_use.as_mut().and_then(|in_use| in_use.file.membership.as_mut());
        place.into_iter().for_each(Membership::end_presumption);
    }

    async fn admit(&mut self, trigger: SyncTrigger) -> Result<Admission, SyncError> {
        let (chosen, history) = self.chosen()?;
        let has_joined = chosen.begin_sync(history, trigger.is_for_a_whole_sync()).await?;
        Ok(if has_joined { Admission::Always } else { Admission::WhileNoGames })
    }

    async fn after_exchange(&mut self, trigger: SyncTrigger) -> Result<(), SyncError> {
        self.chosen()?.0.end_sync(trigger.is_for_a_whole_sync()).await
    }

    fn save_state(&self) {
        if let Some((in_use, data)) = self.in_use.as_ref().zip(self.history.folder()) {
            in_use.file.save(data).ok();
        }
    }

    fn fill_status(&self, status: &mut SyncStatus) {
        let file = self.in_use.as_ref().map(|in_use| &in_use.file);
        status.folder.path = file.map(|file| file.path.clone());
        status.last_success = file.and_then(|file| file.state.last_success);
        let waiting = self.in_use.as_ref().filter(|in_use| in_use.other_history.is_some());
        let unconfirmed = self.unconfirmed.as_ref().map(|(folder, _)| folder);
        let asked = unconfirmed.or(waiting.map(|in_use| &*in_use.provider));
        status.question = asked.map(|folder| Question::Folder(folder.path.clone()));
    }

    async fn wait_for_change(&self) {
        match &self.in_use {
            Some(in_use) => in_use.provider.wait_for_change().await,
            None => future::pending().await,
        }
    }

    async fn run_folder_command(&mut self, command: FolderCommand) -> TaskResult {
        match command {
            FolderCommand::Choose { typed, has_other_players } => {
                let asks = if has_other_players { Asks::UnlessOwn } else { Asks::IfDifferent };
                self.choose(typed_path(&typed), asks).await
            }
            FolderCommand::Join(path) => {
                self.choose(absolute(&path, dirs::home_dir().as_deref()), Asks::Later).await
            }
            FolderCommand::Answer(answer) => {
                let other = self.in_use.as_ref().and_then(|in_use| in_use.other_history.clone());
                match other.filter(|_| self.unconfirmed.is_none()) {
                    Some(other) => self.answer_in_use(answer, other).await,
                    None => self.answer_before_choosing(answer).await,
                }
            }
            FolderCommand::Stop => self.stop(),
        }
    }
}
