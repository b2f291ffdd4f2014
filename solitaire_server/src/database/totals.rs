//! The totals that an account's row keeps of its records.

use solitaire_sync::{Record, Tally};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::rows::placeholders;

/// Totals over an account's records. Each push updates them, so that a pull need not count.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Totals {
    /// The sequence number of the newest record. A pull's cursor is such a number.
    pub last_number: i64,
    pub bytes: i64,
    pub tally: Tally,
}

impl Totals {
    /// Counts `record`, which was stored under `number` after all that are counted so far.
    pub(super) fn add(&mut self, number: i64, record: &Record) {
        self.last_number = number;
        self.bytes += record.size() as i64;
        self.tally.add(record.id);
    }
}

/// Stores the totals of a few different accounts, each given after the account's id.
pub(super) async fn store(
    connection: &mut AnyConnection,
    accounts: &[(i64, Totals)],
) -> sqlx::Result<()> {
    if accounts.is_empty() {
        return Ok(());
    }
    let sql = format!(
        "WITH totals (account, number, count, bytes, digest) AS (VALUES {})
         UPDATE accounts SET last_number = totals.number, record_count = totals.count,
             record_bytes = totals.bytes, digest = totals.digest
         FROM totals WHERE id = totals.account",
        placeholders(accounts.len(), 5)
    );
    let mut query = sqlx::query(AssertSqlSafe(sql));
    for (account, Totals { last_number, bytes, tally }) in accounts {
        query = query.bind(*account).bind(*last_number).bind(tally.count.cast_signed());
        query = query.bind(*bytes).bind(tally.digest.as_bytes().as_slice());
    }
    query.execute(connection).await.map(drop)
}
