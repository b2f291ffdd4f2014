//! The games that `game_state.json` is to hold, shared by the game and the store's two threads.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    mpsc::{self, Receiver, Sender},
};

use solitaire_core::session::{EndedGame, Session};

/// What the thread that saves the session is asked to do.
pub enum SaverCommand {
    /// The games have changed.
    Save,
    /// Save, and say whether that worked.
    Flush(Sender<bool>),
    /// The sender is dropped once the folder is free.
    Close(Sender<()>),
}

/// The games at one moment.
#[derive(Clone, Default)]
pub struct GamesToSave {
    /// `None` until the game has saved one.
    pub session: Option<Arc<Session>>,
    /// How many recovered sessions the game had been handed when it saved this one.
    pub includes_recovered: u64,
    /// Games that have ended and are not yet safe in the history.
    pub unrecorded: Vec<Arc<EndedGame>>,
}

/// A shared handle on the games. Each change wakes the thread that saves the session.
#[derive(Clone)]
pub struct LatestGames {
    games: Arc<Mutex<GamesToSave>>,
    saver: Sender<SaverCommand>,
}

impl LatestGames {
    pub fn new() -> (Self, Receiver<SaverCommand>) {
        let (saver, commands) = mpsc::channel();
        (Self { games: Arc::default(), saver }, commands)
    }

    pub fn snapshot(&self) -> GamesToSave {
        self.lock().clone()
    }

    pub fn set_session(&self, session: Arc<Session>, includes_recovered: u64) {
        self.change(|games| {
            (games.session, games.includes_recovered) = (Some(session), includes_recovered);
        });
    }

    pub fn add_unrecorded(&self, ended: Arc<EndedGame>) {
        self.change(|games| games.unrecorded.push(ended));
    }

    /// Drops the oldest `count` unrecorded games, which are now in the history.
    pub fn mark_recorded(&self, count: usize) {
        self.change(|games| drop(games.unrecorded.drain(..count.min(games.unrecorded.len()))));
    }

    pub fn tell_saver(&self, command: SaverCommand) {
        // With no folder there is no such thread, and the store reports one that has stopped.
        self.saver.send(command).ok();
    }

    fn change(&self, change: impl FnOnce(&mut GamesToSave)) {
        change(&mut self.lock());
        self.tell_saver(SaverCommand::Save);
    }

    fn lock(&self) -> MutexGuard<'_, GamesToSave> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
