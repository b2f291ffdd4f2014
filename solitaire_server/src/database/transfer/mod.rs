//! Export and import of accounts, in a file that is the same for SQLite and PostgreSQL.
//!
//! The file has one JSON [`Line`](lines::Line) on each line. A later release must go on reading it.

mod export;
mod import;
mod lines;
mod reader;

pub use self::export::Exported;
pub use self::import::Imported;
pub use self::lines::Counts;
