//! The unfinished games that an account's devices have published.

use solitaire_sync::Record;
use solitaire_sync::wire::{ErrorCode, MAX_PUBLICATIONS, MAX_PUBLISHED_BYTES, Publish};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::pools::Database;
use super::stored::intact_record;
use crate::Error;
use crate::token::Identity;

impl Database {
    /// The account's publications, oldest first.
    pub(crate) async fn publications(&self, identity: &Identity) -> Result<Vec<Record>, Error> {
        let mut connection = self.readers.acquire().await?;
        Ok(self.intact_publications(&mut connection, identity.account).await?)
    }

    /// Carries out `publish`, or changes nothing and says why. A publication must fit in the part
    /// of `quota` that the records leave, so it never keeps a finished game out.
    pub(crate) async fn publish(
        &self,
        identity: &Identity,
        publish: &Publish,
        quota: i64,
    ) -> Result<Result<(), ErrorCode>, Error> {
        let mut transaction = self.begin().await?;
        let Some(account) = self.lock_account(&mut transaction, identity).await? else {
            return Ok(Err(ErrorCode::BadToken));
        };
        let held = sizes(&mut transaction, identity.account).await?;
        for (id, _) in held {
            if publish.replaces.iter().any(|replaced| replaced.as_bytes().as_slice() == id) {
                remove(&mut transaction, identity.account, &id).await?;
            }
        }
        if let Some(publication) = &publish.publication {
            let bytes = store(&mut transaction, identity.account, publication).await?;
            if account.totals.bytes + bytes > quota {
                return Ok(Err(ErrorCode::AccountFull));
            }
        }
        Ok(Ok(transaction.commit().await?))
    }

    /// A damaged one is left out. Its device then misses it, and publishes it again.
    pub(super) async fn intact_publications(
        &self,
        connection: &mut AnyConnection,
        account: i64,
    ) -> sqlx::Result<Vec<Record>> {
        let columns = self.id_and_body();
        let sql = format!("SELECT {columns} FROM publications WHERE account = $1 ORDER BY number");
        let query = sqlx::query_as::<_, (Vec<u8>, Vec<u8>)>(AssertSqlSafe(sql)).bind(account);
        let rows = query.fetch_all(connection).await?.into_iter();
        Ok(rows.filter_map(|(id, body)| intact_record(&id, body)).collect())
    }
}

/// Stores `publication` as the account's newest, and drops its oldest where they are over a limit.
/// Returns the bytes of those that stay.
pub(super) async fn store(
    connection: &mut AnyConnection,
    account: i64,
    publication: &Record,
) -> sqlx::Result<i64> {
    sqlx::query(
        "INSERT INTO publications (account, id, body, number) VALUES ($1, $2, $3,
             (SELECT COALESCE(MAX(number), 0) + 1 FROM publications WHERE account = $1))
         ON CONFLICT (account, id) DO UPDATE SET body = excluded.body, number = excluded.number",
    )
    .bind(account)
    .bind(publication.id.as_bytes().as_slice())
    .bind(publication.body.get().as_bytes())
    .execute(&mut *connection)
    .await?;
    let mut kept = 0;
    for (place, (id, bytes)) in sizes(connection, account).await?.into_iter().enumerate() {
        if place < MAX_PUBLICATIONS && kept + bytes <= MAX_PUBLISHED_BYTES as i64 {
            kept += bytes;
        } else {
            remove(connection, account, &id).await?;
        }
    }
    Ok(kept)
}

/// The id and the size of each of the account's publications, newest first.
async fn sizes(connection: &mut AnyConnection, account: i64) -> sqlx::Result<Vec<(Vec<u8>, i64)>> {
    let query = sqlx::query_as(
        "SELECT id, CAST(LENGTH(body) AS BIGINT) FROM publications WHERE account = $1
         ORDER BY number DESC",
    );
    query.bind(account).fetch_all(connection).await
}

async fn remove(connection: &mut AnyConnection, account: i64, id: &[u8]) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM publications WHERE account = $1 AND id = $2");
    query.bind(account).bind(id).execute(connection).await.map(drop)
}
