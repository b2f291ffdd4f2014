//! What lies on the table: the game in play or, during a review, the one under review.

use bevy::prelude::*;
use solitaire_core::{GameState, Move, PileType, Position, TableView};

use super::{CardRun, MarkedMoves};

/// The game that is drawn and spoken. Written by `TablePlugin`.
#[derive(Resource)]
pub struct ShownTableResource {
    /// The game.
    pub state: GameState,
    /// Its piles and cards.
    pub view: TableView,
}

impl ShownTableResource {
    /// The table of `state`.
    pub fn new(state: &GameState) -> Self {
        Self { state: state.clone(), view: state.view() }
    }

    /// Its position.
    pub fn board(&self) -> &Position {
        self.state.board()
    }

    /// The piles whose top card makes a pair with the `picked` one.
    pub fn partners(&self, picked: Option<CardRun>) -> Vec<PileType> {
        let pairs = |&to: &PileType| {
            picked.is_some_and(|it| {
                matches!(self.board().validate(it.pile, to, 1), Ok(Move::Pair(..)))
            })
        };
        self.view.grid.piles().filter(pairs).collect()
    }
}

/// The position under review. Written by `ReviewPlugin`.
#[derive(Resource, Default)]
pub struct ReviewResource {
    /// The game, up to the move being looked at.
    pub state: Option<GameState>,
    /// A move that would have kept the win, and the one that lost it.
    pub better: Option<MarkedMoves>,
}
