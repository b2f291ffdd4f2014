//! Adding the accounts of an export to a database.

use std::collections::HashSet;
use std::io::BufRead;

use solitaire_sync::Record;
use solitaire_sync::wire::{MAX_POSTS_PER_ACCOUNT, Post};
use sqlx::AnyConnection;
use uuid::Uuid;

use super::lines::{AccountLine, Counts, DeviceLine, Line};
use super::reader::Reader;
use crate::database::append::insert;
use crate::database::rows::ROWS_PER_STATEMENT;
use crate::database::totals::{self, Totals};
use crate::database::{
    INVITE_DAYS, Invite, accounts, invites, pools::Database, posts, publications, signing_key,
};
use crate::name::{Name, TakenNames, device_name, visible};
use crate::secret::new_code;
use crate::{Error, password, validate};

/// What [`Database::import`] added.
#[derive(Debug)]
pub struct Imported {
    /// What the export held.
    pub counts: Counts,
    /// Whether the database took over the export's signing key, so that its tokens stay good.
    pub kept_sign_ins: bool,
}

/// The account whose lines are being read.
struct OpenAccount {
    id: i64,
    daily_member: bool,
    totals: Totals,
    seen: HashSet<Uuid>,
    unwritten_records: Vec<Record>,
    /// Each with the time when it was made.
    unwritten_posts: Vec<(Post, i64)>,
}

impl Database {
    /// Adds every account in `input`, or on any error none.
    ///
    /// Sign-ins and invites come along only from a whole server into a database with no accounts,
    /// because a new signing key would end the sign-ins that the database has.
    pub async fn import(&self, input: impl BufRead) -> Result<Imported, Error> {
        let mut reader = Reader::new(input);
        let signing_key = reader.header()?;
        let mut transaction = self.begin().await?;
        let taken = self.lock_names(&mut transaction).await?;
        let signing_key = signing_key.filter(|_| taken.is_empty());
        let kept_sign_ins = signing_key.is_some();
        if let Some(key) = signing_key {
            signing_key::replace(&mut transaction, key).await?;
        }
        let counts = add_lines(&mut transaction, &mut reader, kept_sign_ins, &taken).await?;
        if reader.next()?.is_some() {
            return Err(reader.fault("there is more after the end of the export"));
        }
        transaction.commit().await?;
        Ok(Imported { counts, kept_sign_ins })
    }
}

/// Stores each line up to the export's last. No account may look like one of the names `taken`.
async fn add_lines(
    connection: &mut AnyConnection,
    reader: &mut Reader<impl BufRead>,
    keep_sign_ins: bool,
    taken: &TakenNames,
) -> Result<Counts, Error> {
    let (mut counts, mut open) = (Counts::default(), None::<OpenAccount>);
    loop {
        let line = reader.next()?.ok_or_else(|| reader.fault("the file is cut short"))?;
        if matches!(line, Line::Account(_) | Line::End { .. })
            && let Some(mut account) = open.take()
        {
            account.write_posts(connection).await?;
            account.write_records(connection).await?;
            totals::store(connection, &[(account.id, account.totals)]).await?;
            counts.accounts += 1;
            counts.records += account.totals.tally.count;
        }
        match (line, &mut open) {
            (Line::End { counts: stated, checksum }, _) if stated == counts => {
                return reader.verify(checksum).map(|()| counts);
            }
            (Line::End { .. }, _) => return Err(reader.fault("accounts or records are missing")),
            (Line::Invite { .. } | Line::Device(_), _) if !keep_sign_ins => {}
            (Line::Invite { code, expires }, _) => {
                let expires = expires.unwrap_or(invites::expiry_after(INVITE_DAYS));
                invites::store(connection, &Invite { code, expires }).await?;
            }
            (Line::Account(mut line), _) => {
                let name = Name::parse(&line.name)
                    .filter(|_| password::is_hash(&line.password_hash))
                    .ok_or_else(|| reader.fault("the name or the password's hash is damaged"))?;
                if !keep_sign_ins {
                    line.token_stamp = new_code();
                }
                open = Some(OpenAccount::create(connection, &name, &line).await?);
                if let Some(other) = taken.look_alike(&name) {
                    return Err(Error::NameAlike(visible(&name.display), visible(other)));
                }
            }
            (Line::Device(line), Some(account)) => account.add_device(connection, line).await?,
            (Line::Post { post, posted }, Some(account)) if account.daily_member => {
                validate::post(&post).map_err(|cause| reader.fault(cause))?;
                account.add_post(connection, post, posted).await?;
            }
            (Line::Publication(publication), Some(account)) => {
                validate::publication(&publication).map_err(|cause| reader.fault(cause))?;
                publications::store(connection, account.id, &publication).await?;
            }
            (Line::Record(record), Some(account)) => {
                validate::record(&record).map_err(|cause| reader.fault(cause))?;
                account.add_record(connection, record).await?;
            }
            _ => return Err(reader.fault("it is out of place")),
        }
    }
}

impl OpenAccount {
    async fn create(
        connection: &mut AnyConnection,
        name: &Name,
        line: &AccountLine,
    ) -> Result<Self, Error> {
        let id = accounts::insert(connection, name, &line.password_hash, &line.token_stamp).await?;
        let id = id.ok_or_else(|| Error::NameTaken(visible(&name.display)))?;
        sqlx::query("UPDATE accounts SET last_sync = $1, daily_member = $2 WHERE id = $3")
            .bind(line.last_sync)
            .bind(i64::from(line.daily_member))
            .bind(id)
            .execute(connection)
            .await?;
        Ok(Self {
            id,
            daily_member: line.daily_member,
            totals: Totals::default(),
            seen: HashSet::new(),
            unwritten_records: Vec::new(),
            unwritten_posts: Vec::new(),
        })
    }

    async fn add_device(
        &self,
        connection: &mut AnyConnection,
        line: DeviceLine,
    ) -> sqlx::Result<()> {
        let query = sqlx::query(
            "INSERT INTO devices (account, id, name, last_seen, signed_out)
             VALUES ($1, $2, $3, $4, $5)",
        );
        let query =
            query.bind(self.id).bind(line.id).bind(line.name.as_deref().and_then(device_name));
        query
            .bind(line.last_seen)
            .bind(i64::from(line.signed_out))
            .execute(connection)
            .await
            .map(drop)
    }

    /// Posts are written together, because each write reads all that the account has.
    async fn add_post(
        &mut self,
        connection: &mut AnyConnection,
        post: Post,
        posted: i64,
    ) -> sqlx::Result<()> {
        self.unwritten_posts.push((post, posted));
        if self.unwritten_posts.len() == MAX_POSTS_PER_ACCOUNT as usize {
            self.write_posts(connection).await?;
        }
        Ok(())
    }

    async fn write_posts(&mut self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        posts::store(connection, self.id, &std::mem::take(&mut self.unwritten_posts)).await
    }

    async fn add_record(
        &mut self,
        connection: &mut AnyConnection,
        record: Record,
    ) -> sqlx::Result<()> {
        if self.seen.insert(record.id) {
            self.unwritten_records.push(record);
        }
        if self.unwritten_records.len() == ROWS_PER_STATEMENT {
            self.write_records(connection).await?;
        }
        Ok(())
    }

    async fn write_records(&mut self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let records = std::mem::take(&mut self.unwritten_records);
        if records.is_empty() {
            return Ok(());
        }
        insert(connection, self.id, &records, &mut self.totals).await
    }
}
