//! What counts against a board, and how much. `patience tune` fits the numbers.

use super::facts::{Facts, Stock};
use crate::rules::Lift;

/// What each thing that is counted on a board costs. A run's *base* is its bottom card.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Weights {
    /// Cards that are not home.
    pub left: i32,
    /// Moves made so far.
    pub moves: i32,
    /// Cards that lie on one that they do not fit.
    pub breaks: i32,
    /// Cards that lie on one that they fit, but of another suit.
    pub off_suit: i32,
    /// Face-down cards of the columns.
    pub face_down: i32,
    /// Cards of a column over a lower card of their suit.
    pub over_own_suit: i32,
    /// Bases over any lower card.
    pub over_lower: i32,
    /// Bases under a card that they fit.
    pub under_holder: i32,
    /// Cards of a column over each card that can go home.
    pub over_next: i32,
    /// How far the columns' bottom cards are below kings.
    pub low_bottoms: i32,
    /// The ranks of the cards that are breaks.
    pub break_ranks: i32,
    /// Cards that fit, under a break.
    pub buried_runs: i32,
    /// Columns with no break.
    pub sorted: i32,
    /// The cards of those.
    pub sorted_cards: i32,
    /// The ranks of the columns' top cards.
    pub top_ranks: i32,
    /// Top runs that fit on another column.
    pub playable: i32,
    pub empty_columns: i32,
    /// 1 if any column is empty.
    pub any_empty: i32,
    pub in_cells: i32,
    pub in_reserve: i32,
    /// The cards of a stock and waste that can be turned over at will.
    pub in_talon: i32,
    /// The cards of a waste that cannot be turned over at will. The next seven count them too.
    pub in_waste: i32,
    /// How far its cards are below kings.
    pub low_waste: i32,
    /// The same for those whose copy is there too.
    pub low_waste_copies: i32,
    /// Its cards over a lower card of their suit.
    pub waste_over_own_suit: i32,
    /// Those of them that are kings or over a card that they fit, and so may need an empty column.
    pub waste_orphans: i32,
    /// Its cards over both copies of a lower card of their suit.
    pub waste_over_copies: i32,
    /// Its cards over each card that can go home.
    pub waste_over_next: i32,
    /// Its cards that lie on their neighbour in suit.
    pub waste_runs: i32,
    /// Those of the stock's next six cards that have somewhere to go.
    pub upcoming: i32,
    /// [`Self::empty_columns`] times the share of the stock that is left.
    pub early_empty: i32,
    /// [`Self::in_waste`] times that share.
    pub early_waste: i32,
    /// [`Self::breaks`] times that share.
    pub early_breaks: i32,
    /// Cards still to be drawn or dealt.
    pub in_stock: i32,
    /// Boards met before that differ only in which copy or holder was chosen.
    pub look_alikes: i32,
    /// The boards met before with the same breaks and as much stock left, counted in binary digits.
    /// This and the next three keep the search from dwelling on one kind of board.
    pub same_breaks: i32,
    /// Those with the same breaks, whatever is left of the stock.
    pub same_breaks_ever: i32,
    /// Those with the same foundations and as much stock left.
    pub same_homes: i32,
    /// Those with the same top cards and as much stock left.
    pub same_tops: i32,
}

impl Weights {
    const NONE: Self = Self {
        left: 0,
        moves: 0,
        breaks: 0,
        off_suit: 0,
        face_down: 0,
        over_own_suit: 0,
        over_lower: 0,
        under_holder: 0,
        over_next: 0,
        low_bottoms: 0,
        break_ranks: 0,
        buried_runs: 0,
        sorted: 0,
        sorted_cards: 0,
        top_ranks: 0,
        playable: 0,
        empty_columns: 0,
        any_empty: 0,
        in_cells: 0,
        in_reserve: 0,
        in_talon: 0,
        in_waste: 0,
        low_waste: 0,
        low_waste_copies: 0,
        waste_over_own_suit: 0,
        waste_orphans: 0,
        waste_over_copies: 0,
        waste_over_next: 0,
        waste_runs: 0,
        upcoming: 0,
        early_empty: 0,
        early_waste: 0,
        early_breaks: 0,
        in_stock: 0,
        look_alikes: 0,
        same_breaks: 0,
        same_breaks_ever: 0,
        same_homes: 0,
        same_tops: 0,
    };

    /// For games that lift any card.
    pub const ANY_CARD: Self = Self {
        left: 10,
        moves: 8,
        breaks: 72,
        off_suit: 20,
        face_down: 168,
        over_own_suit: 26,
        over_lower: 6,
        under_holder: 38,
        over_next: 2,
        low_bottoms: 5,
        break_ranks: -3,
        buried_runs: -9,
        sorted: 18,
        sorted_cards: 3,
        playable: -12,
        empty_columns: -125,
        any_empty: -8,
        in_cells: 80,
        in_reserve: 100,
        in_talon: 80,
        in_waste: 80,
        in_stock: 60,
        look_alikes: 68,
        same_breaks: 38,
        ..Self::NONE
    };

    /// For games in which whole suits leave.
    pub const WHOLE_SUITS: Self = Self {
        moves: 5,
        breaks: 200,
        off_suit: 544,
        face_down: 100,
        over_own_suit: 40,
        over_lower: 43,
        low_bottoms: 4,
        buried_runs: -16,
        sorted: 16,
        sorted_cards: 1,
        playable: -78,
        empty_columns: -292,
        any_empty: -117,
        in_cells: 150,
        in_reserve: 200,
        in_talon: 200,
        in_waste: 200,
        in_stock: 200,
        look_alikes: 17,
        same_breaks: 102,
        ..Self::NONE
    };

    /// For a waste with a limit on passes.
    pub const LIMITED_STOCK: Self = Self {
        left: 162,
        moves: 5,
        breaks: 158,
        face_down: 60,
        over_own_suit: 4,
        over_lower: -11,
        under_holder: 31,
        over_next: 84,
        low_bottoms: 4,
        break_ranks: 2,
        buried_runs: 8,
        sorted: -49,
        sorted_cards: 12,
        top_ranks: 4,
        playable: 24,
        empty_columns: -183,
        any_empty: 19,
        in_cells: 150,
        in_reserve: 200,
        in_waste: 326,
        low_waste: 21,
        low_waste_copies: 33,
        waste_over_own_suit: 4,
        waste_orphans: 20,
        waste_over_copies: 104,
        waste_over_next: 1,
        waste_runs: -29,
        upcoming: -53,
        early_empty: -13,
        early_waste: 17,
        early_breaks: -23,
        in_stock: -27,
        look_alikes: 175,
        same_breaks: 150,
        same_breaks_ever: 80,
        same_homes: 120,
        same_tops: 120,
        ..Self::NONE
    };

    /// For a waste with no limit on passes.
    pub const ENDLESS_STOCK: Self = Self {
        left: 40,
        moves: 5,
        breaks: 80,
        face_down: 100,
        over_own_suit: 40,
        over_next: 20,
        low_bottoms: 10,
        top_ranks: 5,
        playable: -60,
        empty_columns: -200,
        any_empty: -50,
        in_cells: 100,
        in_reserve: 250,
        in_talon: 30,
        same_homes: 60,
        same_tops: 60,
        ..Self::NONE
    };

    /// For a stock that deals to the columns.
    pub const ROWS: Self = Self {
        left: 60,
        moves: 8,
        breaks: 40,
        face_down: 50,
        over_own_suit: 60,
        over_lower: 35,
        over_next: 10,
        playable: -20,
        empty_columns: -170,
        any_empty: -80,
        in_cells: 100,
        in_reserve: 100,
        same_breaks: 20,
        ..Self::NONE
    };

    /// For games with no stock.
    pub const NO_STOCK: Self = Self {
        left: 67,
        moves: 10,
        breaks: 70,
        face_down: 40,
        over_own_suit: 77,
        over_lower: 49,
        under_holder: 33,
        over_next: 54,
        low_bottoms: 4,
        break_ranks: 4,
        buried_runs: -20,
        sorted: 6,
        sorted_cards: 3,
        top_ranks: -1,
        playable: -4,
        empty_columns: -103,
        any_empty: -35,
        in_cells: 216,
        in_reserve: 100,
        same_breaks: 31,
        ..Self::NONE
    };

    /// The set that was fitted to the rules most like those of `facts`.
    pub fn of<const N: usize>(facts: &Facts<N>) -> Self {
        match facts.stock {
            _ if facts.lift == Lift::Any => Self::ANY_CARD,
            _ if !facts.has_foundations => Self::WHOLE_SUITS,
            Stock::Limited => Self::LIMITED_STOCK,
            Stock::Endless => Self::ENDLESS_STOCK,
            Stock::Rows { .. } => Self::ROWS,
            Stock::None => Self::NO_STOCK,
        }
    }
}
