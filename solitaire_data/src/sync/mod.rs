//! Sync with a server, a shared folder, or both. The game needs only [`SyncClient`], which never makes it wait.
//!
//! Until a player signs in or chooses a folder there is no thread, no keyring call and no network
//! request.
//!
//! To sync with something else, implement [`SyncProvider`] and call [`SyncClient::with_provider`].
//!
//! ```
//! use std::sync::Arc;
//!
//! use solitaire_data::sync::{FileTokenStore, SyncClient, SyncError, SyncEvent};
//! use solitaire_data::{Clock, Store, Wake};
//!
//! # let folder = tempfile::tempdir()?;
//! # let (folder, noon) = (folder.path(), "2027-01-04T12:00:00+01:00".parse()?);
//! let (clock, wake): (Clock, Wake) = (Arc::new(move || noon), Arc::new(|| ()));
//! let store = Store::open(Some(folder.into()), clock.clone(), wake.clone())?.store;
//! // The game passes a `SystemTokenStore`. If the player is signed in, this starts a sync.
//! let sync = SyncClient::new(store.history(), Arc::new(FileTokenStore::new(folder)), clock, wake);
//!
//! // Requests return at once. Call `sync_soon` after each `Store::record`.
//! sync.sign_in("not an address", "Ada", "correct horse");
//! # assert!(sync.wait_until_idle(std::time::Duration::from_secs(60)));
//!
//! // On each frame, take the events and show the status. Pulled games come from `Store::poll`.
//! let events = sync.poll();
//! assert!(matches!(&events[..], [SyncEvent::Failed(it)] if it.error == SyncError::BadAddress));
//! assert!(!sync.status().signed_in);
//!
//! // On exit: save the table, finish, and only then drop the store.
//! sync.finish();
//! drop(store);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod backend;
mod backoff;
mod blocking;
mod client;
mod command;
mod error;
mod exchange;
mod folder;
mod overlap;
mod pages;
mod provider;
mod provider_backend;
mod question;
mod schedule;
mod server;
mod state_file;
mod status;
mod syncer;
mod work_queue;
mod worker;
mod worker_handle;

pub use address::{Account, ServerAddress};
pub use client::SyncClient;
pub use error::SyncError;
pub use folder::backend::syncs_through;
pub use provider::SyncProvider;
pub use question::{Answer, Question};
pub use server::{
    connection::CA_FILE,
    daily_table::DailyTableRow,
    removed_player::sign_out_player,
    token_store::{FileTokenStore, SystemTokenStore, TokenStore, token_store_of},
};
pub use solitaire_sync::{
    Page, Record, SyncResponse, Tally,
    wire::{Device, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS},
};
pub use status::{FolderStatus, SyncEvent, SyncFailure, SyncSign, SyncStatus, SyncTask};
