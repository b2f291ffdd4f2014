//! What the coach suggests in Spider, and why.

mod reason;

pub use self::reason::Reason;
