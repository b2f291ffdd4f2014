//! Answers about games of the past.

use std::num::NonZeroUsize;

use solitaire_core::{SharedGame, VariantPosition};
use uuid::Uuid;

use super::Worker;
use crate::{
    store::{
        history::HistoryError,
        past_games::{self, GamePage, ReplayError},
        update::Update,
    },
    totals::figures::{Filter, RecentGame},
};

impl Worker {
    pub fn list_games(&mut self, filter: Filter, page: usize, page_size: NonZeroUsize) {
        let mut games = self.ledger.games_in_order();
        games.retain(|game| Filter::all_matching(game).any(|matching| matching == filter));
        let page_size = page_size.get();
        let pages = games.len().div_ceil(page_size).max(1);
        let page = page.min(pages - 1);
        let games = games.into_iter().rev().skip(page * page_size).take(page_size);
        let games = games.map(RecentGame::of).collect();
        self.outbox.hold(Update::Games(GamePage { filter, page, pages, games }));
    }

    pub fn load_replay(&mut self, record: Uuid) {
        self.outbox.hold(Update::Replay { record, game: self.replay(record).map(Box::new) });
    }

    fn replay(&self, record: Uuid) -> Result<SharedGame<VariantPosition>, ReplayError> {
        let found = self.log.find(record).map_err(HistoryError::from)?;
        past_games::replay(&found.ok_or(ReplayError::NotFound)?)
    }
}
