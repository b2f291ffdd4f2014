//! Sync through a shared folder. The server's tests run seeded histories through one too.

mod choosing;
mod files;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use solitaire_data::sync::{FileTokenStore, SyncClient, SyncError, SyncEvent};

use crate::harness::*;

const PATIENCE: Duration = Duration::from_secs(120);

/// The game with its sync client.
struct Device {
    client: SyncClient,
    game: Running,
}

impl Device {
    fn start(home: &Home) -> Self {
        let (game, tokens) = (home.start(), Arc::new(FileTokenStore::new(home.path())));
        let client =
            SyncClient::new(game.store.history(), tokens, game.clock.clone(), Arc::new(|| ()));
        Self { client, game }
    }

    /// Starts, loses this many games, and syncs through `shared`.
    fn sharing(home: &Home, games: usize, shared: &Path) -> Self {
        let mut device = Self::start(home);
        device.lose(games);
        device.client.join_folder(shared);
        device.outcome().unwrap();
        device
    }

    fn lose(&mut self, games: usize) {
        self.game.finish((0..games).map(|_| begun()));
    }

    fn lose_and_sync_each(&mut self, games: usize) {
        for _ in 0..games {
            self.lose(1);
            self.sync().unwrap();
        }
    }

    /// Waits for all that was asked, and returns the last thing that happened.
    fn outcome(&self) -> Result<Option<SyncEvent>, SyncError> {
        assert!(self.client.wait_until_idle(PATIENCE));
        match self.client.poll().pop() {
            Some(SyncEvent::Failed(failure)) => Err(failure.error),
            event => Ok(event),
        }
    }

    fn sync(&self) -> Result<(), SyncError> {
        self.client.sync_now();
        self.outcome().map(drop)
    }

    fn games(&mut self) -> u64 {
        self.game.settle();
        self.game.stats().games_played
    }
}

/// How many games a new device gets from `shared`.
fn games_in(shared: &Path) -> u64 {
    Device::sharing(&Home::new(), 0, shared).games()
}

fn files_ending(shared: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(shared).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}
