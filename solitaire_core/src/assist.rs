//! What the variants share when they choose a move for the player.

use crate::{Card, Column, PileType, Suit};

/// Whether every card that could be built on `card` in alternating colours, or on those, can go
/// up instead. `height` says how many cards of a suit are on its foundation.
pub(crate) fn is_spare(card: Card, height: impl Fn(Suit) -> u8) -> bool {
    Suit::ALL.into_iter().filter(|&suit| suit != card.suit()).all(|suit| {
        let lead = if suit.is_red() == card.suit().is_red() { 3 } else { 2 };
        card.rank().value() <= height(suit) + lead
    })
}

/// `columns`, starting at `from` if it is one and going round to the right, so that clicking a
/// card again and again tries each column that takes it.
pub(crate) fn columns_from<const N: usize>(from: PileType, columns: [Column; N]) -> [PileType; N] {
    let mut piles = columns.map(PileType::Tableau);
    let start = piles.iter().position(|&pile| pile == from).unwrap_or(0);
    piles.rotate_left(start);
    piles
}
