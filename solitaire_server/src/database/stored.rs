//! Reading rows of the `records` table, each of which may be damaged.

use std::ops::Range;

use solitaire_sync::Record;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::location::Backend;
use super::{Account, pools::Database};
use crate::Error;

const ROWS_PER_READ: i64 = 500;

pub struct StoredRecord {
    pub number: i64,
    /// `None` if the id is not the checksum of the body.
    pub record: Option<Record>,
}

/// The record that `body` makes, whatever id it was stored under.
pub(super) fn record_from(body: Vec<u8>) -> Option<Record> {
    Record::from_json(String::from_utf8(body).ok()?).ok()
}

/// The record of a row, unless `id` is not the checksum of `body`.
pub(super) fn intact_record(id: &[u8], body: Vec<u8>) -> Option<Record> {
    record_from(body).filter(|record| record.id.as_bytes().as_slice() == id)
}

impl Database {
    /// The SQL that selects a record's id and body as bytes.
    pub(super) fn id_and_body(&self) -> &'static str {
        match self.location.backend {
            // An edit by hand can leave a value of any type in an SQLite column.
            Backend::Sqlite(_) => "CAST(id AS BLOB), CAST(body AS BLOB)",
            Backend::Postgres => "id, body",
        }
    }

    /// The first `limit` rows whose numbers are after `cursors.start` and up to `cursors.end`.
    pub(super) async fn stored_records(
        &self,
        connection: &mut AnyConnection,
        account: &Account,
        cursors: Range<i64>,
        limit: i64,
    ) -> sqlx::Result<Vec<StoredRecord>> {
        let sql = format!(
            "SELECT number, {} FROM records WHERE account = $1 AND number > $2 AND number <= $3
             ORDER BY number LIMIT $4",
            self.id_and_body()
        );
        let rows = sqlx::query_as::<_, (i64, Vec<u8>, Vec<u8>)>(AssertSqlSafe(sql))
            .bind(account.identity.account)
            .bind(cursors.start)
            .bind(cursors.end)
            .bind(limit)
            .fetch_all(connection)
            .await?;
        let checked = rows
            .into_iter()
            .map(|(number, id, body)| StoredRecord { number, record: intact_record(&id, body) });
        Ok(checked.collect())
    }

    /// Calls `visit` with each row up to the number `last`, in order, holding few in memory.
    pub(super) async fn each_stored_record(
        &self,
        connection: &mut AnyConnection,
        account: &Account,
        last: i64,
        mut visit: impl FnMut(StoredRecord) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut cursor = 0;
        loop {
            let rows =
                self.stored_records(connection, account, cursor..last, ROWS_PER_READ).await?;
            let Some(end) = rows.last() else { return Ok(()) };
            cursor = end.number;
            rows.into_iter().try_for_each(&mut visit)?;
        }
    }
}
