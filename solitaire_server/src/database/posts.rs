//! The daily table: who takes part, and their posts.

use solitaire_sync::wire::{
    ErrorCode, MAX_POSTS_PER_ACCOUNT, MAX_POSTS_PER_DAY, MemberPost, POST_LIFETIME_DAYS, Post,
    PostPage, PostQuery,
};
use sqlx::AnyConnection;

use super::pools::Database;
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
        post: &Post,
    ) -> Result<Result<(), ErrorCode>, Error> {
        let mut transaction = self.begin().await?;
        // Membership is read under the lock, so that no post slips in while the account leaves.
        match self.lock_account(&mut transaction, identity).await? {
            None => return Ok(Err(ErrorCode::BadToken)),
            Some(account) if !account.daily_member => return Ok(Err(ErrorCode::NotAMember)),
            Some(_) => store(&mut transaction, identity.account, post, now()).await?,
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

/// Stores `post` as the account's newest, and drops its oldest where they are over a limit.
pub(super) async fn store(
    connection: &mut AnyConnection,
    account: i64,
    post: &Post,
    posted: i64,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO posts (account, day, deal, body, posted, number) VALUES ($1, $2, $3, $4, $5,
             (SELECT COALESCE(MAX(number), 0) + 1 FROM posts WHERE account = $1))
         ON CONFLICT (account, day, deal) DO UPDATE
         SET body = excluded.body, posted = excluded.posted, number = excluded.number",
    )
    .bind(account)
    .bind(&post.day)
    .bind(&post.deal)
    .bind(&post.body)
    .bind(posted)
    .execute(&mut *connection)
    .await?;
    for (day, limit) in
        [(Some(post.day.as_str()), MAX_POSTS_PER_DAY), (None, MAX_POSTS_PER_ACCOUNT)]
    {
        sqlx::query(
            "DELETE FROM posts WHERE account = $1 AND number = (
                 SELECT number FROM posts WHERE account = $1 AND day = COALESCE($2, day)
                 ORDER BY number DESC LIMIT 1 OFFSET $3)",
        )
        .bind(account)
        .bind(day)
        .bind(i64::from(limit))
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}
