//! Finding damaged records, and setting them aside so that devices send them again.
//!
//! A record that is set aside leaves its account's tally. A device that has the record then finds
//! that its own tally differs and uploads it, and a device without it agrees with the server.

use sqlx::AnyConnection;

use super::totals::{self, Totals};
use super::{Account, pools::Database};
use crate::Error;
use crate::clock::now;

/// What an account's rows really hold.
pub(super) struct Recount {
    /// Totals over the sound records.
    pub totals: Totals,
    /// The numbers of the others.
    pub damaged: Vec<i64>,
}

impl Database {
    /// Reads the records of `account` up to the number `last`.
    pub(super) async fn recount(
        &self,
        connection: &mut AnyConnection,
        account: &Account,
        last: i64,
    ) -> Result<Recount, Error> {
        let (mut totals, mut damaged) = (Totals::default(), Vec::new());
        self.each_stored_record(connection, account, last, |row| {
            match &row.record {
                Some(record) => totals.add(row.number, record),
                None => damaged.push(row.number),
            }
            Ok(())
        })
        .await?;
        // A number is never given twice, or devices whose cursors have passed it would miss it.
        totals.last_number = totals.last_number.max(account.totals.last_number);
        Ok(Recount { totals, damaged })
    }

    /// Sets aside all the damaged records of `account`, and corrects its totals.
    ///
    /// Returns the account as it is then, or `None` if its identity was revoked meanwhile.
    pub(super) async fn repair(&self, account: &Account) -> Result<Option<Account>, Error> {
        let mut transaction = self.begin().await?;
        let Some(account) = self.lock_account(&mut transaction, &account.identity).await? else {
            return Ok(None);
        };
        // The totals are counted again and not adjusted, because the damage may be in an id.
        let Recount { totals, damaged } =
            self.recount(&mut transaction, &account, i64::MAX).await?;
        let id = account.identity.account;
        for &number in &damaged {
            let keep = sqlx::query(
                "INSERT INTO damaged_records (account, number, id, body, found)
                 SELECT account, number, id, body, $3 FROM records WHERE account = $1 AND number = $2
                 ON CONFLICT DO NOTHING",
            );
            keep.bind(id).bind(number).bind(now()).execute(&mut *transaction).await?;
            let remove = sqlx::query("DELETE FROM records WHERE account = $1 AND number = $2");
            remove.bind(id).bind(number).execute(&mut *transaction).await?;
        }
        totals::store(&mut transaction, &[(id, totals)]).await?;
        transaction.commit().await?;
        if totals != account.totals {
            tracing::warn!(
                name = account.name,
                damaged = damaged.len(),
                "records were damaged or missing; devices that have them will send them again"
            );
        }
        Ok(Some(Account { totals, ..account }))
    }
}
