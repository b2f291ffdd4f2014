//! Immutable records: what a history is made of, and what devices exchange.

mod invisible;
mod merge;
mod payload;
mod record;
pub mod wire;

pub use invisible::is_invisible;
pub use merge::{RecordSet, Tally};
pub use payload::{Page, SyncPayload};
pub use record::{Record, RecordError};
pub use wire::SyncResponse;
