//! The face-up cards as sets, and the foundations that they allow.
//!
//! A run can always cross from one twin to the other while that one is free. So the columns can be
//! built exactly when no pair of twins has more cards to hold than it has cards face up.

use crate::solver::card_set::CardSet;

/// The cards in play, without saying which are on the foundations.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tableau {
    /// The first face-up card of each column, other than a king at the very bottom.
    pub bases: CardSet,
    /// The cards that are on a foundation, on a face-up card, or kings at the very bottom.
    pub loose: CardSet,
    /// Stock cards that a relaxed game may use in any order. The real game has none.
    pub reserve: CardSet,
    /// How many columns have no base, and so have room for a king.
    pub vacancies: u8,
}

/// The cards that need a place in the columns, and those that offer one. A card on a foundation
/// does neither, so each question names the cards that are up.
#[derive(Clone, Copy)]
pub struct ColumnSpace {
    /// The cards that need a card to lie on or, if they are kings, a column.
    held: CardSet,
    /// The cards that another can lie on.
    holders: CardSet,
    vacancies: u8,
}

impl Tableau {
    /// The space as the cards lie.
    pub fn space(&self) -> ColumnSpace {
        let holders = self.loose | self.bases;
        ColumnSpace { held: self.loose, holders, vacancies: self.vacancies }
    }

    /// The space if `card`, a base or a stock card, needs a place to move to.
    pub fn space_placing(&self, card: CardSet) -> ColumnSpace {
        ColumnSpace { held: self.loose | card, ..self.space() }
    }

    /// The space if nothing may lie on `card`, so that it can go up.
    pub fn space_uncovering(&self, card: CardSet) -> ColumnSpace {
        ColumnSpace { holders: (self.loose | self.bases) & !card, ..self.space() }
    }

    /// The foundations if the columns needed no card.
    pub fn foundation_limit(&self) -> CardSet {
        (self.loose | self.reserve).buildable_foundations()
    }
}

impl ColumnSpace {
    /// The space if `cards` are loose as well.
    pub fn with(&self, cards: CardSet) -> Self {
        Self { held: self.held | cards, holders: self.holders | cards, ..*self }
    }

    /// Whether the columns can be built with `up` on the foundations.
    pub fn allows(&self, up: CardSet) -> bool {
        self.missing_holders(up) == Some(CardSet::EMPTY)
    }

    /// The pairs of twins that have too few cards in the columns to hold all that must lie on them, or
    /// `None` if the kings have too few columns.
    pub fn missing_holders(&self, up: CardSet) -> Option<CardSet> {
        let (held, holders) = (self.held & !up, self.holders & !up);
        (held.count_kings() <= self.vacancies).then(|| holders.pairs_too_few_for(held))
    }
}
