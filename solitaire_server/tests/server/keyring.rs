//! Where a sign-in is kept: a keyring that fails, and the tokens of a player who is removed.

use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};

use solitaire_data::sync::{
    FileTokenStore, SyncClient, SyncError, SyncSign, TokenStore, sign_out_player,
};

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

/// A keyring whose prompt is always dismissed.
struct Dismissed;

impl TokenStore for Dismissed {
    fn load(&self) -> io::Result<Option<String>> {
        Ok(None)
    }

    fn store(&self, _: &str) -> io::Result<()> {
        Err(ErrorKind::PermissionDenied.into())
    }

    fn clear(&self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_sign_in_that_the_keyring_refuses_fails_and_leaves_no_device_listed() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let (desk, mut laptop) = (host.api().new_player("Ada"), Device::new());
    let (history, clock) = (laptop.store.history(), laptop.clock.clone());
    laptop.client = SyncClient::new(history, Arc::new(Dismissed), clock, Arc::new(|| ()));
    laptop.client.sign_in(&host.url(), "Ada", PASSWORD);
    assert!(matches!(laptop.outcome(), Err(SyncError::TokenStore(_))));
    assert_eq!((laptop.client.status().signed_in, desk.devices().len()), (false, 1));
}

#[test]
fn a_removed_player_is_signed_out_and_loses_the_tokens_even_if_the_server_is_away() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let (desk, network) = (host.api().new_player("Ada"), Network::to(&host));
    for (server, outcome, devices) in
        [(Some(&host), Ok(()), 1), (None, Err(SyncError::Unreachable), 2)]
    {
        let laptop = Device::new().signed_in(&network.url);
        let folder = laptop.file("");
        let tokens = Arc::new(FileTokenStore::new(&folder));
        let laptop = laptop.restart(|| {
            network.lead_to(server);
            assert_eq!(sign_out_player(&folder, tokens.clone()), outcome);
        });
        assert_eq!((tokens.load().unwrap(), desk.devices().len()), (None, devices));
        assert!(!laptop.client.status().signed_in);
    }
}
