//! The daily table of a server: opting in, posting this player's wins, and reading everyone's.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use solitaire_sync::wire::{Membership, Post, PostPage, PostQuery, route};
use uuid::Uuid;

use super::{daily_row::DailyTableRow, provider::ServerProvider};
use crate::{
    daily_post::DailyResult,
    store::history::History,
    sync::{
        command::TaskResult,
        error::{SyncError, printable},
        status::SyncEvent,
    },
};

/// How far back wins are posted.
const POSTED_DAYS: Days = Days::new(14);
/// Far more than a household fills, and an end for a server that always promises another.
const MAX_PAGES: usize = 20;

/// What `sync.json` keeps of the daily table.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DailyTableState {
    /// `None` until the server has been asked.
    member: Option<bool>,
    /// Checksums of the recent posts that were sent, or held back since the account is no member.
    settled: BTreeSet<Uuid>,
}

impl DailyTableState {
    pub fn is_member(&self) -> bool {
        self.member == Some(true)
    }

    fn set_member(&mut self, member: bool) {
        if member && !self.is_member() {
            self.settled.clear();
        }
        self.member = Some(member);
    }
}

pub struct DailyTable<'a> {
    pub provider: Arc<ServerProvider>,
    pub history: &'a History,
    pub state: &'a mut DailyTableState,
    pub today: NaiveDate,
}

impl DailyTable<'_> {
    pub async fn set_member(&mut self, member: bool) -> TaskResult {
        let reply: Membership =
            self.provider.post(route::DAILY_MEMBERSHIP, &Membership { member }).await?;
        // Another device may have opted out meanwhile, which removed the posts.
        self.state.settled.clear();
        self.state.set_member(reply.member);
        Ok(Some(if reply.member { SyncEvent::DailyTableJoined } else { SyncEvent::DailyTableLeft }))
    }

    /// Makes no request unless there is a new win, so a sync with nothing new costs no more.
    pub async fn post_new_wins(&mut self) -> Result<(), SyncError> {
        let posts = self.recent_posts()?;
        self.state.settled.retain(|settled| posts.iter().any(|(id, _)| id == settled));
        if self.state.member.is_some() && self.state.settled.len() == posts.len() {
            return Ok(());
        }
        // Another device may have opted in or out.
        let reply: Membership = self.provider.get(route::DAILY_MEMBERSHIP, &()).await?;
        self.state.set_member(reply.member);
        for (id, post) in posts {
            if self.state.is_member() && !self.state.settled.contains(&id) {
                match self.provider.post::<IgnoredAny>(route::DAILY_POSTS, &post).await {
                    // Sending a post that was refused again would not help.
                    Ok(_) | Err(SyncError::Rejected(_) | SyncError::TooLarge) => {}
                    Err(SyncError::NotInDailyTable) => self.state.set_member(false),
                    Err(error) => return Err(error),
                }
            }
            self.state.settled.insert(id);
        }
        Ok(())
    }

    pub async fn fetch(&mut self, date: NaiveDate) -> TaskResult {
        let reply: Membership = self.provider.get(route::DAILY_MEMBERSHIP, &()).await?;
        self.state.set_member(reply.member);
        if !reply.member {
            return Err(SyncError::NotInDailyTable);
        }
        // The table can be read even while a full server takes no posts. Syncs report that.
        self.post_new_wins().await.ok();

        let (mut rows, mut seen, mut start) = (Vec::new(), HashSet::new(), 0);
        for _ in 0..MAX_PAGES {
            let query = PostQuery { day: date.to_string(), start };
            let page: PostPage = self.provider.get(route::DAILY_POSTS, &query).await?;
            for post in page.posts {
                if let Some(result) = DailyResult::verify(&post.body)
                    && result.date == date
                    && seen.insert((post.name.clone(), result.variant))
                {
                    rows.push(DailyTableRow { name: printable(&post.name), own: post.own, result });
                }
            }
            let Some(next) = page.next else { break };
            start = next;
        }
        Ok(Some(SyncEvent::DailyTable { date, rows }))
    }

    /// Each with its checksum.
    fn recent_posts(&self) -> Result<Vec<(Uuid, Post)>, SyncError> {
        let since = self.today.checked_sub_days(POSTED_DAYS).unwrap_or(NaiveDate::MIN);
        let posts = self.history.daily_posts(since)?.into_iter().map(|post| {
            let id = Uuid::new_v5(&Uuid::NAMESPACE_OID, post.body.as_bytes());
            let (day, deal) = (post.date.to_string(), post.variant.id().into());
            (id, Post { day, deal, body: post.body })
        });
        Ok(posts.collect())
    }
}
