//! Bringing the database's schema up to date.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlStr};

use super::erase::erase_deleted;
use super::{Location, connect::connect, invites};
use crate::Error;

/// Each is (description, SQLite, PostgreSQL). Add to the end; never edit one that was released.
const MIGRATIONS: &[(&str, &str, &str)] = &[
    (
        "accounts and records",
        include_str!("../../migrations/sqlite/0001_accounts_and_records.sql"),
        include_str!("../../migrations/postgres/0001_accounts_and_records.sql"),
    ),
    (
        "devices and daily table",
        include_str!("../../migrations/sqlite/0002_devices_and_daily_table.sql"),
        include_str!("../../migrations/postgres/0002_devices_and_daily_table.sql"),
    ),
    (
        "unfinished games",
        include_str!("../../migrations/sqlite/0003_unfinished_games.sql"),
        include_str!("../../migrations/postgres/0003_unfinished_games.sql"),
    ),
];

/// PostgreSQL's codes for a missing right, and for having no schema that the user may use.
const DENIED: [&str; 2] = ["42501", "3F000"];

pub(super) async fn migrate(location: &Location) -> Result<(), Error> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(description, sqlite, postgres))| {
        let sql = if location.is_sqlite() { sqlite } else { postgres };
        Migration::new(
            version,
            description.into(),
            MigrationType::Simple,
            SqlStr::from_static(sql),
            false,
        )
    });
    let mut connection = connect(location).await?;
    match Migrator::with_migrations(migrations.collect()).run(&mut connection).await {
        Ok(()) => {
            invites::end_the_endless(&mut connection).await?;
            // Earlier releases left deleted accounts in the file.
            if location.is_sqlite() && has_written(&mut connection).await? {
                erase_deleted(&mut connection).await;
            }
            Ok(connection.close().await?)
        }
        Err(MigrateError::VersionMissing(_)) => Err(Error::NewerDatabase),
        Err(MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _)) => {
            let code = cause.as_database_error().and_then(|cause| cause.code());
            if code.is_some_and(|code| DENIED.contains(&&*code))
                && let Ok(Some(error)) = missing_right(location).await
            {
                return Err(error);
            }
            Err(cause.into())
        }
        Err(error) => Err(Error::Migration(error)),
    }
}

/// Whether this connection to SQLite has changed a row, as each migration does.
async fn has_written(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let changes = sqlx::query_scalar::<_, i64>("SELECT total_changes()");
    Ok(changes.fetch_one(connection).await? > 0)
}

/// Asks PostgreSQL which right the user lacks, and words the statement that gives it.
async fn missing_right(location: &Location) -> Result<Option<Error>, Error> {
    let query = sqlx::query_as::<_, (String, String, Option<String>, bool, Option<String>)>(
        "SELECT quote_ident(current_user), quote_ident(current_database()),
             quote_ident(current_schema()),
             COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false),
             (SELECT string_agg(format('ALTER TABLE %I OWNER TO %I;', tablename, current_user), ' ')
              FROM pg_tables
              WHERE schemaname = current_schema() AND NOT pg_has_role(tableowner, 'USAGE')
                  AND tablename IN ('_sqlx_migrations', 'signing_key', 'invites', 'accounts',
                      'records', 'devices', 'posts', 'damaged_records', 'publications'))",
    );
    let (user, database, schema, may_create, change_owners) =
        query.fetch_one(&mut connect(location).await?).await?;
    let (lack, remedy) = match (schema, change_owners) {
        (None, _) => (
            "lacks the rights USAGE and CREATE on the schema public".to_owned(),
            format!("GRANT USAGE, CREATE ON SCHEMA public TO {user};"),
        ),
        (Some(schema), _) if !may_create => (
            format!("may not create tables, as it lacks the right CREATE on the schema {schema}"),
            format!("GRANT CREATE ON SCHEMA {schema} TO {user};"),
        ),
        (_, Some(remedy)) => ("does not own the server's tables".to_owned(), remedy),
        (_, None) => return Ok(None),
    };
    Ok(Some(Error::MissingRight { user, lack, database, remedy }))
}
