//! Codes with which one account can be registered.

use sqlx::AnyConnection;

use super::pools::Database;
use crate::Error;
use crate::clock::{DAY, now};
use crate::secret::{new_code, normalize_code};

/// How many days an invite lasts, unless the host says otherwise.
pub const INVITE_DAYS: u16 = 7;

/// An invite that can still be used.
#[derive(Debug)]
pub struct Invite {
    /// What the player types.
    pub code: String,
    /// When it ends, in Unix seconds.
    pub expires: i64,
}

impl Database {
    /// Makes a code with which one account can be registered within `days`.
    pub async fn new_invite(&self, days: u16) -> Result<String, Error> {
        let invite = Invite { code: new_code(), expires: expiry_after(days) };
        store(&mut *self.writers.acquire().await?, &invite).await?;
        Ok(invite.code)
    }

    /// An invite for the first account, while there is none. Restarts do not add more.
    pub async fn first_invite(&self) -> Result<Option<String>, Error> {
        if self.has_accounts().await? {
            return Ok(None);
        }
        match self.invites().await?.pop() {
            None => self.new_invite(INVITE_DAYS).await.map(Some),
            Some(invite) => Ok(Some(invite.code)),
        }
    }

    /// The invites that can still be used, the first to end first.
    pub async fn invites(&self) -> Result<Vec<Invite>, Error> {
        Ok(usable(&mut *self.readers.acquire().await?).await?)
    }

    /// Ends the invite whose code is `typed`.
    pub async fn revoke_invite(&self, typed: &str) -> Result<(), Error> {
        let ended = use_up(&mut *self.writers.acquire().await?, &normalize_code(typed)).await?;
        if ended { Ok(()) } else { Err(Error::NoInvite) }
    }

    pub(crate) async fn drop_expired_invites(&self) -> Result<(), Error> {
        let query = sqlx::query("DELETE FROM invites WHERE expires <= $1").bind(now());
        query.execute(&self.writers).await?;
        Ok(())
    }
}

/// When an invite that is made now ends.
pub(super) fn expiry_after(days: u16) -> i64 {
    now() + i64::from(days) * DAY
}

/// Schema 1 made invites without an end. Each gets the usual days, counted from now.
pub(super) async fn end_the_endless(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE invites SET expires = $1 WHERE expires IS NULL");
    query.bind(expiry_after(INVITE_DAYS)).execute(connection).await.map(drop)
}

pub(super) async fn store(connection: &mut AnyConnection, invite: &Invite) -> sqlx::Result<()> {
    let query =
        sqlx::query("INSERT INTO invites (code, expires) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    query
        .bind(normalize_code(&invite.code))
        .bind(invite.expires)
        .execute(connection)
        .await
        .map(drop)
}

pub(super) async fn usable(connection: &mut AnyConnection) -> sqlx::Result<Vec<Invite>> {
    let query = sqlx::query_as(
        "SELECT code, expires FROM invites WHERE expires > $1 ORDER BY expires, code",
    );
    let rows = query.bind(now()).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|(code, expires)| Invite { code, expires }).collect())
}

/// Removes the invite, and returns whether it could still be used.
pub(super) async fn use_up(connection: &mut AnyConnection, code: &str) -> sqlx::Result<bool> {
    let query = sqlx::query("DELETE FROM invites WHERE code = $1 AND expires > $2");
    Ok(query.bind(code).bind(now()).execute(connection).await?.rows_affected() > 0)
}
