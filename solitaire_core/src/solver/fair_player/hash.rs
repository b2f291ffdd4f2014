//! A number that stands for a position in a look ahead.

use crate::{
    cards::Card,
    rules::{FoundationRule, PileType, Position},
};

/// Spreads the bits of `value`.
pub fn mix(value: u64) -> u64 {
    let product = (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// Positions that differ only in which cell or column is which have the same hash.
pub fn hash(position: &Position) -> u64 {
    let game = position.description();
    let places_differ = game.grid.has_covers || game.deals_rows();
    let of_pile = |start: usize, cards: &[Card]| {
        let add =
            |hash: u64, card: &Card| hash.wrapping_mul(0x100_0000_01b3) ^ (card.index() as u64 + 1);
        if cards.is_empty() { 0 } else { mix(cards.iter().fold(start as u64, add)) }
    };
    let top = |pile| position.pile(pile).last().map_or(&[][..], std::slice::from_ref);
    let columns = game.column_piles().map(|column| {
        of_pile(if places_differ { 8 + column.index() } else { 7 }, position.pile(column))
    });
    let cells = game.cell_piles().map(|cell| of_pile(1, position.pile(cell)));
    let waste = match game.waste_takes {
        Some(_) => top(PileType::Waste),
        None => position.pile(PileType::Waste),
    };
    let others = [
        of_pile(2, position.pile(PileType::Stock)),
        of_pile(3, waste),
        of_pile(4, top(PileType::Reserve)),
        match game.foundations {
            Some(FoundationRule::Neighbours(_)) => of_pile(5, top(PileType::Foundation(0))),
            _ => 0,
        },
        mix(position.recycles_left().unwrap_or(0).into()),
    ];
    columns.chain(cells).chain(others).fold(0, u64::wrapping_add)
}
