//! Immutable records: what a history is made of, and what devices exchange.

mod merge;
mod record;
pub mod wire;

pub use merge::{RecordSet, Tally};
pub use record::{Record, RecordError};
pub use wire::{SyncPayload, SyncResponse};
