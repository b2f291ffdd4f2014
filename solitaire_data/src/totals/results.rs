//! Every recorded ending of every game.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    iter,
};

use chrono::NaiveDate;
use solitaire_core::{DealNumber, FinishedGame, GameMode, Rules, Variant};
use uuid::Uuid;

use crate::records::game_record::GameRecord;

/// The `game` records, by game.
#[derive(Default)]
pub struct GameResults {
    /// In the order of arrival.
    all: Vec<GameRecord>,
    /// The index in `all` of each game's latest result.
    latest: HashMap<Uuid, usize>,
    /// From the index of a result to that of the same game's previous one. Nearly every game has
    /// just one result, so this takes far less memory than a list for each game.
    previous: BTreeMap<usize, usize>,
    /// The record ids of the games that have several results, so that none is added twice.
    of_repeated_games: HashSet<Uuid>,
    won_deals: HashSet<(DealNumber, Rules)>,
    /// The index of the earliest win of each daily deal.
    first_daily_wins: BTreeMap<(NaiveDate, Variant), usize>,
}

impl GameResults {
    pub fn add(&mut self, result: GameRecord) {
        let index = self.all.len();
        if let Some(&previous) = self.latest.get(&result.game) {
            self.of_repeated_games.insert(self.all[previous].record);
            if !self.of_repeated_games.insert(result.record) {
                return;
            }
            self.previous.insert(index, previous);
        }
        self.latest.insert(result.game, index);
        if result.is_won() {
            self.won_deals.insert((result.deal, result.rules()));
        }
        self.all.push(result);
        if let Some(GameMode::Daily { date }) = result.mode.filter(|_| result.is_won()) {
            let first = self.first_daily_wins.entry((date, result.variant)).or_insert(index);
            if result.order() < self.all[*first].order() {
                *first = index;
            }
        }
    }

    /// The record of the first win of each daily deal from `since` on, by date.
    pub fn first_daily_wins(&self, since: NaiveDate) -> impl Iterator<Item = Uuid> {
        let wins = self.first_daily_wins.range((since, Variant::default())..);
        wins.map(|(_, &index)| self.all[index].record)
    }

    /// The results of one game, the latest to arrive first.
    pub fn of(&self, game: Uuid) -> impl Iterator<Item = &GameRecord> {
        let indices = iter::successors(self.latest.get(&game), |index| self.previous.get(index));
        indices.map(|&index| &self.all[index])
    }

    /// Each game once, in the order of arrival, which leaves little to sort.
    pub fn games(&self) -> impl Iterator<Item = Uuid> {
        let results = self.all.iter().enumerate();
        let first_results = results.filter(|(index, _)| !self.previous.contains_key(index));
        first_results.map(|(_, result)| result.game)
    }

    /// The id of every record.
    pub fn records(&self) -> impl Iterator<Item = Uuid> {
        self.all.iter().map(|result| result.record)
    }

    /// The id of the record that arrived last.
    pub fn last_record(&self) -> Option<Uuid> {
        self.all.last().map(|result| result.record)
    }

    pub fn is_won(&self, game: Uuid) -> bool {
        self.of(game).any(GameRecord::is_won)
    }

    /// Whether any game of this deal has been won under these rules, even before a reset.
    pub fn has_won_deal(&self, deal: DealNumber, rules: Rules) -> bool {
        self.won_deals.contains(&(deal, rules))
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }
}
