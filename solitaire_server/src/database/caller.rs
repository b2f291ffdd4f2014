//! Finding the account and the device that a token stands for.
//!
//! Nothing is cached, because a command or another server can end a sign-in at any time.

use std::sync::Arc;

use sqlx::{AssertSqlSafe, FromRow, Row};

use super::batch::Job;
use super::rows::{ROWS_PER_STATEMENT, placeholders};
use super::{Account, pools::Database};
use crate::token::{Bearer, Signer};

/// The account and the device that a request comes from.
pub struct Caller {
    pub account: Account,
    pub device: String,
    pub last_seen: Option<i64>,
}

/// The search for the bearer of a token that `signer` has verified.
pub struct CallerLookup {
    pub bearer: Bearer,
    pub signer: Arc<Signer>,
}

impl Job for CallerLookup {
    /// `None` if the password has changed, the account is gone, the device was signed out, or the
    /// signer's key has been replaced. A row that cannot be read fails only its own request.
    type Outcome = Option<sqlx::Result<Caller>>;

    async fn run_all(database: &Database, lookups: &[Self]) -> sqlx::Result<Vec<Self::Outcome>> {
        let mut callers = Vec::new();
        for lookups in lookups.chunks(ROWS_PER_STATEMENT) {
            let sql = format!(
                "WITH asked (place, stamp, device, signed_with) AS (VALUES {})
                 SELECT place, accounts.*, last_seen FROM asked
                 JOIN accounts ON token_stamp = stamp
                 LEFT JOIN devices ON devices.account = accounts.id AND devices.id = device
                 WHERE COALESCE(signed_out, 0) = 0
                     AND signed_with = (SELECT secret FROM signing_key)
                 ORDER BY place",
                placeholders(lookups.len(), 4)
            );
            let mut query = sqlx::query(AssertSqlSafe(sql));
            for (place, Self { bearer, signer }) in (0_i64..).zip(lookups) {
                query = query.bind(place).bind(&bearer.stamp).bind(&bearer.device);
                query = query.bind(signer.key.as_slice());
            }
            let mut rows = query.fetch_all(&database.readers).await?.into_iter().peekable();
            for (place, Self { bearer, .. }) in (0_i64..).zip(lookups) {
                let row = rows.next_if(|row| row.try_get("place").ok() == Some(place));
                callers.push(row.map(|row| {
                    Ok(Caller {
                        account: Account::from_row(&row)?,
                        device: bearer.device.clone(),
                        last_seen: row.try_get("last_seen")?,
                    })
                }));
            }
        }
        Ok(callers)
    }
}
