//! The [`Store`](handle::Store), and the two threads that do its disk work.
//!
//! One thread, [`session_saver`], writes the unfinished games. The other, [`history_worker`], keeps
//! the history, the totals and the settings. Both answer through an [`outbox`], which the main
//! thread reads in its [`inbox`]. A third thread makes [`reviews`], and starts only when asked.

pub mod clock;
pub mod csv_export;
pub mod error;
pub mod export;
pub mod handle;
pub mod history;
pub mod history_command;
pub mod history_worker;
pub mod inbox;
pub mod latest_games;
mod list_separator;
pub mod outbox;
pub mod past_games;
pub mod retry;
pub mod reviews;
pub mod session_saver;
pub mod update;
