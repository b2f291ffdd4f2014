//! The devices that are signed in to an account.
//!
//! A token is good unless its device's row says that it was signed out. A missing row is made
//! again, so a sign-in needs no write on a full disk.

use solitaire_sync::wire::Device;
use sqlx::AnyConnection;

use super::{Caller, pools::Database};
use crate::Error;
use crate::clock::{DAY, now};
use crate::token::{Identity, REFRESH_LIFETIME};

const MAX_LISTED_DEVICES: i64 = 100;

/// A device that was last seen before this time has no token left that is good.
pub(super) fn expiry() -> i64 {
    now() - REFRESH_LIFETIME - DAY
}

/// Lists `device` as in use now, and drops the account's least recent where they are over the limit.
pub(super) async fn mark_seen(
    connection: &mut AnyConnection,
    account: i64,
    device: &str,
    name: Option<&str>,
) -> sqlx::Result<()> {
    let list = sqlx::query(
        "INSERT INTO devices (account, id, name, last_seen) VALUES ($1, $2, $3, $4)
         ON CONFLICT (account, id) DO UPDATE
         SET name = COALESCE(excluded.name, devices.name), last_seen = excluded.last_seen",
    );
    list.bind(account).bind(device).bind(name).bind(now()).execute(&mut *connection).await?;
    let trim = sqlx::query(
        "DELETE FROM devices WHERE account = $1 AND signed_out = 0 AND id NOT IN (
             SELECT id FROM devices WHERE account = $1 AND signed_out = 0
             ORDER BY id = $2 DESC, last_seen DESC LIMIT $3)",
    );
    trim.bind(account).bind(device).bind(MAX_LISTED_DEVICES).execute(connection).await.map(drop)
}

impl Database {
    /// The devices of `caller`'s account, the last seen first.
    pub(crate) async fn devices(&self, caller: &Caller) -> Result<Vec<Device>, Error> {
        let query = sqlx::query_as::<_, (String, Option<String>, i64)>(
            "SELECT id, name, last_seen FROM devices
             WHERE account = $1 AND signed_out = 0 AND last_seen >= $2 ORDER BY last_seen DESC, id",
        );
        let query = query.bind(caller.account.identity.account).bind(expiry());
        let device =
            |(id, name, last_seen)| Device { current: id == caller.device, id, name, last_seen };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(device).collect())
    }

    /// Ends every token of `device`.
    pub(crate) async fn sign_out(&self, identity: &Identity, device: &str) -> Result<(), Error> {
        let query = sqlx::query(
            "INSERT INTO devices (account, id, last_seen, signed_out) VALUES ($1, $2, $3, 1)
             ON CONFLICT (account, id) DO UPDATE
             SET name = NULL, last_seen = excluded.last_seen, signed_out = 1",
        );
        query.bind(identity.account).bind(device).bind(now()).execute(&self.writers).await?;
        Ok(())
    }

    pub(crate) async fn drop_expired_devices(&self) -> Result<(), Error> {
        let query = sqlx::query("DELETE FROM devices WHERE last_seen < $1").bind(expiry());
        query.execute(&self.writers).await?;
        Ok(())
    }
}
