//! Immutable records: what a history is made of, and what devices exchange.

mod record;

pub use record::{Record, RecordError};
