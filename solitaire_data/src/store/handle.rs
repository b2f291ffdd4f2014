//! The main thread's side of the data folder.

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    time::{Duration, Instant},
};

use solitaire_core::{
    PuzzleOutcome, PuzzleSource, Variant,
    session::{EndedGame, Session},
};
use uuid::Uuid;

use super::{
    clock::Clock,
    csv_export,
    export::FolderExport,
    history::History,
    history_command::HistoryCommand,
    history_worker::HistoryWorker,
    inbox::Inbox,
    latest_games::{LatestGames, SaverCommand},
    outbox::Outbox,
    reviews::{requester::ReviewRequester, worker::ReviewWorker},
    session_saver::SessionSaver,
    update::Update,
};
use crate::{
    disk::{
        error::AlreadyRunning,
        folder::{Folder, LOCK},
        notice::SaveFailure,
        session_files::{self, SessionFiles},
        settings_file::SettingsFile,
    },
    settings::all::Settings,
    threads::{ThreadJob, Threads, Wake},
    totals::{filter::Filter, own_games::OwnGames},
};

/// How long dropping a store waits for the disk.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// The usual data folder, if this system has a place for one.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("solitaire_quest"))
}

/// Whether `folder` is yet to be made, or was made by a launch that failed before it dealt a game.
pub fn is_new_folder(folder: &std::path::Path) -> bool {
    !folder.exists() || (folder.join(LOCK).exists() && !folder.join(session_files::MAIN).exists())
}

/// A folder to suggest to [`Store::save_elsewhere`]: the user's home.
pub fn suggested_elsewhere() -> Option<PathBuf> {
    dirs::home_dir()
}

/// A store, and what the first frame needs from it.
pub struct Opened {
    /// The store. Its first updates bring any notices, and the summary.
    pub store: Store,
    /// The settings.
    pub settings: Settings,
    /// The saved sessions, the latest first. There are two if one could not be read for a while.
    /// The first session that is saved must include them all.
    pub sessions: Vec<Session>,
}

/// The data folder. One thread saves the unfinished games, so that they never wait for the other,
/// which keeps the history and the settings. Only the calls that take a timeout wait for either.
pub struct Store {
    commands: mpsc::Sender<HistoryCommand>,
    latest: LatestGames,
    folder: Option<PathBuf>,
    is_locked: bool,
    inbox: Mutex<Inbox>,
    reviews: Mutex<ReviewRequester>,
    /// For the answers of work that runs on neither thread.
    outbox: Outbox,
    threads: Threads,
    clock: Clock,
}

impl Store {
    /// Locks the folder and reads the settings and the unfinished games, however long the history
    /// is. Any trouble but a second copy of the game becomes a [`crate::Notice`].
    pub fn open(path: Option<PathBuf>, clock: Clock, wake: Wake) -> Result<Opened, AlreadyRunning> {
        Ok(Self::open_in(path.map(Folder::open).transpose()?, clock, wake))
    }

    /// As [`Store::open`], in a folder that has been locked.
    pub(crate) fn open_in(folder: Option<Folder>, clock: Clock, wake: Wake) -> Opened {
        let path = folder.as_ref().map(|folder| folder.path().to_owned());
        let mut files = folder.as_ref().map(|folder| SessionFiles::open(folder, clock()));
        // These come second, as some are for the rules that the unfinished games carry.
        let settings = folder.as_ref().map(SettingsFile::load).unwrap_or_default();
        let found =
            files.as_mut().map(|files| std::mem::take(&mut files.found)).unwrap_or_default();
        let sessions: Vec<Session> =
            found.iter().filter_map(|found| found.session.clone()).collect();

        let (commands, command_queue) = mpsc::channel();
        let (latest, saver_queue) = LatestGames::new();
        let (sender, messages) = mpsc::channel();
        let (outbox, threads) = (Outbox::new(sender, wake.clone()), Threads::new(wake));
        let history = History::new(commands.clone(), path.clone(), threads.clone());
        let review_worker = ReviewWorker::new(folder.clone(), history, outbox.clone());
        let store = Self {
            commands,
            latest: latest.clone(),
            folder: path,
            is_locked: folder.as_ref().is_some_and(Folder::is_locked),
            inbox: Mutex::new(Inbox::new(messages, settings.clone())),
            reviews: Mutex::new(ReviewRequester::new(review_worker)),
            outbox,
            threads,
            clock: clock.clone(),
        };
        found.into_iter().flat_map(|found| found.unrecorded).for_each(|ended| store.record(ended));
        // A kill can leave a game both given up and on the table. It is then still in play.
        if let Some(session) = sessions.first() {
            store.send(HistoryCommand::FollowSession(Arc::new(session.clone())));
        }

        if let Some((folder, files)) = folder.clone().zip(files) {
            let saver = SessionSaver::new(
                folder,
                files,
                latest.clone(),
                clock.clone(),
                store.outbox.clone(),
            );
            store.threads.spawn(ThreadJob::Saving, move || saver.run(&saver_queue));
        }
        let at_start = sessions.clone();
        let worker = HistoryWorker::new(folder, latest, &settings, clock, store.outbox.clone());
        store.threads.spawn(ThreadJob::History, move || worker.run(at_start, &command_queue));
        Opened { store, settings, sessions }
    }

    /// Saves the unfinished games. [`Store::record`] those that have ended first.
    pub fn save_session(&self, session: Session) {
        let session = Arc::new(session);
        self.latest.set_session(session.clone(), self.inbox().sessions_recovered);
        self.send(HistoryCommand::FollowSession(session));
    }

    /// Adds a game to the history. However often a game is reported, it counts once.
    pub fn record(&self, ended: EndedGame) {
        let ended = Arc::new(ended);
        self.latest.add_unrecorded(ended.clone());
        self.send(HistoryCommand::RecordGame(ended));
    }

    /// Adds what came of a puzzle to the history.
    pub fn record_puzzle(&self, source: PuzzleSource, outcome: PuzzleOutcome) {
        self.send(HistoryCommand::RecordPuzzle(source, outcome));
    }

    /// Saves whatever differs from the settings last given to, or taken from, this store.
    pub fn save_settings(&self, settings: &Settings) {
        if let Some(changes) = self.inbox().note_settings(settings) {
            self.send(HistoryCommand::ChangeSettings(changes));
        }
    }

    /// Saves the rules of `variant` as a game of the player's own, in place of any that is
    /// [so named](OwnGames::named). It returns the [name](OwnGames::tidy_name), or saves nothing.
    pub fn save_own_game(&self, typed: &str, variant: Variant) -> Option<String> {
        let name = OwnGames::tidy_name(typed)?;
        self.send(HistoryCommand::OwnGames(Some((name.clone(), Some(variant)))));
        Some(name)
    }

    /// Removes the game with this name, on every device. What was played of it stays.
    pub fn remove_own_game(&self, name: &str) {
        self.send(HistoryCommand::OwnGames(Some((name.into(), None))));
    }

    /// Reads the folder `games` again. Any change shows in [`crate::Summary::own_games`].
    pub fn look_at_own_games(&self) {
        self.send(HistoryCommand::OwnGames(None));
    }

    /// Hides all games so far from the statistics. XP and achievements stay.
    pub fn reset_statistics(&self) {
        self.send(HistoryCommand::ResetStatistics);
    }

    /// Asks for one page, from 0, of all finished games. It comes as [`Update::Games`].
    pub fn list_games(&self, filter: Filter, page: usize, page_size: NonZeroUsize) {
        self.send(HistoryCommand::ListGames { filter, page, page_size });
    }

    /// Asks for the moves of a [`crate::GameRecord::record`]. They come as [`Update::Replay`].
    pub fn load_replay(&self, record: Uuid) {
        self.send(HistoryCommand::LoadReplay(record));
    }

    /// Reviews the latest games under `filter`, or of every game, on a thread of its own. What is
    /// known comes at once as [`Update::Reviews`]. New totals follow as the rest are reviewed, newest
    /// first, and whenever the games change. Each call cancels the one before.
    pub fn review_games(&self, filter: Option<Filter>) {
        let request = self.reviews().request(filter, &self.threads);
        self.send(HistoryCommand::ReviewGames(request));
    }

    /// Cancels [`Store::review_games`].
    pub fn stop_reviewing(&self) {
        self.reviews().cancel();
    }

    /// Writes a whole data folder, with all that is unsaved, inside the folder named by `typed`.
    /// It needs neither of the store's threads. The answer comes as [`Update::SavedElsewhere`].
    pub fn save_elsewhere(&self, typed: &str) {
        let export = FolderExport {
            from: self.folder.clone(),
            games: self.latest.snapshot(),
            settings: self.inbox().settings.clone(),
            now: (self.clock)(),
        };
        let typed = typed.to_owned();
        self.answer_later(move || Update::SavedElsewhere(export.write_inside(&typed)));
    }

    /// Writes every finished game to a new CSV file, which `typed` names or is the folder for. No
    /// file is overwritten. The system's `locale` decides between commas and semicolons. The answer
    /// comes as [`Update::Exported`].
    pub fn export_games(&self, typed: &str, locale: &str) {
        let (history, today) = (self.history(), (self.clock)().date_naive());
        let (typed, locale) = (typed.to_owned(), locale.to_owned());
        self.answer_later(move || {
            Update::Exported(csv_export::export(&history, &typed, &locale, today))
        });
    }

    /// The updates since the last call, oldest first.
    pub fn poll(&self) -> Vec<Update> {
        let (updates, unrecorded) = self.inbox().take(self.unreported_failure());
        unrecorded.into_iter().for_each(|ended| self.record(ended));
        updates
    }

    /// Why something is not on disk, as of the last [`Store::poll`]; `None` if all is well.
    pub fn save_failure(&self) -> Option<SaveFailure> {
        self.inbox().failure.clone()
    }

    /// Waits, for `timeout` at most, until all commands so far are done and their updates are
    /// ready to poll. Returns whether everything is on disk.
    pub fn flush(&self, timeout: Duration) -> bool {
        let start = Instant::now();
        let (reply, answer) = mpsc::channel();
        self.send(HistoryCommand::Flush(reply));
        let history_is_saved = answer.recv_timeout(timeout).unwrap_or(false);
        self.flush_session(timeout.saturating_sub(start.elapsed())) && history_is_saved
    }

    /// As [`Store::flush`], but it does not wait for a long history to be read. Games that ended
    /// meanwhile are saved with the session, and recorded at the next start if need be.
    pub fn is_safe_to_quit(&self, timeout: Duration) -> bool {
        let is_loading = self.inbox().is_loading && self.save_failure().is_none();
        let is_safe = if is_loading { self.flush_session(timeout) } else { self.flush(timeout) };
        self.inbox().is_stalled = !is_safe;
        is_safe
    }

    /// Whether a lock keeps other copies of the game out. Some filesystems have none.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Starts background threads, and lists those that have stopped, the store's among them.
    pub fn threads(&self) -> &Threads {
        &self.threads
    }

    /// A handle on the records, for another thread to sync them.
    pub fn history(&self) -> History {
        History::new(self.commands.clone(), self.folder.clone(), self.threads.clone())
    }

    /// Does `work` on a thread of its own, and sends its answer.
    fn answer_later(&self, work: impl FnOnce() -> Update + Send + 'static) {
        let outbox = self.outbox.clone();
        self.threads.spawn(ThreadJob::Saving, move || outbox.send_now(work()));
    }

    fn flush_session(&self, timeout: Duration) -> bool {
        let (reply, answer) = mpsc::channel();
        self.latest.tell_saver(SaverCommand::Flush(reply));
        answer.recv_timeout(timeout).unwrap_or(false)
    }

    /// The failures that no thread is there to report.
    fn unreported_failure(&self) -> Option<SaveFailure> {
        let mut stopped = self.threads.stopped().into_iter();
        let stopped =
            stopped.find(|thread| matches!(thread.job, ThreadJob::Saving | ThreadJob::History));
        let stopped = stopped.map(|thread| SaveFailure::Stopped(thread.cause));
        stopped.or(self.folder.is_none().then_some(SaveFailure::NoFolder))
    }

    fn inbox(&self) -> MutexGuard<'_, Inbox> {
        self.inbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn reviews(&self) -> MutexGuard<'_, ReviewRequester> {
        self.reviews.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send(&self, command: HistoryCommand) {
        // This fails only if the thread has stopped, which `save_failure` reports.
        self.commands.send(command).ok();
    }
}

impl Drop for Store {
    /// Saves what is left and frees the folder.
    fn drop(&mut self) {
        self.stop_reviewing();
        let (reply, closed) = mpsc::channel();
        self.send(HistoryCommand::Close(reply));
        closed.recv_timeout(CLOSING_TIME).ok();
        let (reply, closed) = mpsc::channel();
        self.latest.tell_saver(SaverCommand::Close(reply));
        closed.recv_timeout(CLOSING_TIME).ok();
        // This comes last, so that saving never waits for the solver to stop.
        self.reviews().close(CLOSING_TIME);
    }
}
