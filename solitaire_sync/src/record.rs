//! An immutable JSON record, whose id is a hash of its body.
//!
//! A body must give the same id in every release, because stored histories depend on it.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha1::{Digest, Sha1};
use uuid::{Builder, Uuid};

use crate::wire::RECORD_OVERHEAD_BYTES;

/// A JSON object, kept byte for byte, and the id that is computed from it.
///
/// Deserializing does not check the id, so that one bad record does not fail a whole batch.
/// Call [`Record::verify`] on whatever comes from a file or the network.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The UUID v5 of the body's bytes, in the OID namespace.
    pub id: Uuid,
    /// The content. It is never parsed into a `serde_json::Value`, which would change its bytes.
    pub body: Box<RawValue>,
}

/// Why a record is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// The body or the id has changed since the record was made.
    #[error("the id is not the checksum of the body")]
    WrongId,
    /// The body is some other JSON value.
    #[error("the body is not a JSON object")]
    NotAnObject,
    /// The body would not fit on one line of a history file.
    #[error("the body has a line break")]
    LineBreak,
}

impl Record {
    /// The record whose body is `body`, written as compact JSON.
    pub fn new(body: &impl Serialize) -> serde_json::Result<Self> {
        serde_json::value::to_raw_value(body).map(Self::from_raw)
    }

    /// The record whose body is exactly the JSON text `body`.
    pub fn from_json(body: String) -> serde_json::Result<Self> {
        RawValue::from_string(body).map(Self::from_raw)
    }

    /// The id of the record that has this body.
    pub(crate) fn id_of(body: &str) -> Uuid {
        // `Uuid::new_v5` gives the same id, but cannot use the processor's SHA instructions.
        let hash = Sha1::new_with_prefix(Uuid::NAMESPACE_OID).chain_update(body).finalize();
        Builder::from_sha1_bytes(std::array::from_fn(|index| hash[index])).into_uuid()
    }

    /// Checks that the body is one line holding a JSON object, and that the id belongs to it.
    pub fn verify(&self) -> Result<(), RecordError> {
        let body = self.body.get();
        if !body.starts_with('{') {
            Err(RecordError::NotAnObject)
        } else if body.contains('\n') || body.contains('\r') {
            Err(RecordError::LineBreak)
        } else if Self::id_of(body) != self.id {
            Err(RecordError::WrongId)
        } else {
            Ok(())
        }
    }

    /// The bytes that the record counts for, in a page of a pull and in an account's quota.
    pub fn size(&self) -> usize {
        self.body.get().len() + RECORD_OVERHEAD_BYTES
    }

    fn from_raw(body: Box<RawValue>) -> Self {
        Self { id: Self::id_of(body.get()), body }
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.body.get() == other.body.get()
    }
}

impl Eq for Record {}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(body: &str) -> Record {
        Record::from_json(body.to_owned()).unwrap()
    }

    #[test]
    fn the_id_is_the_one_that_other_uuid_libraries_give() {
        assert_eq!(
            record(r#"{"kind":"reset"}"#).id.to_string(),
            "9fb69c73-d049-578b-a440-01f0b67074be"
        );
    }

    #[test]
    fn a_body_keeps_its_bytes_through_json() {
        let body = r#"{ "z": 1.50, "kind" : "caf\u00e9", "big": 123456789012345678901234567890 }"#;
        let line = serde_json::to_string(&record(body)).unwrap();
        let read: Record = serde_json::from_str(&line).unwrap();
        assert_eq!(read.body.get(), body);
        assert_eq!(read.verify(), Ok(()));
    }

    #[test]
    fn a_record_that_cannot_be_kept_says_why() {
        let changed = Record { id: record(r#"{"score":1}"#).id, ..record(r#"{"score":7}"#) };
        assert_eq!(changed.verify(), Err(RecordError::WrongId));
        assert_eq!(record("[1]").verify(), Err(RecordError::NotAnObject));
        assert_eq!(record("{\n}").verify(), Err(RecordError::LineBreak));
    }
}
