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

    /// Histories drawn from one small stock of records, so that they overlap and repeat.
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
}
