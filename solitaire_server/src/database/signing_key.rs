//! The key that signs tokens. It is in the database so that servers which share one share it.

use sqlx::AnyConnection;

use super::{accounts, pools::Database};
use crate::Error;
use crate::secret::new_code;

impl Database {
    /// The key, which is made if there is none.
    pub(crate) async fn signing_key(&self) -> Result<Vec<u8>, Error> {
        let read = || sqlx::query_scalar("SELECT secret FROM signing_key");
        if let Some(key) = read().fetch_optional(&self.readers).await? {
            return Ok(key);
        }
        let make = sqlx::query("INSERT INTO signing_key VALUES (1, $1) ON CONFLICT DO NOTHING");
        make.bind(new_key()).execute(&self.writers).await?;
        Ok(read().fetch_one(&self.readers).await?)
    }

    /// Replaces the key, which ends every sign-in at once, also on servers that are running.
    pub async fn sign_out_all(&self) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        replace(&mut transaction, new_key()).await?;
        // Without new stamps, a refresh that is under way would get tokens signed with the new key.
        for account in accounts::all(&mut transaction).await? {
            let update = sqlx::query("UPDATE accounts SET token_stamp = $1 WHERE id = $2");
            let update = update.bind(new_code()).bind(account.identity.account);
            update.execute(&mut *transaction).await?;
        }
        sqlx::query("DELETE FROM devices").execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

pub(super) async fn replace(connection: &mut AnyConnection, key: Vec<u8>) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO signing_key VALUES (1, $1)
         ON CONFLICT (only_row) DO UPDATE SET secret = excluded.secret",
    );
    query.bind(key).execute(connection).await.map(drop)
}

fn new_key() -> Vec<u8> {
    rand::random::<[u8; 32]>().to_vec()
}
