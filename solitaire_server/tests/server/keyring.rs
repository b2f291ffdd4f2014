//! A keyring that fails at first.

use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};

use solitaire_data::sync::{FileTokenStore, SyncClient, SyncError, SyncSign, TokenStore};

use crate::harness::*;

/// Fails to load in each of these ways, the last first, and then works.
struct Reluctant(Mutex<Vec<ErrorKind>>, FileTokenStore);

impl TokenStore for Reluctant {
    fn load(&self) -> io::Result<Option<String>> {
        self.0.lock().unwrap().pop().map_or_else(|| self.1.load(), |kind| Err(kind.into()))
    }

    fn store(&self, secret: &str) -> io::Result<()> {
        self.1.store(secret)
    }

    fn clear(&self) -> io::Result<()> {
        self.1.clear()
    }
}

#[test]
fn a_missing_keyring_is_tried_again_by_itself_and_a_locked_one_when_the_player_asks() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let mut device = Device::registered(&host.url());
    device.client.finish();
    let failures = Mutex::new(vec![ErrorKind::PermissionDenied, ErrorKind::NotConnected]);
    let keyring = Arc::new(Reluctant(failures, FileTokenStore::new(&device.file(""))));
    device.client =
        SyncClient::new(device.store.history(), keyring, device.clock.clone(), Arc::new(|| ()));

    let sign = || device.client.status().sign;
    wait_for(|| matches!(sign(), SyncSign::Failing(SyncError::TokenStore(_))).then_some(()));
    assert_eq!((device.sync(), sign()), (Ok((0, 0)), SyncSign::Synced));
}
