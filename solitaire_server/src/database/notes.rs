//! Writing down when a device was last seen and when an account last synced.

use super::batch::Job;
use super::{devices, pools::Database};
use crate::clock::now;
use crate::token::Identity;

/// Something that has just happened. An open game causes one of each kind about once a minute.
pub enum Note {
    /// A device is in use. Without a `name`, it keeps the one that it has.
    Device { identity: Identity, device: String, name: Option<String> },
    /// An account has pulled or pushed.
    Sync { account: i64 },
}

impl Job for Note {
    type Outcome = ();

    async fn run_all(database: &Database, notes: &[Self]) -> sqlx::Result<Vec<()>> {
        let mut transaction = database.begin().await?;
        for note in notes {
            match note {
                Self::Device { identity, device, name } => {
                    if database.lock_account(&mut transaction, identity).await?.is_some() {
                        let name = name.as_deref();
                        devices::mark_seen(&mut transaction, identity.account, device, name)
                            .await?;
                    }
                }
                Self::Sync { account } => {
                    let update = sqlx::query("UPDATE accounts SET last_sync = $1 WHERE id = $2");
                    update.bind(now()).bind(*account).execute(&mut *transaction).await?;
                }
            }
        }
        transaction.commit().await?;
        Ok(vec![(); notes.len()])
    }
}
