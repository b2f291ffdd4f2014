//! The sync client, and where its sign-ins are kept.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use solitaire_data::sync::{SyncClient, TokenStore, token_store_of};

/// The game's side of the sync threads. No call to it waits, except on exit.
#[derive(Resource, Deref)]
pub struct Client(pub Arc<SyncClient>);

/// Where sign-ins are kept.
#[derive(Resource, Clone, Copy)]
pub struct Tokens {
    pub in_keyring: bool,
}

impl Tokens {
    /// The token store of the player whose data is in `folder`.
    pub fn of(self, folder: &Path) -> Arc<dyn TokenStore> {
        token_store_of(folder, self.in_keyring)
    }
}
