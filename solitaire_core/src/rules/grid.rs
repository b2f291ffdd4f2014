//! Where a game's piles lie. None of it changes during a game.

use super::pile::PileType;
use crate::cards::Suit;

/// A game's piles on a grid, whose squares each hold one card with a gap beside and below it.
/// A pile can lie between squares, and over another pile.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// How many squares lie side by side.
    pub width: f32,
    /// Every pile, in the order of [`PileType`].
    pub places: Vec<PilePlace>,
    /// The column that a layout should leave room for.
    pub long_column: ColumnSize,
    /// Whether piles cover each other, so that the squares must stay close together.
    pub has_covers: bool,
    /// The pile that the cards of a new deal are seen to come from.
    pub dealt_from: PileType,
}

/// A pile's place in the grid, and how its cards lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PilePlace {
    /// The pile.
    pub pile: PileType,
    /// What it is called.
    pub name: PileName,
    /// Its distance from the left, in squares.
    pub x: f32,
    /// The same on a table that is mirrored for the other hand.
    pub mirrored_x: f32,
    /// Its distance from the top, in squares. Below zero, it counts from the foot of the window.
    pub y: f32,
    /// How far below it the next pile lies, in squares, if one is in the way of its fan.
    pub room_below: Option<f32>,
    /// Whether it lies above the columns (-1), among them (0) or below them (1).
    pub band: i32,
    /// How many cards may lie under its bottom one, in the piles that it overlaps.
    pub depth: usize,
    /// How its cards lie.
    pub fan: Fan,
}

/// What a player calls a pile. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PileName {
    /// The stock.
    Stock,
    /// The waste.
    Waste,
    /// The reserve.
    Reserve,
    /// A cell.
    Cell(usize),
    /// The foundation of a suit.
    Foundation(Suit),
    /// Where a whole suit goes.
    Completed(usize),
    /// The one foundation that takes every card in turn.
    Hole,
    /// Where pairs go.
    Removed,
    /// A column.
    Column(usize),
    /// A place of a layout, which other places may cover.
    Place(usize),
}

/// How the cards of a pile lie on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    /// Only the top card shows.
    Squared,
    /// Only the top card shows, with edges under it that tell how thick the pile is.
    Edges {
        /// How many cards make one edge.
        cards_per_edge: usize,
    },
    /// Each deal that is left shows its edge, large enough to be counted.
    Deals {
        /// How many cards make one deal.
        cards_per_deal: usize,
    },
    /// The last cards drawn are spread sideways.
    Across,
    /// Every card shows its top edge.
    Down,
    /// The cards under the top one are spread to its left: a stock's in fives, and those of a waste
    /// that have been played since the last draw.
    Left {
        /// How far they may reach, in tenths of a square.
        tenths: u8,
    },
}

/// How many cards a column has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnSize {
    /// The cards that are face down.
    pub face_down: usize,
    /// The cards that are face up.
    pub face_up: usize,
}

impl Grid {
    /// Every pile, in the order of [`PileType`].
    pub fn piles(&self) -> impl Iterator<Item = PileType> + Clone {
        self.places.iter().map(|place| place.pile)
    }

    /// The place of `pile`, if the game has it.
    pub fn place(&self, pile: PileType) -> Option<PilePlace> {
        self.places.iter().copied().find(|place| place.pile == pile)
    }

    /// Whether two kinds of pile fill the top row and meet in its middle.
    pub fn has_two_halves_on_top(&self) -> bool {
        let top = self.places.iter().filter(|place| place.band < 0);
        let is_left = |place: &&PilePlace| place.x < self.width / 2.0;
        top.clone().count() as f32 == self.width
            && top.clone().all(|place| is_left(&place) != place.pile.is_foundation())
    }
}
