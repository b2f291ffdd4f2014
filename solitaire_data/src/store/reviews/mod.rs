//! Reviewing the latest games, in the background.
//!
//! The main thread makes a [`request`] through its [`requester`]. The history thread's [`lister`]
//! says which games to review, and the [`worker`] reviews them on a thread of its own.

pub mod lister;
pub mod request;
pub mod requester;
pub mod worker;
