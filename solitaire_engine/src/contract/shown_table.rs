//! What lies on the table: the game in play, the one under review, or a puzzle.

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{CardId, GameState, Move, PileType, Position, TableView};

use super::{CardRun, MarkedMoves, Screen, ScreenStack};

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
#[derive(Resource, Default, PartialEq, Deref)]
pub struct ReviewResource(pub Replay);

/// The position of the puzzle that is open. Written by `PuzzlesPlugin`.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct PuzzleResource(pub Replay);

/// Whichever of the two is on the table.
#[derive(SystemParam)]
pub struct ShownReplay<'w> {
    screens: Res<'w, ScreenStack>,
    review: Option<Res<'w, ReviewResource>>,
    puzzle: Option<Res<'w, PuzzleResource>>,
}

impl ShownReplay<'_> {
    /// The replay, if a screen shows one.
    pub fn get(&self) -> Option<&Replay> {
        match self.screens.replay()? {
            (Screen::Puzzle, _) => Some(&self.puzzle.as_ref()?.0),
            _ => Some(&self.review.as_ref()?.0),
        }
    }
}

/// A position that is shown in place of the game, with its marks.
#[derive(Default, PartialEq)]
pub struct Replay {
    /// The game, up to the move being looked at.
    pub state: Option<GameState>,
    /// The move that was played there if it was a mistake, and the move to make.
    pub marked: Option<MarkedMoves>,
    /// The cards that the cause of the loss names, in its order.
    pub named: Vec<CardId>,
    /// The cards that a goal is about.
    pub wanted: Vec<CardId>,
    /// Whether the face-down cards of the columns show their faces.
    pub shows_hidden: bool,
}

/// The accuracy of the game on the table, once that has ended and been reviewed.
/// Written by `ReviewPlugin`.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct AccuracyResource(pub Option<u8>);
