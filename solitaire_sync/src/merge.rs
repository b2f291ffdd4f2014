//! The merge of two histories: the union of their records.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// A summary of a set of records, by which a device and the server check that they hold the same.
///
/// Equal sets have equal tallies, in whatever order their records were added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The number of records.
    pub count: u64,
    /// The XOR of their ids.
    pub digest: Uuid,
}

impl Tally {
    /// Adds a record. The caller must not add the same record twice.
    pub fn add(&mut self, id: Uuid) {
        self.count += 1;
        self.digest = Uuid::from_u128(self.digest.as_u128() ^ id.as_u128());
    }
}

/// The ids of a set of records.
///
/// An id is a checksum of its record, so two records never conflict and merging is set union:
/// commutative, associative, idempotent and lossless.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordSet {
    ids: HashSet<Uuid>,
    tally: Tally,
}

impl RecordSet {
    /// Adds every one of `ids` that the set lacks.
    pub fn merge(&mut self, ids: impl IntoIterator<Item = Uuid>) {
        for id in ids {
            if self.ids.insert(id) {
                self.tally.add(id);
            }
        }
    }

    /// Whether the set holds the record `id`.
    pub fn contains(&self, id: Uuid) -> bool {
        self.ids.contains(&id)
    }

    /// The set's count and digest, in constant time.
    pub fn tally(&self) -> Tally {
        self.tally
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::Record;

    /// Runs `check` on random histories of the same 40 records, so that they overlap and repeat.
    fn for_any_three_histories(check: impl Fn(&[Uuid], &[Uuid], &[Uuid])) {
        let mut random = StdRng::seed_from_u64(1);
        let mut history = || -> Vec<Uuid> {
            let length = random.random_range(0..30);
            (0..length).map(|_| game(random.random_range(0..40))).collect()
        };
        for _ in 0..500 {
            check(&history(), &history(), &history());
        }
    }

    fn game(deal: u32) -> Uuid {
        Record::id_of(&format!(r#"{{"kind":"game","deal":{deal}}}"#))
    }

    fn set(history: &[Uuid]) -> RecordSet {
        let mut set = RecordSet::default();
        set.merge(history.iter().copied());
        set
    }

    fn merged(mut ours: RecordSet, theirs: RecordSet) -> RecordSet {
        ours.merge(theirs.ids);
        ours
    }

    #[test]
    fn the_merge_is_commutative() {
        for_any_three_histories(|a, b, _| {
            assert_eq!(merged(set(a), set(b)), merged(set(b), set(a)))
        });
    }

    #[test]
    fn the_merge_is_associative() {
        for_any_three_histories(|a, b, c| {
            assert_eq!(
                merged(merged(set(a), set(b)), set(c)),
                merged(set(a), merged(set(b), set(c)))
            );
        });
    }

    #[test]
    fn the_merge_is_idempotent() {
        for_any_three_histories(|a, b, _| {
            let once = merged(set(a), set(b));
            assert_eq!(merged(once.clone(), set(b)), once);
            assert_eq!(merged(once.clone(), once.clone()), once);
        });
    }

    #[test]
    fn the_merge_loses_nothing_and_invents_nothing() {
        for_any_three_histories(|a, b, _| {
            let both = merged(set(a), set(b));
            for id in (0..40).map(game) {
                assert_eq!(both.contains(id), a.contains(&id) || b.contains(&id));
            }
        });
    }

    #[test]
    fn tallies_agree_exactly_when_sets_do() {
        for_any_three_histories(|a, b, _| {
            let (ours, both) = (set(a), merged(set(a), set(b)));
            assert_eq!(ours.tally().digest == both.tally().digest, ours.ids == both.ids);
            assert_eq!(both.tally().count, both.ids.len() as u64);
        });
    }

    /// Devices and servers of different releases compare tallies, so the formula must not change.
    #[test]
    fn the_digest_is_the_xor_of_the_ids() {
        let ids = [
            Uuid::from_u128(0xff00_0000_0000_0001_0000_0000_0000_0003),
            Uuid::from_u128(0x0ff0_0000_0000_0000_8000_0000_0000_0006),
        ];
        let digest = Uuid::from_u128(0xf0f0_0000_0000_0001_8000_0000_0000_0005);
        assert_eq!(set(&ids).tally(), Tally { count: 2, digest });
        assert_eq!(set(&[]).tally(), Tally { count: 0, digest: Uuid::nil() });
    }

    #[test]
    fn different_sets_of_one_size_have_different_tallies() {
        assert_ne!(set(&[game(1), game(2)]).tally(), set(&[game(1), game(3)]).tally());
    }

    #[test]
    fn ids_that_differ_in_one_bit_are_different_records() {
        let mut ids = vec![Uuid::nil()];
        ids.extend((0..128).map(|bit| Uuid::from_u128(1 << bit)));
        assert_eq!(set(&ids).tally(), Tally { count: 129, digest: Uuid::max() });
    }

    #[test]
    fn a_long_history_is_merged_whole() {
        let history: Vec<Uuid> = (1..=100_000).map(Uuid::from_u128).collect();
        let all = set(&history);
        assert_eq!(all.tally().count, 100_000);
        assert!(history.iter().all(|&id| all.contains(id)));
    }
}
