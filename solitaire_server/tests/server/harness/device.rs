//! The game without its window: a real store and a real sync client.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use chrono::{DateTime, TimeDelta};
use solitaire_core::Rules;
use solitaire_core::session::{EndedGame, Game, Session};
use solitaire_data::sync::{Answer, FileTokenStore, Question, SyncClient, SyncError, SyncEvent};
use solitaire_data::{Clock, Settings, Store, Summary, Update, Wake};
use solitaire_sync::Record;
use tempfile::TempDir;
use uuid::Uuid;

use super::{PASSWORD, PATIENCE, Storage};

const WINNABLE_DEAL: &str = "1";
const WINNING_MOVES: &str = "\
    6f 7f + + wf + + + + + + + + wf + + + + + + + + + + + + + wf 5f 4f 3f 71 72 7f 65 6f 6f + + \
    + wf + + + wf 6f 6f + + wf + + + + + + + + + + wf 7f + + + + + wf + + wf + + + + + + + + + + \
    + wf + + + wf 7f 56 54 27 2f 42 72 47 46 54 + + + + + w6 36 3f + wf + + + wf wf + + wf + + \
    wf + + wf + + wf 2f 5f + + + wf 6f 2f 1f 6f wf wf 2f + wf + wf 1f 6f 2f 2f 6f 4f 6f 7f";

pub struct Device {
    pub client: SyncClient,
    pub store: Store,
    pub settings: Settings,
    summary: Option<Arc<Summary>>,
    pub clock: Clock,
    folder: TempDir,
}

pub fn game_in_progress(moves: &str) -> Game {
    let id = Uuid::from_u128(rand::random());
    let mut game = Game::new(id, WINNABLE_DEAL.parse().unwrap(), Rules::default());
    game.state.play_text(moves).unwrap();
    game
}

impl Device {
    pub fn new() -> Self {
        Self::in_year(2027)
    }

    pub fn in_year(year: u32) -> Self {
        let start: DateTime<_> = format!("{year}-01-04T12:00:00+01:00").parse().unwrap();
        let ticks = AtomicI64::new(0);
        let now = move || start + TimeDelta::seconds(ticks.fetch_add(1, Ordering::Relaxed));
        Self::open(TempDir::new().unwrap(), Arc::new(now))
    }

    /// A new device that has created the account Ada, and synced.
    pub fn registered(url: &str) -> Self {
        let device = Self::new();
        device.client.create_account(url, "Ada", PASSWORD, "");
        device.outcome().unwrap();
        device
    }

    /// This device, signed in as Ada and synced.
    pub fn signed_in(self, url: &str) -> Self {
        self.client.sign_in(url, "Ada", PASSWORD);
        self.outcome().unwrap();
        self
    }

    /// This device, syncing through `folder` and synced.
    pub fn sharing(self, folder: &Path) -> Self {
        self.client.join_folder(folder);
        self.outcome().unwrap();
        self
    }

    /// Waits for all that was asked, which must end in a question.
    #[track_caller]
    pub fn question(&self) -> Question {
        assert!(self.client.wait_until_idle(PATIENCE));
        self.client.status().question.unwrap()
    }

    /// Answers the question with a new player, and opens that player.
    pub fn new_player(&self) -> Self {
        let home = TempDir::new().unwrap();
        let (folder, token_store) =
            (home.path().into(), Arc::new(FileTokenStore::new(home.path())));
        self.client.answer(Answer::NewPlayer { folder, token_store });
        assert_eq!(self.outcome(), Ok(SyncEvent::NewPlayerReady(home.path().into())));
        Self::open(home, self.clock.clone())
    }

    fn open(folder: TempDir, clock: Clock) -> Self {
        let wake: Wake = Arc::new(|| ());
        let opened = Store::open(Some(folder.path().into()), clock.clone(), wake.clone()).unwrap();
        let token_store = Arc::new(FileTokenStore::new(folder.path()));
        let client = SyncClient::new(opened.store.history(), token_store, clock.clone(), wake);
        Self {
            client,
            store: opened.store,
            settings: opened.settings,
            summary: None,
            clock,
            folder,
        }
    }

    /// Ends without a last sync, lets `meanwhile` at the folder, and starts again.
    pub fn restart(self, meanwhile: impl FnOnce()) -> Self {
        drop((self.client, self.store));
        meanwhile();
        Self::open(self.folder, self.clock)
    }

    /// Another device, started on a copy of this one's folder.
    pub fn copy(&self) -> Self {
        assert!(self.store.flush(PATIENCE));
        let folder = TempDir::new().unwrap();
        for entry in fs::read_dir(self.folder.path()).unwrap().flatten() {
            // A temporary file may be gone by now.
            fs::copy(entry.path(), folder.path().join(entry.file_name())).ok();
        }
        Self::open(folder, self.clock.clone())
    }

    /// Starts again with an access and a refresh token that are older by these `days`.
    pub fn after_days(self, days: [u64; 2], storage: &Storage) -> Self {
        let file = self.file("sync-tokens.json");
        self.restart(|| {
            let mut secret: serde_json::Value =
                serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
            for (token, days) in ["access_token", "refresh_token"].into_iter().zip(days) {
                secret[token] = storage.aged(secret[token].as_str().unwrap(), days).into();
            }
            fs::write(&file, secret.to_string()).unwrap();
        })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn lose(&self, games: usize) {
        (0..games).for_each(|_| self.end(game_in_progress("+")));
    }

    pub fn win(&self) {
        self.end(Self::won_game());
    }

    pub fn won_game() -> Game {
        game_in_progress(WINNING_MOVES)
    }

    pub fn end(&self, game: Game) {
        self.store.record(EndedGame { game, at: (self.clock)() });
    }

    pub fn lay(&self, game: &Game) {
        self.store.save_session(Session::new(game.clone(), Vec::new()));
    }

    /// Waits for all that was asked, and returns the last thing that happened.
    #[track_caller]
    pub fn outcome(&self) -> Result<SyncEvent, SyncError> {
        assert!(self.client.wait_until_idle(PATIENCE));
        match self.client.poll().pop().unwrap() {
            SyncEvent::Failed(failure) => Err(failure.error),
            event => Ok(event),
        }
    }

    /// Returns how many records were pulled and pushed.
    #[track_caller]
    pub fn sync(&self) -> Result<(u64, u64), SyncError> {
        self.client.sync_now();
        match self.outcome()? {
            SyncEvent::Synced { pulled, pushed } => Ok((pulled, pushed)),
            event => panic!("{event:?}"),
        }
    }

    /// What the screens would show. This also brings `settings` up to date.
    pub fn summary(&mut self) -> Arc<Summary> {
        assert!(self.store.flush(PATIENCE));
        for update in self.store.poll() {
            match update {
                Update::Summary(summary) => self.summary = Some(summary),
                Update::Settings(settings) => self.settings = settings,
                _ => {}
            }
        }
        self.summary.clone().unwrap()
    }

    pub fn games(&mut self) -> u64 {
        self.summary().stats().games_played
    }

    /// The whole history, by id.
    pub fn records(&self) -> Vec<Record> {
        let history = self.store.history();
        let mut ids = history.ids(0).unwrap();
        ids.sort();
        history.records(&ids).unwrap()
    }
}
