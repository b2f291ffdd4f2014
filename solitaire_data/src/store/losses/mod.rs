//! Counting losses by kind, in the background.
//!
//! The main thread makes a [`request`] through its [`counter`]. The history thread's [`lister`]
//! says which games to count, and the [`worker`] judges them on a thread of its own.

pub mod counter;
pub mod lister;
pub mod request;
pub mod worker;
