//! The number of suits, and the deck that it makes.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Card, Rank, Suit};

/// How many suits the 104 cards have. Stored as `1`, `2` or `4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub enum Suits {
    /// Spades alone.
    #[default]
    One = 1,
    /// Spades and hearts.
    Two = 2,
    /// Two ordinary decks.
    Four = 4,
}

/// A number of suits that Spider is not played with.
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

    /// The deck before it is shuffled: eight runs from ace to king. Numbered deals depend on this
    /// order.
    pub fn deck(self) -> Vec<Card> {
        use Suit::{Clubs, Diamonds, Hearts, Spades};
        let suits = match self {
            Self::One => [Spades; 4],
            Self::Two => [Spades, Spades, Hearts, Hearts],
            Self::Four => [Clubs, Spades, Hearts, Diamonds],
        };
        let run = |suit| Rank::all().map(move |rank| Card::new(rank, suit));
        suits.repeat(2).into_iter().flat_map(run).collect()
    }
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
