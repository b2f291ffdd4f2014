//! The kinds of rule that a description chooses from. A file spells each case in lower case with
//! hyphens.

use strum::{IntoStaticStr, VariantArray};

use super::covers::is_at_or_under;
use crate::cards::{Card, Rank};

/// How the columns are built, always downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Build {
    /// Red on black, and black on red.
    AlternatingColours,
    /// On the same suit.
    SameSuit,
    /// On the same colour.
    SameColour,
    /// On any suit.
    AnySuit,
}

/// Which cards of a column move together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lift {
    /// Only the top card.
    #[default]
    TopCard,
    /// Cards that are built on each other.
    Run,
    /// Such cards, if they are of one suit.
    RunInSuit,
    /// Such cards, if they could be moved one at a time by way of the cells and the empty columns.
    CardByCard,
    /// Any face-up card, with all that lies on it.
    Any,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum EmptyColumn {
    /// It stays empty.
    #[default]
    Nothing,
    /// Any card or run.
    Any,
    /// A card of the highest rank, with what lies on it.
    King,
    /// The reserve's top card by itself, and anything once the reserve is gone.
    Reserve,
}

/// Which ranks go on each other in a pile that takes one rank higher or lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Neighbours {
    /// Kings and aces are not neighbours.
    #[strum(serialize = "neighbours")]
    Straight,
    /// Kings and aces are neighbours.
    #[strum(serialize = "neighbours-round-the-corner")]
    RoundTheCorner,
}

/// How cards go home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoundationRule {
    /// Each suit is built up on a foundation of its own.
    Suits,
    /// A suit from king to ace leaves the top of a column by itself.
    WholeSuits,
    /// One pile takes any card that is one rank higher or lower than its top.
    Neighbours(Neighbours),
    /// A king leaves alone, and other cards in pairs that add up to 13.
    Pairs,
}

/// What using the stock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StockRule {
    /// It draws to the waste, or turns the waste over.
    ToWaste {
        /// Whether the stock's top card is face up and in play.
        is_face_up: bool,
    },
    /// It deals a card to each column, from the left.
    ToColumns {
        /// Whether it waits until no column is empty.
        needs_full_columns: bool,
    },
}

/// What wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum WinRule {
    /// Every card is on a foundation.
    #[default]
    AllHome,
    /// No card is left in the columns.
    ColumnsCleared,
}

/// The rules of the columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnRule {
    /// How many there are.
    pub count: usize,
    /// How cards are built on them, if at all.
    pub build: Option<Build>,
    /// Which cards move together.
    pub lift: Lift,
    /// What an empty one takes.
    pub empty: EmptyColumn,
    /// For each column, those that must be empty before it is in play.
    pub covered_by: Vec<Vec<u8>>,
    /// For each column, its row from the front: 0 if nothing covers it, and otherwise one more
    /// than the furthest that does.
    pub rows: Vec<usize>,
}

/// What standard scoring adds for each thing that happens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Points {
    /// The score of a new deal.
    pub start: i32,
    /// For any move.
    pub each_move: i32,
    /// For a card, a pair or a whole suit that goes home.
    pub home: i32,
    /// For a card that comes back from a foundation.
    pub back: i32,
    /// For a card from the waste to a column.
    pub from_waste: i32,
    /// For a card of a column that turns up.
    pub turn_up: i32,
    /// For each time that the waste is turned over. The last stands for all later times.
    pub turn_over: Vec<i32>,
    /// The same, when three cards are drawn at a time.
    pub turn_over_drawing_three: Vec<i32>,
    /// For the first card played since the stock was used, and how much more for each next one.
    pub streak: [i32; 2],
    /// For clearing each of [`ColumnRule::rows`].
    pub rows: Vec<i32>,
    /// For clearing the first peak, the second and so on. A peak is covered, and covers nothing.
    pub peaks: Vec<i32>,
    /// The score never falls below this.
    pub least: Option<i32>,
    /// Whether time is charged for, and a quick win earns a bonus.
    pub is_timed: bool,
}

impl Build {
    /// Whether the suits let `card` lie on `onto`.
    pub const fn suits_fit(self, card: Card, onto: Card) -> bool {
        let is_same_colour = card.suit().is_red() == onto.suit().is_red();
        match self {
            Self::AlternatingColours => !is_same_colour,
            Self::SameSuit => card.suit() as u8 == onto.suit() as u8,
            Self::SameColour => is_same_colour,
            Self::AnySuit => true,
        }
    }

    pub(crate) const fn in_words(self) -> &'static str {
        match self {
            Self::AlternatingColours => "columns run down in alternating colours",
            Self::SameSuit => "columns run down in one suit",
            Self::SameColour => "columns run down in one colour",
            Self::AnySuit => "a card goes on one of the next higher rank",
        }
    }
}

impl EmptyColumn {
    /// Whether a player can put any card there.
    pub const fn takes_any(self) -> bool {
        matches!(self, Self::Any | Self::Reserve)
    }
}

impl Neighbours {
    /// Whether cards of these ranks go on each other.
    pub const fn are(self, a: Rank, b: Rank) -> bool {
        let apart = a.value().abs_diff(b.value()) as usize;
        apart == 1 || (matches!(self, Self::RoundTheCorner) && apart == Rank::COUNT - 1)
    }
}

impl ColumnRule {
    /// Whether a player can ever put a card on a column.
    pub(crate) fn takes_cards(&self) -> bool {
        self.build.is_some() || self.empty != EmptyColumn::Nothing
    }

    /// Whether `column` is `other`, or is covered by it, directly or by way of others.
    pub fn lies_under(&self, column: usize, other: usize) -> bool {
        is_at_or_under(column as u8, other as u8, &self.covered_by)
    }

    /// The columns that are covered and cover nothing.
    pub fn peaks(&self) -> impl Iterator<Item = u8> {
        let covers = |column: &u8| self.covered_by.iter().any(|over| over.contains(column));
        (0..self.count as u8).filter(move |at| self.rows[usize::from(*at)] > 0 && !covers(at))
    }
}
