//! What the coach suggests in FreeCell, and why.

mod reason;

pub use self::reason::Reason;
