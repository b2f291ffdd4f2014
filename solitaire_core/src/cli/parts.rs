//! What the answers of every game have in common.

use crate::{
    cards::Card,
    rules::{PileType, Position},
};

/// The stock, next card first.
pub fn stock(position: &Position) -> Vec<Card> {
    position.pile(PileType::Stock).iter().rev().copied().collect()
}

/// Every legal move, in the game's notation.
pub fn legal(position: &Position) -> Vec<String> {
    position.legal_moves().into_iter().map(|mv| position.rules().write_move(mv)).collect()
}
