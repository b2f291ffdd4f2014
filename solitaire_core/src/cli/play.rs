//! The parts that the answers of `play` are made of.

use std::collections::BTreeMap;

use crate::{Card, Column, PileType, Position, Suit};

/// The variant's columns, from the left.
pub(super) fn columns(position: &impl Position) -> Vec<Column> {
    let as_column = |pile| if let PileType::Tableau(column) = pile { Some(column) } else { None };
    position.grid().piles().filter_map(as_column).collect()
}

/// The cards of each column, bottom card first.
pub fn tableau(position: &impl Position) -> Vec<Vec<Card>> {
    let piles = columns(position).into_iter().map(PileType::Tableau);
    piles.map(|pile| position.pile(pile).to_vec()).collect()
}

/// How many cards of each column are face down.
pub fn face_down(position: &impl Position) -> Vec<usize> {
    let piles = columns(position).into_iter().map(PileType::Tableau);
    piles.map(|pile| position.face_down(pile)).collect()
}

/// The stock, next card first.
pub fn stock(position: &impl Position) -> Vec<Card> {
    position.pile(PileType::Stock).iter().rev().copied().collect()
}

/// How many cards each foundation has, by its suit's letter.
pub fn foundations(position: &impl Position) -> BTreeMap<char, usize> {
    Suit::ALL.map(|suit| (suit.letter(), position.pile(PileType::Foundation(suit)).len())).into()
}

/// Every legal move, in the variant's notation.
pub fn legal(position: &impl Position) -> Vec<String> {
    position.legal_moves().into_iter().map(|mv| position.write_move(mv)).collect()
}
