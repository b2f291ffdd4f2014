//! The queries behind the `user` commands. They are safe to run while the server is running.

use sqlx::{FromRow, Row};

use super::{Account, accounts, devices, pools::Database};
use crate::Error;
use crate::name::visible;
use crate::password::Hasher;
use crate::secret::new_code;

/// One row of `user list`.
#[derive(Debug)]
pub struct AccountSummary {
    /// Its name, with any invisible character written as `<U+200B>`.
    pub name: String,
    /// How many records it holds.
    pub records: u64,
    /// How much of its storage they use.
    pub bytes: u64,
    /// How many devices are signed in.
    pub devices: u64,
    /// When a device last pulled or pushed, in Unix seconds, if one has since schema 2.
    pub last_sync: Option<i64>,
}

impl Database {
    /// Every account, by name.
    pub async fn users(&self) -> Result<Vec<AccountSummary>, Error> {
        let query = sqlx::query(
            "SELECT accounts.*, (SELECT COUNT(*) FROM devices
                 WHERE account = accounts.id AND signed_out = 0 AND last_seen >= $1) AS devices
             FROM accounts ORDER BY folded_name",
        );
        let rows = query.bind(devices::expiry()).fetch_all(&self.readers).await?;
        let summaries = rows.iter().map(|row| {
            let Account { name, totals, last_sync, .. } = Account::from_row(row)?;
            Ok(AccountSummary {
                name: visible(&name),
                records: totals.tally.count,
                bytes: totals.bytes.cast_unsigned(),
                devices: row.try_get::<i64, _>("devices")?.cast_unsigned(),
                last_sync,
            })
        });
        summaries.collect()
    }

    /// Deletes the account called `name`, with its records, posts and tokens.
    pub async fn delete_user(&self, name: &str) -> Result<(), Error> {
        // This retries only if the password changed between the lookup and the delete.
        while !self.delete_account(&self.user(name).await?.identity).await? {}
        Ok(())
    }

    /// Sets and returns a random password for the account called `name`, and revokes its tokens.
    pub async fn reset_password(&self, name: &str) -> Result<String, Error> {
        let password = new_code();
        let hash = Hasher::new().hash(&password).await?;
        while self.set_password(&self.user(name).await?.identity, &hash, None).await?.is_none() {}
        Ok(password)
    }

    pub(crate) async fn has_accounts(&self) -> Result<bool, Error> {
        let any = sqlx::query("SELECT id FROM accounts LIMIT 1").fetch_optional(&self.readers);
        Ok(any.await?.is_some())
    }

    pub(super) async fn accounts(&self) -> Result<Vec<Account>, Error> {
        Ok(accounts::all(&mut *self.readers.acquire().await?).await?)
    }

    /// The account called `name`, which may be written as `user list` shows it.
    pub(super) async fn user(&self, name: &str) -> Result<Account, Error> {
        if let Some(account) = self.account_named(name).await? {
            return Ok(account);
        }
        let mut accounts = self.accounts().await?.into_iter();
        let listed = accounts.find(|account| visible(&account.name) == name.trim());
        listed.ok_or_else(|| Error::NoAccount(name.to_owned()))
    }
}
