//! Reading an account's records, a page at a time.

use solitaire_sync::Record;
use solitaire_sync::wire::{PAGE_BYTES, RECORD_OVERHEAD_BYTES};

use super::accounts::uuid_from;
use super::{Account, Database};
use crate::Error;

impl Database {
    /// The records after `cursor` that fill a page, and the cursor that follows them.
    ///
    /// The page stops at `account`'s last number, so it agrees with `account`'s tally even if
    /// more records were pushed after `account` was read.
    pub(crate) async fn page(
        &self,
        account: &Account,
        cursor: i64,
    ) -> Result<(Vec<Record>, i64), Error> {
        let (id, last) = (account.identity.account, account.totals.last_number);
        if cursor >= last {
            return Ok((Vec::new(), last));
        }
        let end = self.page_end(id, cursor, last).await?;
        let rows = sqlx::query_as::<_, (Vec<u8>, Vec<u8>)>(
            "SELECT id, body FROM records WHERE account = $1 AND number > $2 AND number <= $3
             ORDER BY number",
        );
        let mut records = Vec::new();
        for (id, body) in rows.bind(id).bind(cursor).bind(end).fetch_all(&self.readers).await? {
            let id = uuid_from(&id)?;
            match String::from_utf8(body).ok().and_then(|body| Record::from_json(body).ok()) {
                Some(record) if record.id == id => records.push(record),
                _ => {
                    tracing::error!(%id, name = account.name, "left out a record that is damaged on disk")
                }
            }
        }
        Ok((records, end))
    }

    /// The number of the last record that fits in the page.
    ///
    /// It reads only sizes, to avoid loading bodies that belong to the next page.
    async fn page_end(&self, account: i64, cursor: i64, last: i64) -> sqlx::Result<i64> {
        let sizes = sqlx::query_as::<_, (i64, i64)>(
            "SELECT number, CAST(length(body) AS BIGINT) FROM records
             WHERE account = $1 AND number > $2 AND number <= $3 ORDER BY number LIMIT 500",
        );
        let sizes = sizes.bind(account).bind(cursor).bind(last).fetch_all(&self.readers).await?;
        let mut bytes = 0;
        let fitting = sizes.into_iter().take_while(|&(_, size)| {
            bytes += size as usize + RECORD_OVERHEAD_BYTES;
            bytes <= PAGE_BYTES
        });
        Ok(fitting.last().map_or(last, |(number, _)| number))
    }
}
