//! Whether an account holds this player's history, or someone else's.

use serde::{Deserialize, Serialize};

use super::{error::SyncError, provider::SyncProvider};
use crate::{records::body::finished_at, store::history::History};

/// Two copies of one history share their early games, so there is no need to read it all.
const MAX_PAGES: usize = 16;

/// How the games that a provider holds compare with ours. Other records do not count, because two
/// players can make the same change to a setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    /// One side has no games.
    NothingToCompare,
    /// Both sides have one of the games.
    Shared,
    /// Both sides have games, and none in common.
    Different,
}

/// What is known of whether an account's history is this player's.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// They share a game, or the player has said so. A sign-in that states none was syncing already.
    #[default]
    Joined,
    /// The device had no games when it last synced, so those that it has played since belong there.
    Presumed,
    /// Each sync compares the two first.
    Unknown,
}

/// Compares without sending or keeping any record.
pub async fn compare(provider: &dyn SyncProvider, history: &History) -> Result<Overlap, SyncError> {
    let ours = history.game_records()?;
    let (mut cursor, mut overlap) = (None, Overlap::NothingToCompare);
    if ours.is_empty() {
        return Ok(overlap);
    }
    for _ in 0..MAX_PAGES {
        let page = provider.pull(cursor).await?;
        if page.records.iter().any(|record| ours.contains(&record.id)) {
            return Ok(Overlap::Shared);
        }
        if page.records.iter().any(|record| finished_at(record).is_some()) {
            overlap = Overlap::Different;
        }
        if page.tally.is_some() {
            return Ok(overlap);
        }
        cursor = Some(page.cursor);
    }
    Ok(Overlap::Different)
}
