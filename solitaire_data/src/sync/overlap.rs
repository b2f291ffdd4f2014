//! Whether an account or a shared folder holds this player's history, or someone else's.

use std::collections::HashSet;

use solitaire_sync::Record;

use super::{error::SyncError, provider::SyncProvider};
use crate::{records::body::Body, store::history::History};

/// Two copies of one history share their early games, so there is no need to read it all.
const MAX_PAGES: usize = 16;
/// How many of our records are read at once in search of a game.
const SEARCH_STEP: usize = 256;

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

/// Compares without sending or keeping any record.
pub async fn compare(provider: &dyn SyncProvider, history: &History) -> Result<Overlap, SyncError> {
    let ids = history.ids(0)?;
    let mut has_games = false;
    for ids in ids.chunks(SEARCH_STEP) {
        has_games = history.records(ids)?.iter().any(is_game);
        if has_games {
            break;
        }
    }
    if !has_games {
        return Ok(Overlap::NothingToCompare);
    }

    let ours: HashSet<_> = ids.into_iter().collect();
    let (mut cursor, mut overlap) = (None, Overlap::NothingToCompare);
    for _ in 0..MAX_PAGES {
        let page = provider.pull(cursor).await?;
        for game in page.records.iter().filter(|record| is_game(record)) {
            if ours.contains(&game.id) {
                return Ok(Overlap::Shared);
            }
            overlap = Overlap::Different;
        }
        if page.tally.is_some() {
            return Ok(overlap);
        }
        cursor = Some(page.cursor);
    }
    Ok(Overlap::Different)
}

fn is_game(record: &Record) -> bool {
    matches!(Body::of(record), Some(Body::Game(_) | Body::VariantGame(_) | Body::Import { .. }))
}
