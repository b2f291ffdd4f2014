//! The queries behind the operator's commands. They are safe to run while the server is running.

use super::{Account, Database};
use crate::Error;
use crate::password::Hasher;
use crate::secret::new_code;

/// One row of `user list`.
#[derive(Debug)]
pub struct AccountSummary {
    /// Its name, as it was registered.
    pub name: String,
    /// How many records it holds.
    pub records: u64,
    /// How much of its storage they use.
    pub bytes: u64,
}

impl Database {
    /// Makes a code with which one account can be registered.
    pub async fn new_invite(&self) -> Result<String, Error> {
        let code = new_code();
        sqlx::query("INSERT INTO invites VALUES ($1)").bind(&code).execute(&self.writers).await?;
        Ok(code)
    }

    /// An invite for the first account, while there is none. Restarts do not add more.
    pub async fn first_invite(&self) -> Result<Option<String>, Error> {
        if self.has_accounts().await? {
            return Ok(None);
        }
        let unused = sqlx::query_scalar("SELECT code FROM invites ORDER BY code LIMIT 1");
        match unused.fetch_optional(&self.readers).await? {
            None => self.new_invite().await.map(Some),
            code => Ok(code),
        }
    }

    /// Every account, by name.
    pub async fn users(&self) -> Result<Vec<AccountSummary>, Error> {
        let query = sqlx::query_as("SELECT * FROM accounts ORDER BY folded_name");
        let summary = |Account { name, totals, .. }| AccountSummary {
            name,
            records: totals.tally.count,
            bytes: totals.bytes.cast_unsigned(),
        };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(summary).collect())
    }

    /// Deletes the account called `name`, with its records and tokens.
    pub async fn delete_user(&self, name: &str) -> Result<(), Error> {
        // This retries only if the password changed between the lookup and the delete.
        while !self.delete_account(&self.user(name).await?.identity).await? {}
        Ok(())
    }

    /// Sets and returns a random password for the account called `name`, and revokes its tokens.
    pub async fn reset_password(&self, name: &str) -> Result<String, Error> {
        let password = new_code();
        let hash = Hasher::new().hash(&password).await?;
        while self.set_password(&self.user(name).await?.identity, &hash).await?.is_none() {}
        Ok(password)
    }

    pub(crate) async fn has_accounts(&self) -> Result<bool, Error> {
        let any = sqlx::query("SELECT id FROM accounts LIMIT 1").fetch_optional(&self.readers);
        Ok(any.await?.is_some())
    }

    async fn user(&self, name: &str) -> Result<Account, Error> {
        self.account_named(name).await?.ok_or_else(|| Error::NoAccount(name.to_owned()))
    }
}
