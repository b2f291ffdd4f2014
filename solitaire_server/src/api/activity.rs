//! Noting when a device was last seen and when an account last synced.
//!
//! A request goes on if its note fails, so that players can sign in and pull on a full disk.

use std::time::Duration;

use super::state::App;
use crate::Error;
use crate::clock::now;
use crate::database::{Account, Caller};
use crate::name::device_name;
use crate::token::Identity;

/// Each note waits for the disk, so one that is newer than this is left as it is.
const SECONDS_BETWEEN_NOTES: u64 = 60;
/// A note that takes longer finishes after the reply.
const NOTE_TIMEOUT: Duration = Duration::from_secs(2);

/// Notes a device that is being given tokens, with the name that it gave.
pub async fn note_device(app: &App, identity: &Identity, device: &str, name: Option<&str>) {
    let (database, identity, device) = (app.database.clone(), identity.clone(), device.to_owned());
    let name = name.and_then(device_name);
    attempt(async move { database.note_device(&identity, &device, name.as_deref()).await }).await;
}

pub async fn note_request(app: &App, caller: &Caller) {
    if is_stale(caller.last_seen) {
        note_device(app, &caller.account.identity, &caller.device, None).await;
    }
}

pub async fn note_sync(app: &App, account: &Account) {
    if is_stale(account.last_sync) {
        let (database, identity) = (app.database.clone(), account.identity.clone());
        attempt(async move { database.note_sync(&identity).await }).await;
    }
}

fn is_stale(noted: Option<i64>) -> bool {
    noted.is_none_or(|noted| now().abs_diff(noted) >= SECONDS_BETWEEN_NOTES)
}

async fn attempt(note: impl Future<Output = Result<(), Error>> + Send + 'static) {
    let task = tokio::spawn(async {
        if let Err(cause) = note.await {
            tracing::warn!(%cause, "cannot note the time of a request");
        }
    });
    let _ = tokio::time::timeout(NOTE_TIMEOUT, task).await;
}
