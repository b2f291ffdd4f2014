//! An open store, and all that it has said.

use std::{collections::BTreeMap, fs, path::PathBuf, sync::Arc, time::Duration};

use solitaire_core::Achievement;
use solitaire_core::session::{EndedGame, Game, KeptGame, KeptStatus, Session};
use solitaire_data::{
    Clock, Earned, Notice, Opened, SetAsideReason, Settings, StatsSnapshot, Store, Summary, Update,
};
use solitaire_sync::Record;

use super::{alone, earlier, of_another_deal, won};

/// What a device has heard that each has published, by data folder, with how often it has.
pub type Published = BTreeMap<PathBuf, (u32, Option<Record>)>;

const PROVIDER: &str = "test";

/// The game, from its start until it is dropped.
pub struct Running {
    pub store: Store,
    pub settings: Settings,
    pub clock: Clock,
    /// The sessions that it started with.
    pub sessions: Vec<Session>,
    /// The first of them, unless its game is over.
    pub table: Option<Session>,
    pub updates: Vec<Update>,
    pub published: Published,
}

impl Running {
    pub fn new(Opened { store, settings, sessions }: Opened, clock: Clock) -> Self {
        let table = sessions.first().filter(|session| !session.table().is_over()).cloned();
        Self {
            store,
            clock,
            settings,
            sessions,
            table,
            updates: Vec::new(),
            published: Published::new(),
        }
    }

    /// Waits for the store, and returns whether all is on disk.
    pub fn settle(&mut self) -> bool {
        let is_saved = self.store.flush(Duration::from_secs(120));
        for update in self.store.poll() {
            if let Update::Settings(settings) = &update {
                self.settings = settings.clone();
            }
            self.updates.push(update);
        }
        is_saved
    }

    /// Reports that `game` has ended, without waiting.
    pub fn end(&self, game: &Game) {
        if game.is_worth_recording() {
            self.store.record(EndedGame { game: game.clone(), at: (self.clock)() });
        }
    }

    /// Saves `game` as the only one, without waiting. If it is over, it is recorded.
    pub fn put(&self, game: &Game) {
        if game.is_over() {
            self.end(game);
        }
        self.store.save_session(alone(game));
    }

    pub fn show(&mut self, game: &Game) -> bool {
        self.put(game);
        self.settle()
    }

    /// Ends each game, under a deal number of its own.
    pub fn finish(&mut self, games: impl IntoIterator<Item = Game>) -> bool {
        self.finish_as_dealt(games.into_iter().map(of_another_deal))
    }

    pub fn finish_as_dealt(&mut self, games: impl IntoIterator<Item = Game>) -> bool {
        games.into_iter().for_each(|game| self.end(&game));
        self.settle()
    }

    /// Presses N on `game`, and returns the new session.
    pub fn deal_over(&mut self, game: &Game) -> Session {
        let given_up = KeptGame { game: game.clone(), status: KeptStatus::GivenUp };
        let session = Session::new(earlier(&won(), 0), vec![given_up]);
        self.end(game);
        self.store.save_session(session.clone());
        self.settle();
        session
    }

    /// Puts `game` on the table and offers it to other devices.
    pub fn offer(&mut self, game: &Game) {
        self.put(game);
        self.publish();
    }

    /// Replaces what it has published, as a sync does.
    pub fn publish(&mut self) {
        let history = self.store.history();
        let (times, own) = self.published.entry(history.folder().unwrap().into()).or_default();
        let new = history.publication(PROVIDER, own.as_ref().map(|it| it.id).as_slice()).unwrap();
        (*times, *own) = (*times + u32::from(new != *own), new);
        self.hear_of(&Published::new());
    }

    /// Takes in the publications that are newer than those that it has heard of.
    pub fn hear_of(&mut self, published: &Published) {
        for (device, heard) in published {
            let known = self.published.entry(device.clone()).or_default();
            if heard.0 > known.0 {
                known.clone_from(heard);
            }
        }
        let all = self.published.values().filter_map(|(_, publication)| publication.clone());
        self.store.history().set_published(PROVIDER, all.collect());
        self.settle();
    }

    pub fn send_to(&self, other: &mut Self) {
        other.store.history().append(self.records()).unwrap();
        other.hear_of(&self.published);
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store.save_settings(&self.settings);
        self.settle();
    }

    pub fn reset(&mut self) {
        self.store.reset_statistics();
        self.settle();
    }

    pub fn records(&self) -> Vec<Record> {
        let history = self.store.history();
        history.records(&history.ids(0).unwrap()).unwrap()
    }

    pub fn receive(&mut self, records: Vec<Record>) {
        self.store.history().append(records).unwrap();
        self.settle();
    }

    pub fn sync_with(&mut self, other: &mut Self) {
        other.send_to(self);
        self.send_to(other);
    }

    pub fn summary(&self) -> Arc<Summary> {
        let summaries = self.told(|u| if let Update::Summary(all) = u { Some(all) } else { None });
        summaries.last().unwrap().clone()
    }

    pub fn stats(&self) -> StatsSnapshot {
        self.summary().stats().clone()
    }

    pub fn won_and_lost(&self) -> (u64, u64) {
        let stats = self.stats();
        assert_eq!(stats.games_played, stats.games_won + stats.games_lost);
        (stats.games_won, stats.games_lost)
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.told(|update| if let Update::Notice(notice) = update { Some(notice) } else { None })
    }

    pub fn unlocked(&self) -> Vec<Achievement> {
        self.told(|update| if let Update::Unlocked(which) = update { Some(which) } else { None })
    }

    pub fn earned(&self) -> Vec<Earned> {
        self.told(|update| if let Update::Earned(earned) = update { Some(earned) } else { None })
    }

    /// The bytes of a file that the player was told is set aside, and why it was.
    pub fn set_aside(&self, name: &str) -> Option<(Vec<u8>, SetAsideReason)> {
        self.notices().into_iter().find_map(|notice| match notice {
            Notice::SetAside { file, kept_as, reason } if file == name => {
                Some((fs::read(kept_as).unwrap(), reason))
            }
            _ => None,
        })
    }

    fn told<T: Clone>(&self, pick: impl Fn(&Update) -> Option<&T>) -> Vec<T> {
        self.updates.iter().filter_map(pick).cloned().collect()
    }
}

/// Waits for an answer that comes from a thread of its own.
pub fn next_update(store: &Store, is_wanted: impl Fn(&Update) -> bool) -> Update {
    let polls = (0..120_000).flat_map(|_| {
        std::thread::sleep(Duration::from_millis(1));
        store.poll()
    });
    { polls }.find(is_wanted).expect("the update never came")
}
