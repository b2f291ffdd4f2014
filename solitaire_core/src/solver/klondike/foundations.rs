//! The highest foundations that the columns allow.

use super::tableau::ColumnSpace;
use crate::solver::{bit_set::bit_set, card_set::CardSet};

bit_set! {
    /// A set of indices into [`MaxFoundations::found`].
    IndexSet
}

/// Alternative foundations, of which none is part of another. There are at most four: for each
/// colour, one choice of the suit that stays lower.
#[derive(Clone, Copy, Debug, Default)]
pub struct MaxFoundations {
    found: [CardSet; 4],
    len: u8,
    /// Tells these alternatives from others that the same cards allow, but no moves lead to.
    pub group: u8,
}

impl MaxFoundations {
    pub fn only(up: CardSet) -> Self {
        Self { found: [up, CardSet::EMPTY, CardSet::EMPTY, CardSet::EMPTY], len: 1, group: 0 }
    }

    /// How many alternatives there are.
    pub fn count(&self) -> usize {
        self.len.into()
    }

    /// The alternatives that include `needed`.
    pub fn including(&self, needed: CardSet) -> impl Iterator<Item = CardSet> {
        self.found[..self.count()].iter().copied().filter(move |&up| needed.is_subset_of(up))
    }

    /// The cards that are up in any alternative.
    pub fn union(&self) -> CardSet {
        self.found.iter().copied().collect()
    }

    /// Adds `up` unless it is part of an alternative, and drops those that are part of it.
    pub fn add(&mut self, up: CardSet) {
        if self.len == 0 {
            *self = Self::only(up);
        } else if self.including(up).next().is_none() {
            let earlier = std::mem::take(self);
            let kept = earlier.including(CardSet::EMPTY).filter(|other| !other.is_subset_of(up));
            kept.chain([up]).for_each(|up| self.push(up));
        }
    }

    /// The alternatives that the foundations `up` can reach. One leads to another when the columns
    /// allow some foundations below both.
    pub fn reachable_from(&self, up: CardSet, space: &ColumnSpace) -> Self {
        if self.len == 1 {
            return *self;
        }
        let at = |index: IndexSet| self.found[index.index()];
        let all = IndexSet((1 << self.len) - 1);
        let mut reached: IndexSet =
            all.iter().filter(|&index| up.is_subset_of(at(index))).collect();
        let mut expanded = IndexSet::EMPTY;
        while let Some(from) = (reached & !expanded).iter().next() {
            expanded |= from;
            for to in (all & !reached).iter() {
                if space.max_foundations(at(from) & at(to)).len > 0 {
                    reached |= to;
                }
            }
        }
        let mut reachable = Self { group: reached.index() as u8, ..Self::default() };
        reached.iter().for_each(|index| reachable.push(at(index)));
        reachable
    }

    fn push(&mut self, up: CardSet) {
        self.found[self.count()] = up;
        self.len += 1;
    }
}
