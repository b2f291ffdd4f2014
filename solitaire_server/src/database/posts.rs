//! The daily table: who takes part, and their posts.

use std::collections::HashSet;

use solitaire_sync::wire::{
    ErrorCode, MAX_POSTS_PER_ACCOUNT, MAX_POSTS_PER_DAY, MemberPost, POST_LIFETIME_DAYS, Post,
    PostPage, PostQuery,
};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::pools::Database;
use super::rows::{ROWS_PER_STATEMENT, placeholders};
use crate::Error;
use crate::clock::{DAY, now};
use crate::name::visible;
use crate::token::Identity;

const POSTS_PER_PAGE: u32 = 100;

fn expiry() -> i64 {
    now() - i64::from(POST_LIFETIME_DAYS) * DAY
}

impl Database {
    /// Joins the daily table, or leaves it and removes the account's posts.
    pub(crate) async fn set_member(&self, identity: &Identity, member: bool) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query("UPDATE accounts SET daily_member = $1 WHERE id = $2");
        update.bind(i64::from(member)).bind(identity.account).execute(&mut *transaction).await?;
        if !member {
            let delete = sqlx::query("DELETE FROM posts WHERE account = $1");
            delete.bind(identity.account).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Stores a member's post, or says why not.
    pub(crate) async fn post(
        &self,
        identity: &Identity,
        post: Post,
    ) -> Result<Result<(), ErrorCode>, Error> {
        let mut transaction = self.begin().await?;
        // Membership is read under the lock, so that no post slips in while the account leaves.
        match self.lock_account(&mut transaction, identity).await? {
            None => return Ok(Err(ErrorCode::BadToken)),
            Some(account) if !account.daily_member => return Ok(Err(ErrorCode::NotAMember)),
            Some(_) => store(&mut transaction, identity.account, &[(post, now())]).await?,
        }
        Ok(Ok(transaction.commit().await?))
    }

    /// The page of all members' posts that `reader` asks for.
    pub(crate) async fn posts(
        &self,
        reader: &Identity,
        PostQuery { day, start }: &PostQuery,
    ) -> Result<PostPage, Error> {
        let mut rows = sqlx::query_as::<_, (i64, String, String, String)>(
            "SELECT account, name, deal, body FROM posts JOIN accounts ON accounts.id = account
             WHERE day = $1 AND posted >= $2 ORDER BY folded_name, deal LIMIT $3 OFFSET $4",
        )
        .bind(day)
        .bind(expiry())
        .bind(i64::from(POSTS_PER_PAGE) + 1)
        .bind(i64::from(*start))
        .fetch_all(&self.readers)
        .await?;
        let more = rows.len() > POSTS_PER_PAGE as usize;
        rows.truncate(POSTS_PER_PAGE as usize);
        let posts = rows.into_iter().map(|(account, name, deal, body)| MemberPost {
            name: visible(&name),
            own: account == reader.account,
            deal,
            body,
        });
        let next = start.checked_add(POSTS_PER_PAGE).filter(|_| more);
        Ok(PostPage { posts: posts.collect(), next })
    }

    pub(crate) async fn drop_expired_posts(&self) -> Result<(), Error> {
        let query = sqlx::query("DELETE FROM posts WHERE posted < $1").bind(expiry());
        query.execute(&self.writers).await?;
        Ok(())
    }
}

/// Stores `posts` as the account's newest, each with the time when it was made, and drops its oldest
/// where they are over a limit.
pub(super) async fn store(
    connection: &mut AnyConnection,
    account: i64,
    posts: &[(Post, i64)],
) -> sqlx::Result<()> {
    if posts.is_empty() {
        return Ok(());
    }
    let last = sqlx::query_scalar("SELECT COALESCE(MAX(number), 0) FROM posts WHERE account = $1");
    let last: i64 = last.bind(account).fetch_one(&mut *connection).await?;
    let mut numbered: Vec<_> = (last + 1..).zip(posts).collect();
    // PostgreSQL lets a statement change a row only once, so only the last post for a deal stays.
    let mut seen = HashSet::new();
    numbered.reverse();
    numbered.retain(|&(_, (post, _))| seen.insert((&post.day, &post.deal)));
    for chunk in numbered.chunks(ROWS_PER_STATEMENT) {
        let sql = format!(
            "INSERT INTO posts (account, day, deal, body, posted, number) VALUES {}
             ON CONFLICT (account, day, deal) DO UPDATE
             SET body = excluded.body, posted = excluded.posted, number = excluded.number",
            placeholders(chunk.len(), 6)
        );
        let mut query = sqlx::query(AssertSqlSafe(sql));
        for &(number, (Post { day, deal, body }, posted)) in chunk {
            query = query.bind(account).bind(day).bind(deal).bind(body).bind(*posted).bind(number);
        }
        query.execute(&mut *connection).await?;
    }
    drop_oldest(connection, account).await
}

/// Applies the limit for each day, and then the limit for the account to the posts that are left.
async fn drop_oldest(connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    for (group, limit) in [("day", MAX_POSTS_PER_DAY), ("account", MAX_POSTS_PER_ACCOUNT)] {
        let sql = format!(
            "DELETE FROM posts WHERE account = $1 AND (day, deal) IN (
                 SELECT day, deal FROM (
                     SELECT day, deal, ROW_NUMBER() OVER (PARTITION BY {group} ORDER BY number DESC)
                         AS place
                     FROM posts WHERE account = $1) AS ranked
                 WHERE place > $2)"
        );
        let query = sqlx::query(AssertSqlSafe(sql)).bind(account).bind(i64::from(limit));
        query.execute(&mut *connection).await?;
    }
    Ok(())
}
