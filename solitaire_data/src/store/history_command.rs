//! What the history thread can be asked to do.

use std::{
    collections::HashSet,
    num::NonZeroUsize,
    sync::{Arc, mpsc::Sender},
};

use chrono::NaiveDate;
use solitaire_core::{
    Achievement, PuzzleOutcome, PuzzleSource, Variant,
    session::{EndedGame, Session},
};
use solitaire_sync::Record;
use uuid::Uuid;

use super::{error::HistoryError, reviews::request::ReviewRequest};
use crate::{settings::setting::PartialSettings, totals::filter::Filter};

/// Where the answer to a command goes.
pub type ReplyTo<T> = Sender<Result<T, HistoryError>>;

/// Each is sent by the method of [`Store`](crate::Store) or [`History`](crate::History) that
/// describes it.
pub enum HistoryCommand {
    FollowSession(Arc<Session>),
    RecordGame(Arc<EndedGame>),
    RecordPuzzle(PuzzleSource, PuzzleOutcome),
    ChangeSettings(PartialSettings),
    ResetStatistics,
    /// Looks at the player's own games, and saves or removes the one with this name.
    OwnGames(Option<(String, Option<Variant>)>),
    SetPublished {
        provider: &'static str,
        publications: Vec<Record>,
    },
    Publication {
        provider: &'static str,
        own: Vec<Uuid>,
        reply: ReplyTo<Option<Record>>,
    },
    HasGames(ReplyTo<bool>),
    GameRecords(ReplyTo<HashSet<Uuid>>),
    ListGames {
        filter: Filter,
        page: usize,
        page_size: NonZeroUsize,
    },
    LoadReplay(Uuid),
    ReviewGames(ReviewRequest),
    Find {
        id: Uuid,
        reply: ReplyTo<Option<Record>>,
    },
    CountAndDigest(ReplyTo<(u64, Uuid)>),
    IsSaved(ReplyTo<bool>),
    Ids {
        skip: usize,
        reply: ReplyTo<Vec<Uuid>>,
    },
    Records {
        ids: Vec<Uuid>,
        reply: ReplyTo<Vec<Record>>,
    },
    FirstDailyWins {
        since: NaiveDate,
        reply: ReplyTo<Vec<Uuid>>,
    },
    GamesInOrder(ReplyTo<Vec<Uuid>>),
    Unlocked(ReplyTo<Vec<Achievement>>),
    Append {
        records: Vec<Record>,
        is_last: bool,
        reply: ReplyTo<usize>,
    },
    Flush(Sender<bool>),
    /// The sender is dropped once the folder is free.
    Close(Sender<()>),
}
