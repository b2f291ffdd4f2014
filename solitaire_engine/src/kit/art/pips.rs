//! The suit symbols, and where they go on a number card.

use resvg::tiny_skia::Transform;
use solitaire_core::{Rank, Suit};

use super::canvas::CARD;

/// The middle of the part of a face that lies below the index.
pub const FIELD_CENTRE: (f32, f32) = (CARD.0 / 2.0, 203.0);
/// How far the pips' outer edges lie from the middle, which keeps them clear of the index's suit.
const HALF_WIDTH: f32 = 72.0;
/// How far the top and bottom rows can lie from [`FIELD_CENTRE`].
const REACH: f32 = 104.0;

/// The sign of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pip {
    /// A suit's symbol.
    Suit(Suit),
    /// A five-pointed star.
    Star,
}

impl Pip {
    /// Its drawing, 100 units square.
    pub(super) fn drawing(self) -> &'static str {
        match self {
            Self::Suit(suit) => symbol(suit),
            Self::Star => svg!("suits/star"),
        }
    }
}

/// The drawing of a suit's symbol, 100 units square.
pub fn symbol(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => svg!("suits/clubs"),
        Suit::Diamonds => svg!("suits/diamonds"),
        Suit::Hearts => svg!("suits/hearts"),
        Suit::Spades => svg!("suits/spades"),
    }
}

/// Centres a symbol on a point, `size` units tall. A negative size turns it upside down.
pub fn at((x, y): (f32, f32), size: f32) -> Transform {
    Transform::from_row(size / 100.0, 0.0, 0.0, size / 100.0, x - size / 2.0, y - size / 2.0)
}

/// The places of the pips of a card from two to ten.
pub fn layout(rank: Rank) -> Vec<Transform> {
    const THIRD: f32 = 1.0 / 3.0;
    // The rows that have a pair of pips and those that have one, from -1 (top) to 1 (bottom).
    let (pairs, singles, size): (&[f32], &[f32], f32) = match rank.value() {
        2 => (&[], &[-0.68, 0.68], 76.0),
        3 => (&[], &[-0.85, 0.0, 0.85], 66.0),
        4 => (&[-0.74, 0.74], &[], 58.0),
        5 => (&[-0.74, 0.74], &[0.0], 58.0),
        6 => (&[-0.85, 0.0, 0.85], &[], 53.0),
        7 => (&[-0.96, 0.0, 0.96], &[-0.48], 47.0),
        8 => (&[-0.96, 0.0, 0.96], &[-0.48, 0.48], 46.0),
        9 => (&[-1.0, -THIRD, THIRD, 1.0], &[0.0], 42.0),
        _ => (&[-1.0, -THIRD, THIRD, 1.0], &[-2.0 * THIRD, 2.0 * THIRD], 40.0),
    };
    let across = HALF_WIDTH - size / 2.0;
    let pairs = pairs.iter().flat_map(|&row| [(-1.0, row), (1.0, row)]);
    pairs
        .chain(singles.iter().map(|&row| (0.0, row)))
        .map(|(column, row)| {
            let centre = (FIELD_CENTRE.0 + column * across, FIELD_CENTRE.1 + row * REACH);
            at(centre, if row > 0.0 { -size } else { size })
        })
        .collect()
}
