//! The question that comes before two players' histories could be merged.

use std::{path::PathBuf, sync::Arc};

use super::{address::Account, server::token_store::TokenStore};

/// An account or a folder may be someone else's, or has turned out to hold another history. The two
/// stay apart until the player has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The password was right, but the history syncs with another account, or this one holds
    /// other games.
    Account {
        /// The other account that the history last synced with, if there is one.
        from: Option<Account>,
        /// The account that was signed in to.
        to: Account,
    },
    /// This folder holds other games.
    Folder(PathBuf),
}

/// What the player says to a [`Question`].
#[derive(Clone)]
pub enum Answer {
    /// Sync with it, which merges the two histories for good.
    Merge,
    /// Keep them apart. A folder that has this player's history in it as well stays in use.
    Cancel,
    /// Leave this player as they were, and give the sign-in or the folder to a new one, who syncs
    /// when opened. [`SyncEvent::NewPlayerReady`](super::SyncEvent::NewPlayerReady) follows, or a
    /// failure and the question again.
    NewPlayer {
        /// The new player's data folder, which must exist.
        folder: PathBuf,
        /// The token store that the new player will be opened with.
        token_store: Arc<dyn TokenStore>,
    },
}
