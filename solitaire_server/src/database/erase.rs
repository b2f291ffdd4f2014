//! Erasing from the SQLite files what has been deleted from the tables.

use sqlx::AnyConnection;

/// Writes the database afresh, and empties its `-wal` file, which has pages as they were before.
///
/// `secure_delete` is not enough: it misses the copy that a row leaves when it moves to another
/// page. A failure, as on a full disk, is only logged, because the deletion itself stands.
pub(super) async fn erase_deleted(connection: &mut AnyConnection) {
    for statement in ["VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"] {
        if let Err(cause) = sqlx::raw_sql(statement).execute(&mut *connection).await {
            tracing::warn!(%cause, "parts of a deleted account may remain in the database's files");
        }
    }
}
