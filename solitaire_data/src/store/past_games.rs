//! Finished games, page by page, for replays.

use serde::Deserialize;
use solitaire_core::{DealNumber, GameState, Rules, SharedGame, VariantPosition, VariantRules};
use solitaire_sync::Record;

use super::history::HistoryError;
use crate::totals::figures::{Filter, RecentGame};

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
    pub games: Vec<RecentGame>,
}

/// Why a game of the history cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The history has no such record.
    #[error("the history has no such game")]
    NotFound,
    /// The history could not be read.
    #[error(transparent)]
    History(#[from] HistoryError),
    /// The record is not a game that can be played through, for this cause.
    #[error("{0}")]
    Unplayable(String),
}

/// What a replay needs of a `game` record, whatever its mode.
#[derive(Deserialize)]
struct Replay {
    deal: DealNumber,
    #[serde(flatten)]
    rules: Rules,
    moves: String,
}

pub fn replay(record: &Record) -> Result<SharedGame<VariantPosition>, ReplayError> {
    let Replay { deal, rules, moves } = serde_json::from_str(record.body.get())
        .map_err(|why| ReplayError::Unplayable(why.to_string()))?;
    let mut game = GameState::new(VariantRules::from(rules).deal(deal));
    game.play_text(&moves).map_err(|why| ReplayError::Unplayable(why.to_string()))?;
    Ok(SharedGame { deal, game })
}
