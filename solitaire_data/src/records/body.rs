//! The bodies of records.
//!
//! These are stored for ever. A field may be added if it has a default, but never renamed or given
//! another meaning. A body that this version cannot read is kept and forwarded, and not counted.

use std::num::NonZeroU8;

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use solitaire_core::{Achievement, DealNumber, DrawMode, GameMode, Scoring, session::Outcome};
use solitaire_sync::Record;
use uuid::Uuid;

use super::{saved_game::SavedGame, stats_snapshot::StatsSnapshot};

/// What a record says.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Body {
    Game(GameBody),
    Unlock { achievement: Achievement, at: DateTime<Utc>, date: NaiveDate },
    Setting { key: String, value: Value, counter: u64 },
    Reset { counter: u32, at: DateTime<Utc> },
    Import { totals: StatsSnapshot, reset: Option<ResetMark> },
    Handover(Handover),
}

/// A finished game. It is also a `klondike` game line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameBody {
    pub game: Uuid,
    pub deal: DealNumber,
    pub draw: DrawMode,
    pub passes: Option<NonZeroU8>,
    pub scoring: Scoring,
    #[serde(default)]
    pub mode: Mode,
    /// Most of a history's bytes, and no total depends on it.
    #[serde(skip_deserializing)]
    pub moves: String,
    pub outcome: Outcome,
    pub score: i32,
    pub seconds: u64,
    pub timed: bool,
    pub undos: u32,
    /// Moves taken back by rewinds. Records without it count those among their `undos`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rewound: u32,
    pub hints: u32,
    pub verdicts: u32,
    pub rewinds: u32,
    #[serde(rename = "shown")]
    pub played_out: bool,
    pub handovers: u32,
    pub xp: u32,
    pub ended: DateTime<Utc>,
    pub date: NaiveDate,
    pub streak: u64,
    /// Whether it is a win of a deal that had been won before under the same rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeat: bool,
    pub reset: Option<ResetMark>,
}

/// An unfinished game, left for any device to continue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Handover {
    pub counter: u64,
    pub at: DateTime<Utc>,
    #[serde(flatten)]
    pub line: SavedGame,
}

/// A game's mode. A game of a newer version's mode counts in the totals, but cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Mode {
    Known(GameMode),
    Newer(Value),
}

/// Names a `reset` record. The greatest is the latest, and a game's copy of it is proof enough
/// that the reset happened, even where its own line is damaged or has yet to arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ResetMark {
    pub counter: u32,
    pub id: Uuid,
}

impl Default for Mode {
    fn default() -> Self {
        Self::Known(GameMode::default())
    }
}

impl Mode {
    pub fn known(&self) -> Option<GameMode> {
        if let Self::Known(mode) = *self { Some(mode) } else { None }
    }
}

impl Body {
    /// What `record` says, if this version understands it.
    pub fn of(record: &Record) -> Option<Self> {
        let json = record.body.get();
        // Serde copies every field to find the tag, which a long history cannot afford.
        if json.starts_with(r#"{"kind":"game","#) {
            return serde_json::from_str(json).map(Self::Game).ok();
        }
        serde_json::from_str(json).ok()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
