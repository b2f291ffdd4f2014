//! The bodies of records.
//!
//! These are stored for ever. A field may be added if it has a default, but never renamed or given
//! another meaning. A body that this version cannot read is kept and forwarded, and not counted.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use solitaire_core::{Achievement, DealNumber, PuzzleResult, Variant, session::Lineage};
use solitaire_sync::Record;
use uuid::Uuid;

use super::{
    clock_correction::ClockCorrection,
    defaults::is_default,
    game_record::{GameRecord, ResetMark, WithoutMoves},
    stats_snapshot::StatsSnapshot,
};
use crate::{
    released::UNNAMED_GAME,
    settings::setting::{Setting, SettingKey},
};

/// What a record says. See [`GameRecord`] for `Moves`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Body<Moves = WithoutMoves> {
    Game(GameRecord<Moves>),
    Unlock {
        achievement: Achievement,
        at: DateTime<Utc>,
        date: NaiveDate,
    },
    Setting(SettingRecord),
    Reset {
        counter: u32,
        at: DateTime<Utc>,
        #[serde(default, skip_serializing_if = "is_default")]
        era: u16,
    },
    ClockCorrection(ClockCorrection),
    Import {
        totals: StatsSnapshot,
        reset: Option<ResetMark>,
    },
    Handover(Handover),
    // A `game` or a `handover` names no variant, so all but the first are stored as these kinds.
    VariantGame(GameRecord<Moves>),
    VariantHandover(Handover),
    /// The coach has helped with a deal, and no game's record need say so.
    Help {
        variant: Variant,
        deal: DealNumber,
    },
    /// The rules of a game that is not built in. Its `id` follows from them, and is for people.
    Rules {
        id: String,
        description: String,
    },
    GameName(GameNameRecord),
    Puzzle(PuzzleResult),
}

/// The player has saved, changed or deleted a game of their own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameNameRecord {
    pub name: String,
    /// The text of its file, or `None` if it was deleted.
    pub description: Option<String>,
    #[serde(flatten)]
    pub count: ChangeCount,
}

/// A finished game as it is written. Its lineage, like its moves, is left on disk by the fold.
#[derive(Serialize)]
pub struct GameBody<'a> {
    #[serde(flatten)]
    pub body: Body<String>,
    #[serde(skip_serializing_if = "has_no_stretch")]
    pub lineage: &'a Lineage,
}

fn has_no_stretch(lineage: &&Lineage) -> bool {
    lineage.stretch().is_none()
}

/// A change of one setting. It is untyped, because a newer version may have more keys and values.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SettingRecord {
    key: String,
    value: Value,
    #[serde(flatten)]
    count: ChangeCount,
}

/// Orders the changes of one setting or name: the greatest is the latest. No count is the greatest
/// possible.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ChangeCount {
    counter: u64,
    /// Counts on once `counter` can go no higher.
    #[serde(default, skip_serializing_if = "is_default")]
    overflow: u64,
    /// Each of these counts on once the one before can go no higher.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    beyond: Vec<u64>,
}

impl ChangeCount {
    /// A greater count. The first of its numbers that can rise does, to `least` or more.
    pub fn next(&self, least: u64) -> Self {
        let mut numbers = [&[self.counter, self.overflow], &self.beyond[..], &[0]].concat();
        numbers.truncate(numbers.iter().take_while(|&&number| number == u64::MAX).count() + 1);
        if let Some(last) = numbers.last_mut() {
            *last = least.max(*last + 1);
        }
        let mut numbers = numbers.into_iter();
        let [counter, overflow] = [(); 2].map(|()| numbers.next().unwrap_or(0));
        Self { counter, overflow, beyond: numbers.collect() }
    }
}

/// What the totals need of an unfinished game that a release up to 0.5.0 left for other devices.
/// The record also has the fields of a [`LeftGame`](super::publication::LeftGame).
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Handover {
    pub game: Uuid,
    pub counter: u64,
    pub handovers: u32,
    pub millis: u64,
}

impl Body<String> {
    /// A finished game, as the kind that its variant is stored as.
    pub fn game(game: GameRecord<String>) -> Self {
        if game.variant == UNNAMED_GAME { Self::Game(game) } else { Self::VariantGame(game) }
    }
}

impl Body {
    /// What `record` says, if this version understands it.
    pub fn of(record: &Record) -> Option<Self> {
        let json = record.body.get();
        // Serde copies every field to find the tag, which is too slow for a long history.
        let mut body = if json.starts_with(r#"{"kind":"game","#) {
            Self::Game(serde_json::from_str(json).ok()?)
        } else if json.starts_with(r#"{"kind":"variant_game","#) {
            Self::VariantGame(serde_json::from_str(json).ok()?)
        } else if json.starts_with(r#"{"kind":"handover","#) {
            Self::Handover(serde_json::from_str(json).ok()?)
        } else if json.starts_with(r#"{"kind":"variant_handover","#) {
            Self::VariantHandover(serde_json::from_str(json).ok()?)
        } else {
            serde_json::from_str(json).ok()?
        };
        if let Self::Game(game) | Self::VariantGame(game) = &mut body {
            game.record = record.id;
            game.has_its_options().then_some(())?;
        }
        Some(body)
    }
}

/// When the game of `record` ended, if it is a finished game or a puzzle. Imported totals are of
/// earlier games.
pub fn finished_at(record: &Record) -> Option<DateTime<Utc>> {
    /// A game whose rules are unknown here, or have yet to arrive.
    #[derive(Deserialize)]
    #[serde(tag = "kind", rename_all = "snake_case")]
    enum Unread {
        VariantGame { ended: DateTime<Utc> },
    }
    match Body::of(record) {
        Some(Body::Game(game) | Body::VariantGame(game)) => Some(game.ended),
        Some(Body::Puzzle(result)) => Some(result.at),
        Some(Body::Import { .. }) => Some(DateTime::UNIX_EPOCH),
        Some(_) => None,
        None => {
            serde_json::from_str(record.body.get()).ok().map(|Unread::VariantGame { ended }| ended)
        }
    }
}

impl SettingRecord {
    pub fn new(setting: &Setting, count: ChangeCount) -> Self {
        Self { key: setting.key().name().into(), value: json!(setting), count }
    }

    pub fn count(&self) -> ChangeCount {
        self.count.clone()
    }

    /// Its key, if this version knows it.
    pub fn key(&self) -> Option<SettingKey> {
        SettingKey::named(&self.key)
    }

    /// The setting, if this version knows its key and allows its value.
    pub fn setting(&self) -> Option<Setting> {
        Setting::read(self.key()?, &self.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_record_is_written_again_byte_for_byte() {
        let format_1 = include_str!("../../tests/fixtures/format-1/history.jsonl");
        let format_2 = include_str!("../../tests/fixtures/format-2/history.jsonl");
        let variants = include_str!("../../tests/fixtures/variants/history.jsonl");
        for line in [format_1, format_2, variants].into_iter().flat_map(str::lines) {
            let record: Record = serde_json::from_str(line).unwrap();
            let body: Body<String> = serde_json::from_str(record.body.get()).unwrap();
            // Handovers are no longer written.
            if !matches!(body, Body::Handover(_) | Body::VariantHandover(_)) {
                assert_eq!(Record::new(&body).unwrap(), record);
            }
        }
    }
}
