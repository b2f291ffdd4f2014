//! The fold: from a set of records, in any order, to every total. It knows no files or clock.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use chrono::NaiveDate;
use solitaire_core::{Achievement, Condition};
use uuid::Uuid;

use super::{
    handovers::Handovers,
    results::{Finished, Results},
    running_totals::Tally,
    summary::{AchievementRecord, Summary},
    synced_settings::Preferences,
};
use crate::records::{
    body::{Body, ResetMark},
    stats_snapshot::StatsSnapshot,
};

/// What the records say, without their bytes. Adding a record twice changes no total.
#[derive(Default)]
pub struct Ledger {
    pub results: Results,
    pub handovers: Handovers,
    pub preferences: Preferences,
    pub unlocks: BTreeMap<Achievement, NaiveDate>,
    pub imports: BTreeMap<Uuid, (StatsSnapshot, Option<ResetMark>)>,
    /// How many records only a newer version understands.
    pub unread: usize,
    reset: Option<ResetMark>,
    /// The games that are being played here. No loss recorded for them counts.
    in_play: HashSet<Uuid>,
    /// Kept up game by game, until something changes the past.
    tally: Option<Tally>,
}

impl Ledger {
    pub fn add(&mut self, id: Uuid, body: Option<Body>) {
        let Some(body) = body else {
            self.unread += 1;
            return;
        };
        match body {
            Body::Game(game) => {
                self.see_reset(game.reset);
                self.change(game.game, |ledger| ledger.results.add(Finished::new(id, &game)));
            }
            Body::Unlock { achievement, date, .. } => {
                let first = self.unlocks.entry(achievement).or_insert(date);
                *first = date.min(*first);
            }
            Body::Setting { key, value, counter } => self.preferences.add(id, key, value, counter),
            Body::Reset { counter, .. } => self.see_reset(Some(ResetMark { counter, id })),
            Body::Import { totals, reset } => {
                self.see_reset(reset);
                self.imports.insert(id, (totals, reset));
                self.tally = None;
            }
            Body::Handover(handover) => {
                self.change(handover.line.game, |ledger| ledger.handovers.add(id, handover));
            }
        }
    }

    /// The latest reset.
    pub fn reset(&self) -> Option<ResetMark> {
        self.reset
    }

    /// Names all the games that are being played here, and returns whether they have changed.
    pub fn set_games_in_play(&mut self, games: &HashSet<Uuid>) -> bool {
        let changed: Vec<Uuid> = self.in_play.symmetric_difference(games).copied().collect();
        changed.iter().for_each(|&game| self.set_in_play(game, games.contains(&game)));
        !changed.is_empty()
    }

    /// Says whether one game is being played here.
    pub fn set_in_play(&mut self, game: Uuid, is_in_play: bool) {
        self.change(game, |ledger| {
            if is_in_play {
                ledger.in_play.insert(game);
            } else {
                ledger.in_play.remove(&game);
            }
        });
    }

    /// Whether a game has a result that counts.
    pub fn has_ended(&self, game: Uuid) -> bool {
        self.counted(game).is_some()
    }

    /// The result that counts of every game, oldest first.
    pub fn games_in_order(&self) -> Vec<&Finished> {
        let mut games: Vec<_> = self.results.games().filter_map(|id| self.counted(id)).collect();
        games.sort_by_key(|game| game.order());
        games
    }

    pub fn has_import(&self, totals: &StatsSnapshot) -> bool {
        self.imports.values().any(|(known, _)| known == totals)
    }

    pub fn tally(&mut self) -> &Tally {
        let tally = self.tally.take().unwrap_or_else(|| self.fold());
        self.tally.insert(tally)
    }

    /// The totals, with no offer.
    pub fn summary(&mut self, today: NaiveDate) -> Summary {
        let achievements = Achievement::ALL.map(|which| self.achievement(which)).into();
        let tally = self.tally();
        let (figures, progress) = (tally.figures.clone(), tally.progress(today));
        Summary { figures, progress, modes: tally.modes.clone(), achievements, offer: None }
    }

    pub fn achievement(&mut self, achievement: Achievement) -> AchievementRecord {
        let (reached, target) = match achievement.condition() {
            Condition::Reach(measure, target) => (self.tally().measure(measure), target),
            Condition::Win(_) => (0, 1),
        };
        let unlocked = self.unlocks.get(&achievement).copied();
        let progress = if unlocked.is_some() { target } else { reached.min(target) };
        AchievementRecord { achievement, unlocked, progress, target }
    }

    fn see_reset(&mut self, reset: Option<ResetMark>) {
        if reset > self.reset {
            self.reset = reset;
            self.tally = None;
        }
    }

    /// Makes a change that can alter how one game counts, and refolds only if it must.
    fn change(&mut self, game: Uuid, change: impl FnOnce(&mut Self)) {
        if self.tally.is_none() {
            return change(self);
        }
        let before = self.counted(game).copied();
        change(self);
        let after = self.counted(game).copied();
        match (before, after, &mut self.tally) {
            _ if before == after => {}
            (None, Some(game), Some(tally)) if tally.last < Some(game.order()) => {
                tally.count(&game, self.reset);
            }
            _ => self.tally = None,
        }
    }

    /// The one result of a game that counts: a win beats a loss, then the earliest. A loss does
    /// not count while the game is in play, or once a handover or a longer loss shows that
    /// it went on.
    fn counted(&self, game: Uuid) -> Option<&Finished> {
        let went_on = |loss: &Finished| {
            self.in_play.contains(&game) || self.handovers.went_beyond(game, loss)
        };
        let standing = self.results.of(game).filter(|result| result.played.won || !went_on(result));
        standing.min_by_key(|result| {
            let reach =
                (!result.played.won).then_some(Reverse((result.reset, result.played.seconds)));
            (reach, result.order())
        })
    }

    fn fold(&self) -> Tally {
        let mut tally = Tally::from_imports(self.imports.values(), self.reset);
        for game in self.games_in_order() {
            tally.count(game, self.reset);
        }
        tally
    }
}
