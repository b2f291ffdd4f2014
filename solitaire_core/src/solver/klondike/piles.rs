//! Klondike's piles.

use crate::rules::PileType::{self, Foundation, Tableau, Waste};

/// The seven columns, from the left.
pub const COLUMNS: [PileType; 7] = PileType::columns();

/// The piles that a card can be played from.
pub const PILES: [PileType; 12] = {
    let (mut piles, mut at) = ([Waste; 12], 1);
    while at < piles.len() {
        piles[at] = if at < 5 { Foundation(at as u8 - 1) } else { Tableau(at as u8 - 5) };
        at += 1;
    }
    piles
};
