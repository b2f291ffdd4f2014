//! Adding records to an account.

use std::collections::{HashMap, HashSet};

use solitaire_sync::Record;
use sqlx::{AnyConnection, AssertSqlSafe};
use uuid::Uuid;

use super::batch::Job;
use super::rows::ROWS_PER_STATEMENT;
use super::totals::{self, Totals};
use super::{Account, pools::Database};
use crate::token::Identity;

/// Distinct records for an account that may hold `quota` bytes.
pub struct Push {
    identity: Identity,
    records: Vec<Record>,
    quota: i64,
}

/// The result of storing a push.
pub struct Appended {
    pub new: u64,
    pub over_quota: Vec<Uuid>,
    pub totals: Totals,
}

impl Push {
    /// A record that is there twice counts once.
    pub fn new(identity: Identity, mut records: Vec<Record>, quota: i64) -> Self {
        let mut seen = HashSet::new();
        records.retain(|record| seen.insert(record.id));
        Self { identity, records, quota }
    }
}

impl Job for Push {
    /// `None` if the identity was revoked.
    type Outcome = Option<Appended>;

    async fn run_all(database: &Database, pushes: &[Self]) -> sqlx::Result<Vec<Self::Outcome>> {
        let (mut transaction, mut outcomes) = (database.begin().await?, Vec::new());
        for pushes in pushes.chunks(ROWS_PER_STATEMENT) {
            // Sequence numbers are given out under the lock, so they become visible in order.
            // A PostgreSQL sequence would not promise that, and a pull could skip a record.
            let identities: Vec<_> = pushes.iter().map(|push| &push.identity).collect();
            let mut accounts = database.lock_accounts(&mut transaction, &identities).await?;
            let mut changed = HashMap::new();
            for Self { identity, records, quota } in pushes {
                let Some(account) = accounts.get_mut(identity) else {
                    outcomes.push(None);
                    continue;
                };
                let appended = append_to(&mut transaction, account, records, *quota).await?;
                if appended.new > 0 {
                    account.totals = appended.totals;
                    changed.insert(identity.account, appended.totals);
                }
                outcomes.push(Some(appended));
            }
            totals::store(&mut transaction, &Vec::from_iter(changed)).await?;
        }
        transaction.commit().await?;
        Ok(outcomes)
    }
}

/// Inserts the new `records` that fit in `quota` bytes. The caller stores the totals.
async fn append_to(
    connection: &mut AnyConnection,
    account: &Account,
    records: &[Record],
    quota: i64,
) -> sqlx::Result<Appended> {
    let (id, mut totals, mut over_quota) = (account.identity.account, account.totals, Vec::new());
    for chunk in records.chunks(ROWS_PER_STATEMENT) {
        if totals.bytes + chunk.iter().map(size).sum::<i64>() <= quota {
            insert(connection, id, chunk, &mut totals).await?;
            continue;
        }
        for record in chunk {
            if totals.bytes + size(record) <= quota {
                insert(connection, id, std::slice::from_ref(record), &mut totals).await?;
            } else if !has_record(connection, id, record.id).await? {
                over_quota.push(record.id);
            }
        }
    }
    let new = totals.tally.count - account.totals.tally.count;
    Ok(Appended { new, over_quota, totals })
}

/// Inserts `records` and adds them to `totals`.
///
/// A record that the account already has keeps its sequence number, so a new one may stay unused.
/// If its stored body differs, that one is damaged and is replaced.
pub(super) async fn insert(
    connection: &mut AnyConnection,
    account: i64,
    records: &[Record],
    totals: &mut Totals,
) -> sqlx::Result<()> {
    let row = |index| format!("($1, $2 + {index}, ${}, ${})", 3 + 2 * index, 4 + 2 * index);
    let rows = (0..records.len()).map(row).collect::<Vec<_>>().join(", ");
    let sql = format!(
        "INSERT INTO records (account, number, id, body) VALUES {rows}
         ON CONFLICT (id, account) DO UPDATE SET body = excluded.body
         WHERE records.body <> excluded.body RETURNING number"
    );
    let first = totals.last_number + 1;
    let mut query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(account).bind(first);
    for record in records {
        query = query.bind(record.id.as_bytes().as_slice()).bind(record.body.get().as_bytes());
    }
    let inserted: Vec<i64> = query.fetch_all(connection).await?;
    for (number, record) in (first..).zip(records).filter(|(number, _)| inserted.contains(number)) {
        totals.add(number, record);
    }
    Ok(())
}

pub(super) async fn has_record(
    connection: &mut AnyConnection,
    account: i64,
    id: Uuid,
) -> sqlx::Result<bool> {
    let query = sqlx::query("SELECT number FROM records WHERE id = $1 AND account = $2")
        .bind(id.as_bytes().as_slice())
        .bind(account);
    Ok(query.fetch_optional(connection).await?.is_some())
}

fn size(record: &Record) -> i64 {
    record.size() as i64
}
