//! The fold: from a set of records, in any order, to every total.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use chrono::{DateTime, NaiveDate, Utc};
use solitaire_core::{Achievement, Condition, DealNumber, FinishedGame, Variant};
use solitaire_sync::Record;
use uuid::Uuid;

use super::{
    eras::{Eras, Moment},
    game_names::GameNames,
    handovers::Handovers,
    puzzle_results::PuzzleResults,
    resets::{ResetTime, Resets},
    results::GameResults,
    running_totals::RunningTotals,
    stored_rules::StoredRules,
    summary::{AchievementRecord, Summary},
    synced_settings::SyncedSettings,
};
use crate::records::{
    body::Body,
    clock_correction::ClockCorrection,
    game_record::{GameRecord, ResetMark},
    stats_snapshot::StatsSnapshot,
};

/// What all the records say, kept in memory. Adding a record twice changes no total.
#[derive(Default)]
pub struct FoldedHistory {
    pub results: GameResults,
    pub handovers: Handovers,
    /// The deals that the coach has helped with, on any device.
    pub helped_deals: HashSet<(Variant, DealNumber)>,
    pub settings: SyncedSettings,
    pub rules: StoredRules,
    pub names: GameNames,
    pub puzzles: PuzzleResults,
    pub unlocks: BTreeMap<Achievement, NaiveDate>,
    pub imports: BTreeMap<Uuid, (StatsSnapshot, Option<ResetMark>)>,
    /// How many records only a newer version understands, or wait for their rules.
    pub unknown_records: usize,
    eras: Eras,
    resets: Resets,
    /// The games that are being played, here or elsewhere. No loss recorded for them counts.
    in_play: HashSet<Uuid>,
    /// Updated game by game. A change to an earlier game drops them until they are next needed.
    totals: Option<RunningTotals>,
}

impl FoldedHistory {
    /// Adds a record whose body, as far as this version can read it, is `body`.
    pub fn add(&mut self, record: &Record, body: Option<Body>) {
        let (id, must_wait) = (record.id, self.rules.hold_back(record));
        let Some(body) = body.filter(|_| !must_wait) else {
            self.unknown_records += 1;
            return;
        };
        match body {
            Body::Game(game) | Body::VariantGame(game) => {
                self.see_reset(game.reset, ResetTime::Before(Moment::of(&game)));
                self.handovers.close(&game);
                self.helped_deals.extend(game.is_aided().then_some((game.variant, game.deal)));
                self.change_game(game.game, |fold| fold.results.add(game));
            }
            Body::Unlock { achievement, date, .. } => {
                let first = self.unlocks.entry(achievement).or_insert(date);
                *first = date.min(*first);
            }
            Body::Setting(setting) => self.settings.add(id, &setting),
            Body::Reset { counter, at, era } => {
                self.see_reset(Some(ResetMark { counter, id }), ResetTime::At(Moment { era, at }));
            }
            Body::ClockCorrection(correction) => {
                self.eras.add(correction);
                self.totals = None;
            }
            Body::Import { totals, reset } => {
                self.see_reset(reset, ResetTime::Before(Moment::of_import(&totals)));
                self.imports.insert(id, (totals, reset));
                self.totals = None;
            }
            Body::Handover(handover) | Body::VariantHandover(handover) => {
                let game = handover.game;
                self.change_game(game, |it| it.handovers.add(id, handover, it.results.of(game)));
            }
            Body::Help { variant, deal } => _ = self.helped_deals.insert((variant, deal)),
            Body::Rules { description, .. } => match Variant::from_stored(&description) {
                Ok(variant) => {
                    for record in self.rules.add(variant) {
                        self.unknown_records -= 1;
                        self.add(&record, Body::of(&record));
                    }
                }
                Err(_) => self.unknown_records += 1,
            },
            Body::GameName(change) => self.names.add(id, change),
            Body::Puzzle(result) => self.puzzles.add(id, result),
        }
    }

    pub fn resets(&self) -> &Resets {
        &self.resets
    }

    /// Whether a reset has taken this result out of the statistics.
    pub fn is_removed_by_reset(&self, game: &GameRecord) -> bool {
        self.resets.removes(game.reset, Moment::of(game), &self.eras)
    }

    /// When the last game, reset or import was.
    pub fn last_moment(&mut self) -> Option<Moment> {
        let last_game = self.totals().last_game.map(|(moment, _)| moment);
        self.resets_and_imports().chain(last_game).max()
    }

    /// The record that puts what comes after `now` behind all that `era` has dated later.
    pub fn clock_correction(&self, era: u16, now: DateTime<Utc>) -> Option<ClockCorrection> {
        let games = self.results.games().filter_map(|game| self.counted(game));
        let all = games.map(|game| self.eras.order(game).0).chain(self.resets_and_imports());
        let ahead: Vec<_> = all.filter(|it| it.era == era && it.at > now).map(|it| it.at).collect();
        let (&ahead_from, &ahead_until) = ahead.iter().min().zip(ahead.iter().max())?;
        Some(ClockCorrection { era: era.checked_add(1)?, at: now, ahead_from, ahead_until })
    }

    /// Names all the games that are being played, and returns whether they have changed.
    pub fn set_games_in_play(&mut self, games: &HashSet<Uuid>) -> bool {
        let changed: Vec<Uuid> = self.in_play.symmetric_difference(games).copied().collect();
        changed.iter().for_each(|&game| self.set_in_play(game, games.contains(&game)));
        !changed.is_empty()
    }

    /// Says whether one game is being played here.
    pub fn set_in_play(&mut self, game: Uuid, is_in_play: bool) {
        self.change_game(game, |fold| {
            if is_in_play {
                fold.in_play.insert(game);
            } else {
                fold.in_play.remove(&game);
            }
        });
    }

    /// The result that counts of every game, oldest first.
    pub fn games_in_order(&self) -> Vec<&GameRecord> {
        let mut games: Vec<_> = self.results.games().filter_map(|id| self.counted(id)).collect();
        games.sort_by_key(|game| self.eras.order(game));
        games
    }

    /// Whether any game or puzzle has been finished, or any totals imported.
    pub fn has_games(&self) -> bool {
        self.results.count() > 0 || !self.imports.is_empty() || self.puzzles.last_time().is_some()
    }

    /// The ids of the records of those games, puzzles and totals.
    pub fn game_records(&self) -> HashSet<Uuid> {
        let games = self.results.records().chain(self.imports.keys().copied());
        games.chain(self.puzzles.records()).collect()
    }

    pub fn has_import(&self, totals: &StatsSnapshot) -> bool {
        self.imports.values().any(|(known, _)| known == totals)
    }

    pub fn totals(&mut self) -> &RunningTotals {
        let mut totals = self.totals.take().unwrap_or_else(|| self.fold());
        totals.puzzles = self.puzzles.progress();
        self.totals.insert(totals)
    }

    /// The totals, with no offers and no games of the player's own.
    pub fn summary(&mut self, today: NaiveDate) -> Summary {
        let achievements = Achievement::ALL.iter().map(|&which| self.achievement(which)).collect();
        let totals = self.totals();
        Summary {
            figures: totals.figures.clone(),
            progress: totals.progress(today),
            modes: totals.modes.clone(),
            puzzles: totals.puzzles.clone(),
            achievements,
            all_games: totals.all_games.clone(),
            offers: Vec::new(),
            own_games: Default::default(),
        }
    }

    pub fn achievement(&mut self, achievement: Achievement) -> AchievementRecord {
        let unlocked = self.unlocks.get(&achievement).copied();
        let (progress, target) = match achievement.condition() {
            // Some measures walk through every day or puzzle, and this runs after every move.
            Condition::Reach(_, target) if unlocked.is_some() => (target, target),
            Condition::Reach(measure, target) => {
                (self.totals().measure(achievement.variant(), measure).min(target), target)
            }
            Condition::Win(_) => (unlocked.is_some().into(), 1),
        };
        AchievementRecord { achievement, unlocked, progress, target }
    }

    fn resets_and_imports(&self) -> impl Iterator<Item = Moment> {
        let imports = self.imports.values().map(|(totals, _)| Moment::of_import(totals));
        self.resets.moments().chain(imports).map(|stated| self.eras.place(stated))
    }

    fn see_reset(&mut self, reset: Option<ResetMark>, time: ResetTime) {
        if reset.is_some_and(|mark| self.resets.add(mark, time)) {
            self.totals = None;
        }
    }

    /// Makes a change that can alter how one game counts. The running totals are extended if the
    /// game is the newest and did not count before. Any other difference drops them.
    fn change_game(&mut self, game: Uuid, change: impl FnOnce(&mut Self)) {
        if self.totals.is_none() {
            change(self);
            return;
        }
        let before = self.counted(game).copied();
        change(self);
        let after = self.counted(game).copied();
        match (before, after, &mut self.totals) {
            _ if before == after => {}
            (None, Some(game), Some(totals)) if totals.last_game < Some(self.eras.order(&game)) => {
                totals.count(&game, &self.resets, &self.eras);
            }
            _ => self.totals = None,
        }
    }

    /// The one result of a game that counts: its earliest win, or else the loss that saw the latest
    /// reset, then the longest, then the earliest. A loss does not count while the game is in play,
    /// or once a handover shows that the game went on.
    fn counted(&self, game: Uuid) -> Option<&GameRecord> {
        let went_on =
            |loss: &GameRecord| self.in_play.contains(&game) || self.handovers.went_beyond(loss);
        let candidates = self.results.of(game).filter(|result| result.is_won() || !went_on(result));
        candidates.min_by_key(|result| {
            // `None` sorts first, so any win beats any loss.
            let loss_rank = (!result.is_won()).then_some(Reverse((result.reset, result.seconds)));
            (loss_rank, result.order())
        })
    }

    fn fold(&self) -> RunningTotals {
        let mut totals =
            RunningTotals::from_imports(self.imports.values(), &self.resets, &self.eras);
        for game in self.games_in_order() {
            totals.count(game, &self.resets, &self.eras);
        }
        totals
    }
}

impl Summary {
    /// The summary of no games, to show until the history has been read.
    pub fn empty(today: NaiveDate) -> Self {
        FoldedHistory::default().summary(today)
    }
}
