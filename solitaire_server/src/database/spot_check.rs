//! Checking a few records whenever a pull has none to send.
//!
//! Without this, damage would wait for a new device or the daily check, as synced devices do not
//! read old records again.

use super::{Account, pools::Database};
use crate::Error;

const RECORDS_PER_CHECK: i64 = 64;

impl Database {
    /// Whether there is damage among a few of `account`'s records. Each call checks the next few,
    /// so the calls cover the account over time, at a constant cost each.
    pub(super) async fn spot_check(&self, account: &Account) -> Result<bool, Error> {
        if self.spot_checks.limit.check().is_err() {
            return Ok(false);
        }
        let (id, last) = (account.identity.account, account.totals.last_number);
        let cursor = self.spot_checks.cursors().remove(&id).unwrap_or(0);
        let mut connection = self.readers.acquire().await?;
        let rows =
            self.stored_records(&mut connection, account, cursor..last, RECORDS_PER_CHECK).await?;
        if let Some(end) = rows.get(RECORDS_PER_CHECK as usize - 1)
            && end.number < last
        {
            self.spot_checks.cursors().insert(id, end.number);
        }
        Ok(rows.iter().any(|row| row.record.is_none()))
    }
}
