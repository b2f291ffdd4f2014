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

    /// Whether a score is kept.
    pub fn has_score(self) -> bool {
        match self {
            Self::Klondike(rules) => rules.scoring != klondike::Scoring::None,
            Self::FreeCell => false,
            Self::Spider(_) => true,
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
