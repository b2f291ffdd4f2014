//! Finished games, page by page, for replays.

use std::num::NonZeroUsize;

use solitaire_core::SharedGame;
use uuid::Uuid;

use super::error::{HistoryError, ReplayError};
use crate::{
    disk::history_file::HistoryFile,
    records::game_record::{GameRecord, replay},
    totals::{filter::Filter, fold::FoldedHistory},
};

/// Some of the games that a filter lets through, those from before a reset included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GamePage {
    /// The filter that was asked for.
    pub filter: Filter,
    /// Which page it is, from 0. Asking beyond the last page gives the last.
    pub page: usize,
    /// How many pages there are: at least one.
    pub pages: usize,
    /// This page's games, newest first.
    pub games: Vec<GameRecord>,
}

impl GamePage {
    pub(crate) fn new(
        fold: &FoldedHistory,
        filter: Filter,
        page: usize,
        page_size: NonZeroUsize,
    ) -> Self {
        let mut games = fold.games_in_order();
        games.retain(|game| filter.matches(game));
        let page_size = page_size.get();
        let pages = games.len().div_ceil(page_size).max(1);
        let page = page.min(pages - 1);
        let games = games.into_iter().rev().skip(page * page_size).take(page_size);
        Self { filter, page, pages, games: games.copied().collect() }
    }
}

/// The deal and the moves of the game whose record has the id `id`.
pub fn load_replay(file: &HistoryFile, id: Uuid) -> Result<SharedGame, ReplayError> {
    let record = file.find(id).map_err(HistoryError::from)?.ok_or(ReplayError::NotFound)?;
    replay(&record).map_err(ReplayError::Unplayable)
}
