//! The account queries behind the HTTP API.

use solitaire_sync::Tally;
use solitaire_sync::wire::ErrorCode;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};
use uuid::Uuid;

use super::Database;
use crate::Error;
use crate::name::Name;
use crate::secret::new_code;
use crate::token::Identity;

/// A row of the `accounts` table, as it was when it was read.
pub struct Account {
    pub identity: Identity,
    pub name: String,
    pub password_hash: String,
    pub totals: Totals,
}

/// Totals over an account's records. Each push updates them, so that a pull need not count.
#[derive(Clone, Copy)]
pub struct Totals {
    /// The sequence number of the newest record. A pull's cursor is such a number.
    pub last_number: i64,
    pub bytes: i64,
    pub tally: Tally,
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
                    digest: uuid_from(row.try_get("digest")?)?,
                },
            },
        })
    }
}

pub(super) fn uuid_from(bytes: &[u8]) -> sqlx::Result<Uuid> {
    Uuid::from_slice(bytes).map_err(|error| sqlx::Error::Decode(error.into()))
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
        if let Some(code) = invite {
            let used = sqlx::query("DELETE FROM invites WHERE code = $1").bind(code);
            if used.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(Err(ErrorCode::BadInvite));
            }
        }
        let stamp = new_code();
        let created = sqlx::query_scalar(
            "INSERT INTO accounts (name, folded_name, password_hash, token_stamp, digest)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id",
        )
        .bind(&name.display)
        .bind(&name.folded)
        .bind(password_hash)
        .bind(&stamp)
        .bind(Uuid::nil().as_bytes().to_vec())
        .fetch_optional(&mut *transaction);
        let Some(account) = created.await? else {
            return Ok(Err(ErrorCode::NameTaken));
        };
        transaction.commit().await?;
        Ok(Ok(Identity { account, stamp }))
    }

    pub(crate) async fn account_named(&self, typed: &str) -> Result<Option<Account>, Error> {
        let Some(name) = Name::parse(typed) else { return Ok(None) };
        let query =
            sqlx::query_as("SELECT * FROM accounts WHERE folded_name = $1").bind(name.folded);
        Ok(query.fetch_optional(&self.readers).await?)
    }

    pub(crate) async fn account_of(&self, identity: &Identity) -> Result<Option<Account>, Error> {
        let query = sqlx::query_as("SELECT * FROM accounts WHERE id = $1 AND token_stamp = $2")
            .bind(identity.account)
            .bind(&identity.stamp);
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// Replaces the password, revokes the account's tokens and returns its new identity.
    ///
    /// Changes nothing and returns `None` if `identity` was already revoked.
    pub(crate) async fn set_password(
        &self,
        identity: &Identity,
        hash: &str,
    ) -> Result<Option<Identity>, Error> {
        let stamp = new_code();
        let changed = sqlx::query(
            "UPDATE accounts SET password_hash = $1, token_stamp = $2 WHERE id = $3 AND token_stamp = $4",
        )
        .bind(hash)
        .bind(&stamp)
        .bind(identity.account)
        .bind(&identity.stamp)
        .execute(&self.writers);
        Ok((changed.await?.rows_affected() > 0)
            .then_some(Identity { account: identity.account, stamp }))
    }

    /// Deletes the account and its records. Returns `false` if `identity` was revoked.
    pub(crate) async fn delete_account(&self, identity: &Identity) -> Result<bool, Error> {
        let query = sqlx::query("DELETE FROM accounts WHERE id = $1 AND token_stamp = $2")
            .bind(identity.account)
            .bind(&identity.stamp);
        Ok(query.execute(&self.writers).await?.rows_affected() > 0)
    }
}
