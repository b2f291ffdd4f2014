//! Reading an account's records, a page at a time.

use solitaire_sync::Page;
use solitaire_sync::wire::{PAGE_BYTES, RECORD_OVERHEAD_BYTES};

use super::{Account, pools::Database};
use crate::Error;

const RECORDS_PER_PAGE: i64 = 500;

impl Database {
    /// The records after `cursor` that fill a page. Any damage that shows is set aside first.
    pub(crate) async fn page(&self, account: &Account, cursor: i64) -> Result<Page, Error> {
        let (page, mut damaged) = self.read_page(account, cursor).await?;
        if page.records.is_empty() {
            damaged |= self.spot_check(account).await?;
        }
        if !damaged {
            return Ok(page);
        }
        match self.repair(account).await {
            Ok(Some(repaired)) => Ok(self.read_page(&repaired, cursor).await?.0),
            Ok(None) => Ok(page),
            Err(cause) => {
                // The tally is wrong until a repair succeeds, but the device gets what is sound.
                tracing::error!(%cause, name = account.name, "cannot set damaged records aside");
                Ok(page)
            }
        }
    }

    /// A page of sound records, and whether it passed over damaged ones.
    ///
    /// The page stops at `account`'s last number, so it agrees with `account`'s tally even if
    /// more records were pushed after `account` was read.
    async fn read_page(&self, account: &Account, mut cursor: i64) -> Result<(Page, bool), Error> {
        let last = account.totals.last_number;
        let (mut records, mut damaged) = (Vec::new(), false);
        // Devices refuse an empty page that is not the last.
        while records.is_empty() && cursor < last {
            let end = self.page_end(account.identity.account, cursor, last).await?;
            let mut connection = self.readers.acquire().await?;
            let rows = self.stored_records(&mut connection, account, cursor..end, RECORDS_PER_PAGE);
            for row in rows.await? {
                damaged |= row.record.is_none();
                records.extend(row.record);
            }
            cursor = end;
        }
        let tally = (cursor >= last).then_some(account.totals.tally);
        Ok((Page { records, cursor: cursor.min(last).cast_unsigned(), tally }, damaged))
    }

    /// The number of the last record that fits in the page.
    ///
    /// It reads only sizes, to avoid loading bodies that belong to the next page.
    async fn page_end(&self, account: i64, cursor: i64, last: i64) -> sqlx::Result<i64> {
        let sizes = sqlx::query_as::<_, (i64, i64)>(
            "SELECT number, CAST(length(body) AS BIGINT) FROM records
             WHERE account = $1 AND number > $2 AND number <= $3 ORDER BY number LIMIT $4",
        );
        let sizes = sizes.bind(account).bind(cursor).bind(last).bind(RECORDS_PER_PAGE);
        let mut bytes = 0;
        let fitting = sizes.fetch_all(&self.readers).await?.into_iter().take_while(|&(_, size)| {
            // The first always counts, as damage can make a body larger than a page.
            let is_first = bytes == 0;
            bytes += size as usize + RECORD_OVERHEAD_BYTES;
            is_first || bytes <= PAGE_BYTES
        });
        Ok(fitting.last().map_or(last, |(number, _)| number))
    }
}
