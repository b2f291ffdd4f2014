//! Writing accounts to an export.

use std::io::{self, BufWriter, Write};

use solitaire_sync::wire::Post;
use sqlx::AnyConnection;

use super::lines::{AccountLine, Checksum, Counts, DeviceLine, FORMAT, Line};
use crate::database::location::Backend;
use crate::database::{Account, Invite, accounts, invites, pools::Database};
use crate::{Error, Output};

/// What [`Database::export`] wrote.
#[derive(Debug, Default)]
pub struct Exported {
    /// What the export holds.
    pub counts: Counts,
    /// How many records were left out because they are damaged.
    pub damaged: u64,
}

impl Database {
    /// Writes the accounts called `names`, as they are at one moment. With no names it writes all
    /// accounts, the invites and the key that signs tokens.
    pub async fn export(&self, names: &[String], output: &Output) -> Result<Exported, Error> {
        let mut chosen = Vec::new();
        for name in names {
            chosen.push(self.user(name).await?.identity.account);
        }
        let signing_key =
            if names.is_empty() { Some(hex::encode(self.signing_key().await?)) } else { None };

        let mut sink = output.open()?;
        let mut buffer = BufWriter::new(&mut sink);
        let mut checksum = Checksum::default();
        let mut write = |line: Line| {
            write_line(&mut buffer, &line, &mut checksum).map_err(|error| output.error(error))
        };
        let begin = match self.location.backend {
            Backend::Sqlite(_) => "BEGIN",
            Backend::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        let mut snapshot = self.readers.begin_with(begin).await?;
        write(Line::FerrousSolitaireExport { format: FORMAT, signing_key })?;
        if names.is_empty() {
            invites::usable(&mut snapshot)
                .await?
                .into_iter()
                .map(|Invite { code, expires }| Line::Invite { code, expires: Some(expires) })
                .try_for_each(&mut write)?;
        }
        let mut exported = Exported::default();
        for account in accounts::all(&mut snapshot).await? {
            if !names.is_empty() && !chosen.contains(&account.identity.account) {
                continue;
            }
            exported.counts.accounts += 1;
            describe(&mut snapshot, &account).await?.into_iter().try_for_each(&mut write)?;
            let published =
                self.intact_publications(&mut snapshot, account.identity.account).await?;
            published.into_iter().map(Line::Publication).try_for_each(&mut write)?;
            self.each_stored_record(&mut snapshot, &account, i64::MAX, |row| {
                let Some(record) = row.record else {
                    exported.damaged += 1;
                    return Ok(());
                };
                exported.counts.records += 1;
                write(Line::Record(record))
            })
            .await?;
        }
        let end = Line::End { counts: exported.counts, checksum: Some(checksum.text()) };
        let ended = write_line(&mut buffer, &end, &mut checksum).and_then(|()| buffer.flush());
        ended.map_err(|error| output.error(error))?;
        drop(buffer);
        sink.finish().map_err(|error| output.error(error))?;
        Ok(exported)
    }
}

fn write_line(out: &mut impl Write, line: &Line, checksum: &mut Checksum) -> io::Result<()> {
    let json = serde_json::to_string(line)?;
    checksum.add(json.as_bytes());
    writeln!(out, "{json}")
}

/// The lines for all that `account` has besides its publications and records.
async fn describe(connection: &mut AnyConnection, account: &Account) -> sqlx::Result<Vec<Line>> {
    let mut lines = vec![Line::Account(AccountLine {
        name: account.name.clone(),
        password_hash: account.password_hash.clone(),
        token_stamp: account.identity.stamp.clone(),
        last_sync: account.last_sync,
        daily_member: account.daily_member,
    })];
    let devices = sqlx::query_as::<_, (_, _, _, i64)>(
        "SELECT id, name, last_seen, signed_out FROM devices WHERE account = $1
         ORDER BY last_seen, id",
    );
    let devices = devices.bind(account.identity.account).fetch_all(&mut *connection).await?;
    lines.extend(devices.into_iter().map(|(id, name, last_seen, signed_out)| {
        Line::Device(DeviceLine { id, name, last_seen, signed_out: signed_out != 0 })
    }));
    let posts = sqlx::query_as(
        "SELECT day, deal, body, posted FROM posts WHERE account = $1 ORDER BY number",
    );
    let posts = posts.bind(account.identity.account).fetch_all(connection).await?;
    let post = |(day, deal, body, posted)| Line::Post { post: Post { day, deal, body }, posted };
    lines.extend(posts.into_iter().map(post));
    Ok(lines)
}
