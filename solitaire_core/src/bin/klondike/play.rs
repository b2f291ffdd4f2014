//! The answer of `klondike play`.

use std::collections::BTreeMap;

use serde::Serialize;
use solitaire_core::{Board, Card, GameState, PileType, Suit};

/// The columns, bottom card first, and the stock, first drawn first.
#[derive(Serialize)]
pub struct Cards {
    tableau: Vec<Vec<Card>>,
    pub stock: Vec<Card>,
}

impl Cards {
    /// The tableau and stock of `board`.
    pub fn of(board: &Board) -> Self {
        Self {
            tableau: PileType::columns().map(|column| board.pile(column).to_vec()).collect(),
            stock: board.pile(PileType::Stock).iter().rev().copied().collect(),
        }
    }
}

/// Everything about a position.
#[derive(Serialize)]
pub struct Position {
    #[serde(flatten)]
    cards: Cards,
    down: Vec<usize>,
    waste: Vec<Card>,
    foundations: BTreeMap<char, u8>,
    score: i32,
    won: bool,
    legal: Vec<String>,
}

impl Position {
    /// The position that `game` has reached.
    pub fn of(game: &GameState) -> Self {
        let board = game.board();
        Self {
            cards: Cards::of(board),
            down: PileType::columns().map(|column| board.face_down(column)).collect(),
            waste: board.pile(PileType::Waste).to_vec(),
            foundations: Suit::ALL.map(|suit| (suit.letter(), board.height(suit))).into(),
            score: board.points(),
            won: board.is_won(),
            legal: board.legal_moves().iter().map(ToString::to_string).collect(),
        }
    }
}
