//! The thread that owns the history and the settings. It turns commands into records, saves them,
//! and then reports to the game.

mod copies;
mod games_here;
mod history_saver;
mod offers;
mod open_history;
mod own_games_saver;
mod recorder;
mod settings_saver;
mod snapshots;

use std::{
    slice,
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    time::Duration,
};

use solitaire_core::{
    DealNumber, PuzzleOutcome, PuzzleSource, Variant,
    session::{EndedGame, Session},
};
use solitaire_sync::Record;

use self::{
    games_here::GamesHere,
    history_saver::HistorySaver,
    offers::Offers,
    open_history::OpenHistory,
    own_games_saver::OwnGamesSaver,
    recorder::Recorder,
    settings_saver::{FolderAccess, SettingsSaver},
};
use crate::{
    disk::{error::DiskError, folder::Folder, history_file::HistoryFile},
    settings::all::Settings,
    store::{
        clock::Clock,
        error::HistoryError,
        history_command::HistoryCommand,
        latest_games::LatestGames,
        outbox::Outbox,
        past_games::{GamePage, load_replay},
        retry::RETRY,
        reviews::lister::ReviewLister,
        update::Update,
    },
    totals::summary::Summary,
};

/// The most commands taken between saves, so that a flood of them cannot put off saving for ever.
const MAX_BATCH: usize = 1024;

/// Hands each command to the part that does it, and runs the steps of a save in order.
pub struct HistoryWorker {
    history: OpenHistory,
    recorder: Recorder,
    offers: Offers,
    settings: SettingsSaver,
    own_games: OwnGamesSaver,
    /// `None` if there is no data folder.
    saver: Option<HistorySaver>,
    /// Changes whose records depend on the history, in order, until it has been read.
    deferred: Vec<Change>,
    /// Whether only part of a download has arrived.
    is_downloading: bool,
    last_summary: Option<Arc<Summary>>,
    /// `None` until the game asks for games to be reviewed.
    reviews: Option<ReviewLister>,
    clock: Clock,
    outbox: Outbox,
}

enum Change {
    EndGame(Arc<EndedGame>),
    EndPuzzle(PuzzleSource, PuzzleOutcome),
    Help((Variant, DealNumber)),
    ResetStatistics,
}

impl HistoryWorker {
    pub fn new(
        folder: Option<Folder>,
        latest: LatestGames,
        settings: &Settings,
        clock: Clock,
        outbox: Outbox,
    ) -> Self {
        Self {
            history: OpenHistory::new(folder.as_ref()),
            recorder: Recorder::new(latest, clock.clone()),
            offers: Offers::new(clock.clone()),
            settings: SettingsSaver::new(settings.clone(), clock.clone()),
            own_games: OwnGamesSaver::new(clock.clone()),
            saver: folder.map(HistorySaver::new),
            deferred: Vec::new(),
            is_downloading: false,
            last_summary: None,
            reviews: None,
            clock,
            outbox,
        }
    }

    /// Works until the store is dropped, asleep whenever all is saved.
    pub fn run(mut self, sessions: Vec<Session>, commands: &Receiver<HistoryCommand>) {
        self.offers.here = GamesHere::of(&sessions);
        drop(sessions);
        let closed = 'open: loop {
            self.save_and_report();
            let first = match commands.recv_timeout(self.time_to_next_try()) {
                Err(RecvTimeoutError::Disconnected) => break None,
                received => received.ok(),
            };
            for command in first.into_iter().chain(commands.try_iter().take(MAX_BATCH)) {
                if let Some(closed) = self.handle(command) {
                    break 'open Some(closed);
                }
            }
        };
        self.save_and_report();
        // The folder must be unlocked before the store hears that it is.
        drop(self);
        drop(closed);
    }

    /// Does a command. If that is to close, it returns the sender that the store waits on.
    fn handle(&mut self, command: HistoryCommand) -> Option<Sender<()>> {
        match command {
            HistoryCommand::FollowSession(session) => {
                let here = GamesHere::of(slice::from_ref(&session));
                let helped = here.unshown_help_since(&self.offers.here);
                self.offers.here = here;
                helped.into_iter().for_each(|deal| self.apply(Change::Help(deal)));
            }
            HistoryCommand::RecordGame(ended) => self.apply(Change::EndGame(ended)),
            HistoryCommand::RecordPuzzle(source, outcome) => {
                self.apply(Change::EndPuzzle(source, outcome));
            }
            HistoryCommand::ChangeSettings(changes) => self.settings.change(changes),
            HistoryCommand::OwnGames(change) => self.own_games.request(change),
            HistoryCommand::ResetStatistics => self.apply(Change::ResetStatistics),
            HistoryCommand::SetPublished { provider, publications } => {
                self.offers.copies.set_published(provider, &publications);
            }
            HistoryCommand::Publication { provider, own, reply } => {
                let is_read = self.current().map(drop);
                let publication = |()| self.offers.publication(provider, &own, &self.history);
                reply.send(is_read.map(publication)).ok();
            }
            HistoryCommand::HasGames(reply) => {
                reply.send(self.current().map(|history| history.fold.has_games())).ok();
            }
            HistoryCommand::GameRecords(reply) => {
                reply.send(self.current().map(|history| history.fold.game_records())).ok();
            }
            HistoryCommand::ListGames { filter, page, page_size } => {
                let page = GamePage::new(&self.history.fold, filter, page, page_size);
                self.outbox.hold(Update::Games(page));
            }
            HistoryCommand::LoadReplay(record) => {
                let game = load_replay(&self.history.file, record).map(Box::new);
                self.outbox.hold(Update::Replay { record, game });
            }
            HistoryCommand::ReviewGames(request) => self.reviews = Some(ReviewLister::new(request)),
            HistoryCommand::Find { id, reply } => {
                reply.send(self.history.file.find(id).map_err(HistoryError::from)).ok();
            }
            HistoryCommand::CountAndDigest(reply) => {
                reply.send(self.current_file().map(HistoryFile::count_and_digest)).ok();
            }
            HistoryCommand::IsSaved(reply) => {
                reply.send(self.current_file().map(HistoryFile::is_saved)).ok();
            }
            HistoryCommand::Ids { skip, reply } => {
                reply.send(self.current_file().map(|file| file.ids(skip))).ok();
            }
            HistoryCommand::Records { ids, reply } => {
                reply.send(self.current_file().and_then(|file| Ok(file.read(&ids)?))).ok();
            }
            HistoryCommand::FirstDailyWins { since, reply } => {
                let fold = self.current().map(|history| &history.fold);
                reply.send(fold.map(|fold| fold.results.first_daily_wins(since).collect())).ok();
            }
            HistoryCommand::GamesInOrder(reply) => {
                let games = self.current().map(|history| history.fold.games_in_order());
                reply.send(games.map(|games| games.iter().map(|game| game.record).collect())).ok();
            }
            HistoryCommand::Unlocked(reply) => {
                reply.send(Ok(self.history.fold.unlocks.keys().copied().collect())).ok();
            }
            HistoryCommand::Append { records, is_last, reply } => {
                reply.send(self.append(records, is_last)).ok();
            }
            HistoryCommand::Flush(reply) => {
                reply.send(self.save_and_report()).ok();
            }
            HistoryCommand::Close(closed) => return Some(closed),
        }
        None
    }

    fn time_to_next_try(&self) -> Duration {
        let is_due = self.settings.is_due() || self.history.snapshots_are_due;
        match &self.saver {
            Some(saver) if is_due || saver.failure().is_some() => RETRY,
            _ => Duration::MAX,
        }
    }

    fn has_loaded(&self) -> bool {
        self.saver.as_ref().is_none_or(HistorySaver::has_loaded)
    }

    /// Bringing a game back takes its loss out of the totals, and leaving it puts it back.
    fn note_games_in_play(&mut self) {
        let in_play = self.offers.games_in_play(&self.history);
        self.history.set_games_in_play(&in_play);
    }

    fn apply(&mut self, change: Change) {
        match change {
            _ if !self.has_loaded() => self.deferred.push(change),
            Change::EndGame(ended) => {
                // A loss that has been brought back must not break the streak that this game reaches.
                self.note_games_in_play();
                self.recorder.end_game(&ended, &mut self.history, &mut self.outbox);
                self.offers.here.remove(ended.game.id);
            }
            Change::EndPuzzle(source, outcome) => {
                self.recorder.end_puzzle(source, outcome, &mut self.history)
            }
            Change::Help(deal) => self.recorder.note_help(deal, &mut self.history),
            Change::ResetStatistics => self.recorder.reset_statistics(&mut self.history),
        }
    }

    fn apply_deferred(&mut self) {
        if self.deferred.is_empty() {
            return;
        }
        // A game that ended meanwhile may have been brought back since.
        let here = self.offers.here.clone();
        for change in std::mem::take(&mut self.deferred) {
            self.apply(change);
        }
        self.offers.here = here;
    }

    /// Takes in verified records from elsewhere, and says how many were new.
    fn append(&mut self, records: Vec<Record>, is_last: bool) -> Result<usize, HistoryError> {
        self.current_file()?;
        self.is_downloading = !is_last;
        let mut new = 0;
        for record in records {
            new += usize::from(self.settings.receive(record, &mut self.history));
        }
        self.current_file().map(|_| new)
    }

    /// Every record so far, after a try at saving them. It fails only if the file cannot be read.
    fn current(&mut self) -> Result<&OpenHistory, HistoryError> {
        self.save_and_report();
        match self.saver.as_ref().ok_or(HistoryError::NoFolder)?.read_failure() {
            Some(failure) => Err(failure.clone().into()),
            None => Ok(&self.history),
        }
    }

    fn current_file(&mut self) -> Result<&HistoryFile, HistoryError> {
        Ok(&self.current()?.file)
    }

    /// Returns whether everything is on disk.
    fn save_and_report(&mut self) -> bool {
        let mut is_saved = false;
        if let Some(mut saver) = self.saver.take() {
            let failure = self.save(&mut saver).err();
            is_saved = failure.is_none();
            saver.report(failure, &mut self.outbox);
            self.saver = Some(saver);
        } else {
            self.own_games.record(None, &mut self.history);
            self.note_games_in_play();
            self.recorder.unlock_for_totals(&mut self.history, &mut self.outbox);
        }
        if self.has_loaded() {
            self.report_totals();
        }
        self.outbox.send();
        is_saved
    }

    /// The order of these steps decides what survives a crash.
    fn save(&mut self, saver: &mut HistorySaver) -> Result<(), DiskError> {
        // A folder that cannot be written may still be read, so that its games show.
        let claimed = saver.folder.claim();
        let read = saver.read(&mut self.history, &mut self.outbox);
        let access = FolderAccess { is_writable: claimed.is_ok(), history_is_read: read.is_ok() };
        if access.history_is_read {
            let take = |record| self.settings.receive(record, &mut self.history);
            if saver.copies.read(&mut saver.folder, take) {
                self.settings.settle_conflict(&saver.folder, &self.history.fold.settings);
            }
            self.own_games.record(Some(&saver.folder), &mut self.history);
        }

        // Settings go first. After a crash, a value that only the file has is taken as an edit.
        let settings =
            self.settings.save(&mut saver.folder, access, &mut self.history, &mut self.outbox);
        // Snapshots are checked before new games are added, which could hide a loss of old ones.
        let protected = match access.is_writable && access.history_is_read {
            true => saver.protect_snapshots(&self.history),
            false => Ok(true),
        };
        if access.history_is_read {
            self.apply_deferred();
            self.note_games_in_play();
            if !self.is_downloading {
                self.recorder.unlock_for_totals(&mut self.history, &mut self.outbox);
            }
        }

        claimed.and(read)?;
        self.history.file.append(&saver.folder)?;
        self.recorder.confirm_saved();
        saver.copies.set_aside();
        self.own_games.write(&saver.folder, &self.history);
        let today = (self.clock)().date_naive();
        saver.write_snapshots(&mut self.history, today, protected?).and(settings)
    }

    fn report_totals(&mut self) {
        // The rest of a download may hold the end of a game that its first part offers.
        let offers =
            if self.is_downloading { Vec::new() } else { self.offers.incoming(&self.history) };
        let fold = &mut self.history.fold;
        for game in self.offers.here.in_play.iter().filter(|game| fold.results.is_won(game.id)) {
            self.outbox.hold_once(Update::WonElsewhere(game.id));
        }
        let own_games = self.own_games.list.clone();
        let summary = Summary { offers, own_games, ..fold.summary((self.clock)().date_naive()) };
        let has_changed = self.last_summary.as_deref() != Some(&summary);
        if let Some(reviews) = &mut self.reviews {
            reviews.update(fold, has_changed);
        }
        if has_changed {
            let summary = self.last_summary.insert(Arc::new(summary)).clone();
            self.outbox.hold_first(Update::Summary(summary));
        }
    }
}
