//! What lies on the table: the game in play or, during a review, the one under review.

use bevy::prelude::*;
use solitaire_core::{CardId, GameState, Move, PileType, Position, TableView};

use super::{CardRun, MarkedMoves};

/// The game that is drawn and spoken. Written by `TablePlugin`.
#[derive(Resource)]
pub struct ShownTableResource {
    /// The game.
    pub state: GameState,
    /// Its piles and cards.
    pub view: TableView,
    /// Whether the view has the face-down cards of the columns face up.
    pub shows_hidden: bool,
}

impl ShownTableResource {
    /// The table of `state`.
    pub fn new(state: &GameState, shows_hidden: bool) -> Self {
        let mut view = state.view();
        for pile in view.piles.iter_mut().filter(|it| shows_hidden && it.place.pile.is_column()) {
            pile.cards.iter_mut().for_each(|card| card.face_up = true);
            pile.readable = pile.cards.len();
        }
        Self { state: state.clone(), view, shows_hidden }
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
#[derive(Resource, Default, PartialEq)]
pub struct ReviewResource {
    /// The game, up to the move being looked at.
    pub state: Option<GameState>,
    /// The move that was played there if it was a mistake, and the move to make.
    pub marked: Option<MarkedMoves>,
    /// The cards that the cause of the loss names, in its order.
    pub named: Vec<CardId>,
    /// Whether the face-down cards of the columns show their faces.
    pub shows_hidden: bool,
}

/// The accuracy of the game on the table, once that has ended and been reviewed.
/// Written by `ReviewPlugin`.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct AccuracyResource(pub Option<u8>);
