//! The main thread's side of the data folder.

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
    time::Duration,
};

use chrono::{DateTime, FixedOffset};
use uuid::Uuid;

use crate::{
    Filter, Game, History, Notice, Offer, SavedTable, Settings, Update,
    disk::{Folder, SettingsFile, TableFile},
    game_line::GameLine,
    worker::{Command, Message, Outbox, Worker},
};

/// Gives the time now, with the local offset.
pub type Clock = Arc<dyn Fn() -> DateTime<FixedOffset> + Send + Sync>;

/// Called from the store's thread when [`Store::poll`] has something new.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// How long dropping a store waits for the disk.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// The usual data folder, if this system has a place for one.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("solitaire_quest"))
}

/// Another copy of the game holds the data folder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Ferrous Solitaire is already running with the data in {}", .0.display())]
pub struct AlreadyRunning(pub PathBuf);

/// A store, and what the first frame needs from it.
pub struct Opened {
    /// The store. Its first updates bring any notices, and the summary.
    pub store: Store,
    /// The settings.
    pub settings: Settings,
    /// The table to resume, unless there is none or its game is over.
    pub table: Option<SavedTable>,
}

/// The data folder. Only [`Store::flush`] and dropping it ever wait for the disk.
pub struct Store {
    commands: mpsc::Sender<Command>,
    folder: Option<PathBuf>,
    inbox: Mutex<Inbox>,
}

struct Inbox {
    messages: mpsc::Receiver<Message>,
    /// The settings as the game knows them.
    settings: Settings,
    changes_sent: u64,
}

impl Store {
    /// Locks the folder and reads the settings and the table, however long the history is.
    /// Any trouble but a second copy of the game becomes a [`Notice`].
    pub fn open(path: Option<PathBuf>, clock: Clock, wake: Wake) -> Result<Opened, AlreadyRunning> {
        let folder = path.clone().map(Folder::open).transpose()?;
        let settings = folder.as_ref().map(SettingsFile::peek).unwrap_or_default();
        let (table_file, table) = match &folder {
            Some(folder) => TableFile::open(folder, clock()),
            None => Default::default(),
        };

        let (commands, command_queue) = mpsc::channel();
        let (sender, messages) = mpsc::channel();
        let outbox = Outbox::new(sender.clone(), wake);
        let worker = Worker::new(folder, table_file, table.clone(), &settings, clock, outbox);
        let thread = thread::Builder::new().name("store".into());
        if let Err(cause) = thread.spawn(move || worker.run(&command_queue)) {
            let (path, cause) = (path.clone().unwrap_or_default(), cause.to_string());
            sender.send(Message::Update(Update::Notice(Notice::CannotSave { path, cause }))).ok();
        }

        let inbox = Mutex::new(Inbox { messages, settings: settings.clone(), changes_sent: 0 });
        let table = table.filter(|table| !table.current.is_over());
        Ok(Opened { store: Self { commands, folder: path, inbox }, settings, table })
    }

    /// Saves the table. If its game is over, that is recorded first, as by [`Store::game_ended`].
    pub fn save_table(&self, table: SavedTable) {
        self.send(Command::SaveTable(Box::new(table)));
    }

    /// Records a game with its [`Game::outcome`]; practice, and a game with no move, are ignored.
    /// However often a game is reported, it counts once. Report it before saving the table
    /// that replaces it, so that no crash can fall between the two.
    pub fn game_ended(&self, game: &Game) {
        self.send(Command::GameEnded(Box::new(game.clone())));
    }

    /// Saves whatever differs from the settings last given to, or taken from, this store.
    pub fn save_settings(&self, settings: &Settings) {
        let mut inbox = self.inbox.lock().unwrap_or_else(PoisonError::into_inner);
        let before = std::mem::replace(&mut inbox.settings, settings.clone()).values();
        let mut changes = settings.values();
        changes.retain(|key, value| before.get(key) != Some(value));
        if !changes.is_empty() {
            inbox.changes_sent += 1;
            self.send(Command::ChangeSettings(changes));
        }
    }

    /// Hides all games so far from the statistics. XP and achievements stay.
    pub fn reset_statistics(&self) {
        self.send(Command::Reset);
    }

    /// Asks for one page, from 0, of all finished games. It comes as [`Update::Games`].
    pub fn list_games(&self, filter: Filter, page: usize, page_size: NonZeroUsize) {
        self.send(Command::Run(Box::new(move |worker| worker.list_games(filter, page, page_size))));
    }

    /// Asks for the moves of a [`crate::RecentGame::record`]. They come as [`Update::Replay`].
    pub fn load_replay(&self, record: Uuid) {
        self.send(Command::Run(Box::new(move |worker| worker.load_replay(record))));
    }

    /// Accepts an offer, and returns the game to put on the table in place of `current`.
    /// Do not report `current` as ended: it is no loss, and is kept as an offer of its own.
    pub fn take_over(&self, offer: &Offer, current: &Game) -> Game {
        let handovers = offer.game.handovers.saturating_add(1);
        let taken = Game { handovers, ..offer.game.clone() };
        if current.id != taken.id {
            self.history().offer(current);
        }
        self.send(Command::Offer(GameLine::new(&taken)));
        taken
    }

    /// The updates since the last call, oldest first.
    pub fn poll(&self) -> Vec<Update> {
        let mut inbox = self.inbox.lock().unwrap_or_else(PoisonError::into_inner);
        let Inbox { messages, settings: known, changes_sent } = &mut *inbox;
        let updates = messages.try_iter().filter_map(|message| match message {
            Message::Update(update) => Some(update),
            // Settings from before the player's latest change would undo it; newer ones follow.
            Message::Settings { settings, changes_seen } => {
                (changes_seen == *changes_sent && settings != *known).then(|| {
                    known.clone_from(&settings);
                    Update::Settings(settings)
                })
            }
        });
        updates.collect()
    }

    /// Waits, for `timeout` at most, until all commands so far are done and their updates are
    /// ready to poll. Returns whether everything is on disk.
    pub fn flush(&self, timeout: Duration) -> bool {
        let (reply, answer) = mpsc::channel();
        self.send(Command::Flush(reply));
        answer.recv_timeout(timeout).unwrap_or(false)
    }

    /// A handle on the records, for another thread to sync them.
    pub fn history(&self) -> History {
        History::new(self.commands.clone(), self.folder.clone())
    }

    fn send(&self, command: Command) {
        // This fails only if the thread never started, which the player has been told.
        self.commands.send(command).ok();
    }
}

impl Drop for Store {
    /// Saves what is left and frees the folder.
    fn drop(&mut self) {
        let (reply, closed) = mpsc::channel();
        self.send(Command::Close(reply));
        closed.recv_timeout(CLOSING_TIME).ok();
    }
}
