//! Unfinished games, which are not history: a device replaces what it published before.
//!
//! A publication has the form of a [`Record`], so its id is its checksum. A device replaces its own
//! by naming their ids, and so needs no identity, which a copied data folder would share.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::sizes::PAGE_BYTES;
use crate::Record;

/// The most bytes in the body of one publication.
pub const MAX_PUBLICATION_BYTES: usize = PAGE_BYTES;
/// The most publications that an account keeps. Its oldest are dropped.
pub const MAX_PUBLICATIONS: usize = 64;
/// The most bytes in all of an account's publications. Its oldest are dropped.
pub const MAX_PUBLISHED_BYTES: usize = 8 * MAX_PUBLICATION_BYTES;

/// What the devices of an account have published.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Publications {
    /// The oldest comes first.
    pub publications: Vec<Record>,
}

/// A request to replace what a device published before. Sending it again does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Publish {
    /// The ids of the publications to remove. One that is gone already is no error.
    pub replaces: Vec<Uuid>,
    /// The new one, unless the device has nothing left to publish.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub publication: Option<Record>,
}
