//! Sync through a shared folder. The server's tests run seeded histories through one too.

mod choosing;
mod files;
mod joining;
mod mending;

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
        let game = home.start();
        Self { client: client_of(&game, home), game }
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

fn client_of(game: &Running, home: &Home) -> SyncClient {
    let tokens = Arc::new(FileTokenStore::new(home.path()));
    SyncClient::new(game.store.history(), tokens, game.clock.clone(), Arc::new(|| ()))
}

fn fixture(name: &str) -> Home {
    Home::with(&files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)))
}

fn homes<const COUNT: usize>() -> [Home; COUNT] {
    [(); COUNT].map(|()| Home::new())
}

/// Gives each of two copies of a folder the files that only the other has.
fn carry(here: &Home, there: &Home) {
    for (from, to) in [(here, there), (there, here)] {
        let lacked = from.files().into_iter().filter(|(name, _)| !to.path().join(name).exists());
        lacked.for_each(|(name, bytes)| to.write(&name, bytes));
    }
}

/// Makes `shared` the folder of `home`, as release 0.5.0 did.
fn choose_as_before_labels(home: &Home, shared: &Home) {
    let marker = shared.files().into_keys().find(|name| name.contains("marker"));
    let choice = serde_json::json!({
        "format": 1, "path": shared.path(), "marker": marker,
        "last_success": null, "cursor": null, "settled": 0, "refused": {},
    });
    home.write("sync-folder.json", choice.to_string());
}

/// Changes a file in such a way that only reading it would tell.
fn change_unseen(path: &Path, change: impl Fn(String) -> String) {
    let modified = path.metadata().unwrap().modified().unwrap();
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
    fs::File::options().write(true).open(path).unwrap().set_modified(modified).unwrap();
}
