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

impl ColumnSpace {
    /// The highest foundations within `up` that the columns allow.
    pub fn max_foundations(&self, up: CardSet) -> MaxFoundations {
        let mut found = MaxFoundations::default();
        self.take_back_until_allowed(up, &mut found);
        found
    }

    /// Takes cards back, lowest first, until no holder is missing, and adds each outcome to `found`.
    fn take_back_until_allowed(&self, mut up: CardSet, found: &mut MaxFoundations) {
        while let Some(missing) = self.missing_holders(up) {
            if missing.is_empty() {
                found.add(up);
                return;
            }
            if !missing.is_subset_of(up.pairs()) {
                return;
            }
            let mut back = missing.lowest().pairs() & up;
            // Where both twins are up, taking back either one will do.
            if back != back.lowest() {
                self.take_back_until_allowed(up.after_taking_back(back.lowest()), found);
                back ^= back.lowest();
            }
            up = up.after_taking_back(back);
        }
    }
}
