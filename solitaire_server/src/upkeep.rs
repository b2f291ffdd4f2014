//! What a running server does by itself, when it starts and then once a day.

use std::time::Duration;

use crate::clock::DAY;
use crate::{Database, Error};

pub async fn run(database: Database) {
    loop {
        if let Err(cause) = run_once(&database).await {
            tracing::error!(%cause, "the daily upkeep failed");
        }
        tokio::time::sleep(Duration::from_secs(DAY.cast_unsigned())).await;
    }
}

async fn run_once(database: &Database) -> Result<(), Error> {
    database.check_accounts().await?;
    database.drop_expired_invites().await?;
    database.drop_expired_devices().await?;
    database.drop_expired_posts().await
}
