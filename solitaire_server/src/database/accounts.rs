//! The account queries behind the HTTP API.

use std::collections::HashMap;

use solitaire_sync::Tally;
use solitaire_sync::wire::ErrorCode;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, FromRow, Row};
use uuid::Uuid;

use super::erase::erase_deleted;
use super::rows::placeholders;
use super::totals::Totals;
use super::{invites, pools::Database};
use crate::Error;
use crate::name::{Name, TakenNames};
use crate::secret::new_code;
use crate::token::Identity;

/// The number of the PostgreSQL lock that is held while an account is added.
const NAMES_LOCK: i64 = 1;

/// A row of the `accounts` table, as it was when it was read.
pub struct Account {
    pub identity: Identity,
    pub name: String,
    pub password_hash: String,
    pub totals: Totals,
    pub last_sync: Option<i64>,
    pub daily_member: bool,
}

impl FromRow<'_, AnyRow> for Account {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            identity: Identity { account: row.try_get("id")?, stamp: row.try_get("token_stamp")? },
            name: row.try_get("name")?,
            password_hash: row.try_get("password_hash")?,
            totals: Totals {
                last_number: row.try_get("last_number")?,
                bytes: row.try_get("record_bytes")?,
                tally: Tally {
                    count: row.try_get::<i64, _>("record_count")?.cast_unsigned(),
                    // A check corrects a digest that is damaged, so it must be able to read one.
                    digest: row
                        .try_get("digest")
                        .ok()
                        .and_then(|bytes| Uuid::from_slice(bytes).ok())
                        .unwrap_or_default(),
                },
            },
            last_sync: row.try_get("last_sync")?,
            daily_member: row.try_get::<i64, _>("daily_member")? != 0,
        })
    }
}

/// Every account, by name.
pub(super) async fn all(connection: &mut AnyConnection) -> sqlx::Result<Vec<Account>> {
    sqlx::query_as("SELECT * FROM accounts ORDER BY folded_name").fetch_all(connection).await
}

/// Makes an empty account and returns its id, or `None` if the name is taken.
pub(super) async fn insert(
    connection: &mut AnyConnection,
    name: &Name,
    password_hash: &str,
    stamp: &str,
) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar(
        "INSERT INTO accounts (name, folded_name, password_hash, token_stamp, digest)
         VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id",
    )
    .bind(&name.display)
    .bind(&name.folded)
    .bind(password_hash)
    .bind(stamp)
    .bind(Uuid::nil().as_bytes().to_vec())
    .fetch_optional(connection)
    .await
}

impl Database {
    /// Uses up `invite`, if any, and makes the account; or does neither and says why.
    pub(crate) async fn create_account(
        &self,
        name: &Name,
        password_hash: &str,
        invite: Option<&str>,
    ) -> Result<Result<Identity, ErrorCode>, Error> {
        let mut transaction = self.begin().await?;
        // The invite is checked first, so that nobody without one can learn which names are taken.
        if let Some(code) = invite
            && !invites::use_up(&mut transaction, code).await?
        {
            return Ok(Err(ErrorCode::BadInvite));
        }
        if self.lock_names(&mut transaction).await?.look_alike(name).is_some() {
            return Ok(Err(ErrorCode::NameTaken));
        }
        let stamp = new_code();
        let Some(account) = insert(&mut transaction, name, password_hash, &stamp).await? else {
            return Ok(Err(ErrorCode::NameTaken));
        };
        transaction.commit().await?;
        Ok(Ok(Identity { account, stamp }))
    }

    /// Reads every account's name, and keeps others from adding one until the transaction ends.
    pub(super) async fn lock_names(
        &self,
        transaction: &mut AnyConnection,
    ) -> sqlx::Result<TakenNames> {
        if !self.is_sqlite() {
            let lock = sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(NAMES_LOCK);
            lock.execute(&mut *transaction).await?;
        }
        let names = sqlx::query_scalar("SELECT name FROM accounts").fetch_all(transaction).await?;
        Ok(TakenNames::new(names))
    }

    pub(crate) async fn account_named(&self, typed: &str) -> Result<Option<Account>, Error> {
        let Some(name) = Name::parse(typed) else { return Ok(None) };
        let query =
            sqlx::query_as("SELECT * FROM accounts WHERE folded_name = $1").bind(name.folded);
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// Reads the account, and keeps other writers from it until the transaction ends.
    ///
    /// Returns `None` if `identity` was revoked.
    pub(super) async fn lock_account(
        &self,
        transaction: &mut AnyConnection,
        identity: &Identity,
    ) -> sqlx::Result<Option<Account>> {
        Ok(self.lock_accounts(transaction, &[identity]).await?.remove(identity))
    }

    /// Like [`lock_account`](Self::lock_account), for a few at once. An identity that was revoked
    /// is no key of the result.
    pub(super) async fn lock_accounts(
        &self,
        transaction: &mut AnyConnection,
        identities: &[&Identity],
    ) -> sqlx::Result<HashMap<Identity, Account>> {
        // A transaction in SQLite has the whole database locked already.
        let lock = if self.is_sqlite() { "" } else { "FOR UPDATE" };
        let ids = placeholders(identities.len(), 1);
        let sql = format!("SELECT * FROM accounts WHERE id IN ({ids}) {lock}");
        let mut query = sqlx::query_as::<_, Account>(AssertSqlSafe(sql));
        for identity in identities {
            query = query.bind(identity.account);
        }
        let accounts = query.fetch_all(transaction).await?.into_iter();
        Ok(accounts.map(|account| (account.identity.clone(), account)).collect())
    }

    /// Replaces the password, revokes the account's tokens and returns its new identity. Only
    /// `kept_device`, which is about to get new tokens, stays in the list of devices.
    ///
    /// Changes nothing and returns `None` if `identity` was already revoked.
    pub(crate) async fn set_password(
        &self,
        identity: &Identity,
        hash: &str,
        kept_device: Option<&str>,
    ) -> Result<Option<Identity>, Error> {
        let (mut transaction, stamp) = (self.begin().await?, new_code());
        if self.lock_account(&mut transaction, identity).await?.is_none() {
            return Ok(None);
        }
        sqlx::query("UPDATE accounts SET password_hash = $1, token_stamp = $2 WHERE id = $3")
            .bind(hash)
            .bind(&stamp)
            .bind(identity.account)
            .execute(&mut *transaction)
            .await?;
        sqlx::query("DELETE FROM devices WHERE account = $1 AND id <> $2")
            .bind(identity.account)
            .bind(kept_device.unwrap_or_default())
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(Some(Identity { account: identity.account, stamp }))
    }

    /// Deletes the account and all that it has. Returns `false` if `identity` was revoked.
    pub(crate) async fn delete_account(&self, identity: &Identity) -> Result<bool, Error> {
        let query = sqlx::query("DELETE FROM accounts WHERE id = $1 AND token_stamp = $2")
            .bind(identity.account)
            .bind(&identity.stamp);
        let mut connection = self.writers.acquire().await?;
        let was_there = query.execute(&mut *connection).await?.rows_affected() > 0;
        if was_there && self.is_sqlite() {
            erase_deleted(&mut connection).await;
        }
        Ok(was_there)
    }
}
