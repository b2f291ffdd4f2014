//! A variant together with its options.

use super::{Variant, VariantPosition};
use crate::{Card, DealNumber, GameMode, freecell, klondike, modes::DealTables, spider};

/// All that is fixed when a game is dealt, but for the deal's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VariantRules {
    /// Klondike, with its draw, pass limit and scoring.
    Klondike(klondike::Rules),
    /// FreeCell, which has no options.
    FreeCell,
    /// Spider, with its number of suits.
    Spider(spider::Suits),
}

impl VariantRules {
    /// The variant.
    pub const fn variant(self) -> Variant {
        match self {
            Self::Klondike(_) => Variant::Klondike,
            Self::FreeCell => Variant::FreeCell,
            Self::Spider(_) => Variant::Spider,
        }
    }

    /// Klondike's options, if these are its rules.
    pub const fn klondike(self) -> Option<klondike::Rules> {
        if let Self::Klondike(rules) = self { Some(rules) } else { None }
    }

    /// How many suits the deck has, where the player chooses that.
    pub const fn suits(self) -> Option<spider::Suits> {
        if let Self::Spider(suits) = self { Some(suits) } else { None }
    }

    /// How many cards a draw turns, where the player chooses that.
    pub fn draw(self) -> Option<klondike::DrawMode> {
        self.klondike().map(|rules| rules.draw)
    }

    /// Whether the game is played for Vegas stakes.
    pub fn is_vegas(self) -> bool {
        self.klondike().is_some_and(|rules| rules.scoring == klondike::Scoring::Vegas)
    }

    /// What a game that ended with `score` adds to the Vegas bankroll. A game that the coach has
    /// `played_out` makes no profit.
    pub fn winnings(self, score: i32, played_out: bool) -> Option<i32> {
        self.is_vegas().then(|| if played_out { score.min(0) } else { score })
    }

    /// The rules of a game in `mode`, where these are the ones that the player has chosen.
    /// Modes whose results are compared have the same rules for everyone.
    pub fn in_mode(self, mode: GameMode) -> Self {
        match self {
            Self::Klondike(rules) => Self::Klondike(rules.in_mode(mode)),
            Self::FreeCell => self,
            Self::Spider(suits) => Self::Spider(suits.in_mode(mode)),
        }
    }

    pub(crate) fn deal_tables(self) -> DealTables {
        match self {
            Self::Klondike(rules) => klondike::deal_tables(rules.draw),
            Self::FreeCell => freecell::deal_tables(),
            Self::Spider(suits) => spider::deal_tables(suits),
        }
    }

    /// The start of a numbered deal.
    pub fn deal(self, number: DealNumber) -> VariantPosition {
        match self {
            Self::Klondike(rules) => klondike::Board::deal(number, rules).into(),
            Self::FreeCell => freecell::Board::deal(number).into(),
            Self::Spider(suits) => spider::Board::deal(number, suits).into(),
        }
    }

    /// Every card of the game, by [`CardId::index`](crate::CardId::index).
    pub fn deck(self) -> Vec<Card> {
        match self {
            Self::Klondike(_) | Self::FreeCell => Card::ALL.to_vec(),
            Self::Spider(suits) => suits.deck(),
        }
    }

    /// Whether the deck has some cards more than once.
    pub const fn has_twins(self) -> bool {
        matches!(self, Self::Spider(_))
    }

    /// Whether a score is kept in a game of `mode`.
    pub fn has_score(self, mode: GameMode) -> bool {
        match self {
            Self::Klondike(rules) => rules.scoring != klondike::Scoring::None,
            Self::FreeCell => false,
            Self::Spider(_) => mode != GameMode::Zen,
        }
    }
}

impl From<klondike::Rules> for VariantRules {
    fn from(rules: klondike::Rules) -> Self {
        Self::Klondike(rules)
    }
}

/// A variant's default options.
impl From<Variant> for VariantRules {
    fn from(variant: Variant) -> Self {
        match variant {
            Variant::Klondike => Self::Klondike(klondike::Rules::default()),
            Variant::FreeCell => Self::FreeCell,
            Variant::Spider => Self::Spider(spider::Suits::default()),
        }
    }
}
