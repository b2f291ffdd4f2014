//! Noting when a device was last seen and when an account last synced.
//!
//! A request goes on if its note fails, so that players can sign in and pull on a full disk.

use std::time::Duration;

use super::state::App;
use crate::clock::now;
use crate::database::{Account, Caller, Note};
use crate::name::device_name;
use crate::token::Identity;

/// Each note waits for the disk, so one that is newer than this is left as it is.
const SECONDS_BETWEEN_NOTES: u64 = 60;
/// A note that takes longer finishes after the reply.
const NOTE_TIMEOUT: Duration = Duration::from_secs(2);

/// Notes a device that is being given tokens, with the name that it gave.
pub async fn note_device(app: &App, identity: &Identity, device: &str, name: Option<&str>) {
    let (identity, device) = (identity.clone(), device.to_owned());
    attempt(app, Note::Device { identity, device, name: name.and_then(device_name) }).await;
}

pub async fn note_request(app: &App, caller: &Caller) {
    if is_stale(caller.last_seen) {
        note_device(app, &caller.account.identity, &caller.device, None).await;
    }
}

pub async fn note_sync(app: &App, account: &Account) {
    if is_stale(account.last_sync) {
        attempt(app, Note::Sync { account: account.identity.account }).await;
    }
}

fn is_stale(noted: Option<i64>) -> bool {
    noted.is_none_or(|noted| now().abs_diff(noted) >= SECONDS_BETWEEN_NOTES)
}

async fn attempt(app: &App, note: Note) {
    let app = app.clone();
    let task = tokio::spawn(async move {
        if let Err(cause) = app.notes.run(note).await {
            tracing::warn!(%cause, "cannot note the time of a request");
        }
    });
    let _ = tokio::time::timeout(NOTE_TIMEOUT, task).await;
}
