//! How large requests and records may be.

/// The size that a page of records keeps to, in either direction.
pub const PAGE_BYTES: usize = 256 * 1024;

/// The largest request body that a server takes.
pub const MAX_REQUEST_BYTES: usize = 1024 * 1024;

/// The largest record body that a server keeps.
pub const MAX_RECORD_BYTES: usize = 64 * 1024;

/// What a record adds to a page besides its body: its id and the punctuation.
pub const RECORD_OVERHEAD_BYTES: usize = r#"{"id":"","body":},"#.len() + 36;
