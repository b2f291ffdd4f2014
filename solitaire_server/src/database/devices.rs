//! The devices that are signed in to an account.
//!
//! A token is good unless its device's row says that it was signed out. A missing row is made
//! again, so a sign-in needs no write on a full disk.

use solitaire_sync::wire::Device;
use sqlx::{FromRow, Row};

use super::{Account, pools::Database};
use crate::Error;
use crate::clock::{DAY, now};
use crate::token::{Bearer, Identity, REFRESH_LIFETIME};

const MAX_LISTED_DEVICES: i64 = 100;

/// The account and the device that a request comes from.
pub struct Caller {
    pub account: Account,
    pub device: String,
    pub last_seen: Option<i64>,
}

/// A device that was last seen before this time has no token left that is good.
pub(super) fn expiry() -> i64 {
    now() - REFRESH_LIFETIME - DAY
}

impl Database {
    /// `None` if the password has changed, the account is gone, the device was signed out, or
    /// `key`, which signed the token, has been replaced.
    pub(crate) async fn caller(&self, bearer: Bearer, key: &[u8]) -> Result<Option<Caller>, Error> {
        let query = sqlx::query(
            "SELECT accounts.*, last_seen FROM accounts
             LEFT JOIN devices ON devices.account = accounts.id AND devices.id = $2
             WHERE token_stamp = $1 AND COALESCE(signed_out, 0) = 0
                 AND $3 = (SELECT secret FROM signing_key)",
        );
        let query = query.bind(&bearer.stamp).bind(&bearer.device).bind(key);
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };
        let (account, last_seen) = (Account::from_row(&row)?, row.try_get("last_seen")?);
        Ok(Some(Caller { account, device: bearer.device, last_seen }))
    }

    /// Notes that `device` is in use now. Without a `name`, it keeps the one that it has.
    pub(crate) async fn note_device(
        &self,
        identity: &Identity,
        device: &str,
        name: Option<&str>,
    ) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        if self.lock_account(&mut transaction, identity).await?.is_none() {
            return Ok(());
        }
        sqlx::query(
            "INSERT INTO devices (account, id, name, last_seen) VALUES ($1, $2, $3, $4)
             ON CONFLICT (account, id) DO UPDATE
             SET name = COALESCE(excluded.name, devices.name), last_seen = excluded.last_seen",
        )
        .bind(identity.account)
        .bind(device)
        .bind(name)
        .bind(now())
        .execute(&mut *transaction)
        .await?;
        sqlx::query(
            "DELETE FROM devices WHERE account = $1 AND signed_out = 0 AND id NOT IN (
                 SELECT id FROM devices WHERE account = $1 AND signed_out = 0
                 ORDER BY id = $2 DESC, last_seen DESC LIMIT $3)",
        )
        .bind(identity.account)
        .bind(device)
        .bind(MAX_LISTED_DEVICES)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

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
