//! Which cards can still be freed, by a search of every position that can be reached.

use std::{cmp::Reverse, collections::HashSet};

use hashbrown::HashTable;

use super::budget::{Budget, Stopped};
use crate::cards::CardId;

/// What all the lines of play from one position can do with its cards.
///
/// A card is freed when it leaves the card that it lies on, its place in a layout that is only
/// cleared, or the stock and the waste. A card that the search does not follow counts as freed, so
/// only a "no" is a proof.
#[derive(Clone, Debug)]
pub struct Reach {
    /// The cards that some line frees, as bits by [`CardId::index`].
    ever: u128,
    /// The cards that are free at once in some position, the largest sets first.
    together: Vec<u128>,
}

impl Reach {
    /// `sets` has the cards that are free in each position. Only those of `in_columns` are followed
    /// together, and those of `in_talon` one by one.
    pub(super) fn new(sets: HashSet<u128>, in_columns: u128, in_talon: u128) -> Self {
        let ever = sets.iter().fold(!(in_columns | in_talon), |all, set| all | set);
        let together: HashSet<u128> = sets.iter().map(|set| set | !in_columns).collect();
        let mut together = Vec::from_iter(together);
        together.sort_unstable_by_key(|set| Reverse(set.count_ones()));
        Self { ever, together }
    }

    /// Whether one line may free all of `cards`.
    pub fn can_free(&self, cards: &[CardId]) -> bool {
        let wanted = set_of(cards);
        wanted & !self.ever == 0 && self.together.iter().any(|set| wanted & !set == 0)
    }
}

/// The bits of `cards`.
pub(super) fn set_of(cards: &[CardId]) -> u128 {
    cards.iter().fold(0, |set, id| set | 1 << id.index())
}

/// Calls `expand` once with each state of a game in which every step takes one more card or pair
/// for good, so that only two layers of states are ever kept. `expand` adds the state's children.
/// A state is left out if another with its `hash` `is_as_good`.
pub(super) fn for_each_state<S>(
    start: S,
    budget: &mut Budget,
    hash: impl Fn(&S) -> u64,
    is_as_good: impl Fn(&S, &S) -> bool,
    mut expand: impl FnMut(&S, &mut Vec<S>),
) -> Result<(), Stopped> {
    let (mut layer, mut children) = (vec![start], Vec::new());
    while !layer.is_empty() {
        let mut next = HashTable::new();
        for state in &layer {
            expand(state, &mut children);
            for child in children.drain(..) {
                budget.spend((layer.len() + 2 * next.capacity()) * size_of::<S>())?;
                let key = hash(&child);
                if next.find(key, |other| is_as_good(other, &child)).is_some() {
                    continue;
                }
                match next.find_mut(key, |other| is_as_good(&child, other)) {
                    Some(worse) => *worse = child,
                    None => drop(next.insert_unique(key, child, &hash)),
                }
            }
        }
        layer = next.into_iter().collect();
    }
    Ok(())
}
