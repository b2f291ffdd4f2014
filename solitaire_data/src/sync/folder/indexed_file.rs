//! What the index knows of one file in the shared folder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{label::Origin, listing::Stamp, membership::SeenFile};

/// A file as it was when this device read or wrote it.
#[derive(Clone, Serialize, Deserialize)]
pub struct IndexedFile {
    /// Counts up in the order in which this device met the files. Cursors are positions.
    pub position: u64,
    pub name: String,
    pub stamp: Stamp,
    pub is_whole: bool,
    pub origin: Origin,
    pub ids: Vec<Uuid>,
    /// Whether it is of this player's history. The records of other files do not count.
    #[serde(skip)]
    pub is_own: bool,
}

impl IndexedFile {
    /// Whether it is among the `listed` files, unchanged.
    pub fn is_in(&self, listed: &BTreeMap<String, Stamp>) -> bool {
        listed.get(&self.name) == Some(&self.stamp)
    }

    pub fn seen(&self) -> SeenFile<'_> {
        SeenFile { origin: &self.origin, records: &self.ids }
    }
}
