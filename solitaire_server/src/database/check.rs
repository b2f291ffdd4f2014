//! Checking every record of every account.

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::append::has_record;
use super::stored::record_from;
use super::{Account, Counts, pools::Database};
use crate::Error;
use crate::name::visible;

/// What [`Database::check`] found.
#[derive(Debug, Default)]
pub struct CheckReport {
    /// The accounts that were checked, and the sound records that they hold.
    pub counts: Counts,
    /// All that is wrong.
    pub damage: Vec<Damage>,
}

/// One thing that is wrong with a database.
#[derive(Debug)]
pub enum Damage {
    /// A record failed its checksum and was set aside. No device has sent it again yet.
    Record {
        /// The account's name.
        name: String,
        /// The id that the record was stored under, unless that is no id at all.
        id: Option<Uuid>,
        /// When the damage was found, in Unix seconds.
        found: i64,
    },
    /// An account's totals did not match its rows, as when one was deleted. They now do.
    Totals {
        /// The account's name.
        name: String,
    },
    /// The structure of the SQLite file is damaged, in SQLite's words.
    File(String),
}

impl Database {
    /// Checks the SQLite file and every record, and sets damaged records aside for mending.
    pub async fn check(&self) -> Result<CheckReport, Error> {
        if self.is_sqlite() {
            let query = sqlx::query_scalar::<_, String>("PRAGMA quick_check");
            let faults = query.fetch_all(&self.readers).await?;
            if faults != ["ok"] {
                // Writing to such a file could make it worse.
                let damage = faults.into_iter().map(Damage::File).collect();
                return Ok(CheckReport { damage, ..CheckReport::default() });
            }
        }
        self.check_accounts().await
    }

    pub(crate) async fn check_accounts(&self) -> Result<CheckReport, Error> {
        let mut report = CheckReport::default();
        for account in self.accounts().await? {
            // This first count takes no lock, so a sound account's pushes do not wait for it.
            let mut connection = self.readers.acquire().await?;
            let found = self.recount(&mut connection, &account, account.totals.last_number).await?;
            drop(connection);
            if found.totals != account.totals || !found.damaged.is_empty() {
                self.repair(&account).await?;
                if found.damaged.is_empty() {
                    report.damage.push(Damage::Totals { name: visible(&account.name) });
                }
            }
            report.counts.accounts += 1;
            report.counts.records += found.totals.tally.count;
            report.damage.extend(self.unmended(&account).await?);
        }
        Ok(report)
    }

    /// The records of `account` that are still set aside. Those that came back are dropped.
    async fn unmended(&self, account: &Account) -> Result<Vec<Damage>, Error> {
        let sql = format!(
            "SELECT number, found, {} FROM damaged_records WHERE account = $1 ORDER BY number",
            self.id_and_body()
        );
        let (owner, mut unmended) = (account.identity.account, Vec::new());
        let rows = sqlx::query_as::<_, (i64, i64, Vec<u8>, Vec<u8>)>(AssertSqlSafe(sql));
        for (number, found, id, body) in rows.bind(owner).fetch_all(&self.readers).await? {
            let (id, mut mended) = (Uuid::from_slice(&id).ok(), false);
            // Either the id or the body is still right.
            for id in id.into_iter().chain(record_from(body).map(|record| record.id)) {
                mended |= has_record(&mut *self.readers.acquire().await?, owner, id).await?;
            }
            if mended {
                let query =
                    sqlx::query("DELETE FROM damaged_records WHERE account = $1 AND number = $2");
                query.bind(owner).bind(number).execute(&self.writers).await?;
            } else {
                unmended.push(Damage::Record { name: visible(&account.name), id, found });
            }
        }
        Ok(unmended)
    }
}
