//! The cards that a game is played with.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::card::{Card, Rank, Suit};

/// Tells a card from all others on the table, its copies included, and stays with it as it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(pub(crate) u8);

impl CardId {
    /// The card's place in [`Rules::deck`](crate::Rules::deck).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How many suits the cards have. Stored as `1`, `2` or `4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub enum Suits {
    /// Spades alone.
    One = 1,
    /// Spades and hearts.
    Two = 2,
    /// All four.
    Four = 4,
}

/// A number of suits that no game is played with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("suits must be 1, 2 or 4, not {0}")]
pub struct SuitsError(String);

impl Suits {
    /// Every choice, the easiest first.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Four];

    /// The number of suits.
    pub const fn count(self) -> usize {
        self as usize
    }
}

/// The cards of `packs` packs before they are shuffled. Numbered deals depend on this order.
pub(crate) fn unshuffled(packs: usize, suits: Suits) -> Vec<Card> {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    let suits = match suits {
        Suits::Four if packs == 1 => return Card::ALL.to_vec(),
        Suits::One => [Spades; 4],
        Suits::Two => [Spades, Spades, Hearts, Hearts],
        Suits::Four => [Clubs, Spades, Hearts, Diamonds],
    };
    let run = |suit| Rank::all().map(move |rank| Card::new(rank, suit));
    suits.repeat(packs).into_iter().flat_map(run).collect()
}

impl TryFrom<u64> for Suits {
    type Error = SuitsError;

    fn try_from(count: u64) -> Result<Self, Self::Error> {
        let found = Self::ALL.into_iter().find(|&suits| u64::from(suits) == count);
        found.ok_or_else(|| SuitsError(count.to_string()))
    }
}

impl FromStr for Suits {
    type Err = SuitsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let count = text.trim().parse::<u64>();
        count.map_err(|_| SuitsError(text.chars().take(20).collect()))?.try_into()
    }
}

impl From<Suits> for u64 {
    fn from(suits: Suits) -> Self {
        suits as Self
    }
}
