//! The answer of `klondike play`.

use std::collections::BTreeMap;

use serde::Serialize;
use solitaire_core::{Card, GameState, PileType, cli::play};

/// Everything about a position.
#[derive(Serialize)]
pub struct Answer {
    tableau: Vec<Vec<Card>>,
    stock: Vec<Card>,
    down: Vec<usize>,
    waste: Vec<Card>,
    foundations: BTreeMap<char, usize>,
    score: i32,
    won: bool,
    legal: Vec<String>,
}

/// The position that `game` has reached.
pub fn answer(game: &GameState) -> Answer {
    let board = game.board();
    Answer {
        tableau: play::tableau(board),
        stock: play::stock(board),
        down: play::face_down(board),
        waste: board.pile(PileType::Waste).to_vec(),
        foundations: play::foundations(board),
        score: board.points(),
        won: board.is_won(),
        legal: play::legal(board),
    }
}
