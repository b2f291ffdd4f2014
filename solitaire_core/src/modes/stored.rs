//! A mode as files hold it: `"zen"`, or with its particulars, `{"daily": "2027-01-04"}`.
//!
//! Histories keep these for ever, so none is renamed or given another meaning.

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    challenge::Rung, difficulty::Difficulty, game_mode::GameMode, time_attack::TimeAttackRun,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stored {
    Classic,
    Graded(Difficulty),
    Daily(NaiveDate),
    Zen,
    TimeAttack(TimeAttackRun),
    Challenge(Rung),
    Practice,
}

impl From<GameMode> for Stored {
    fn from(mode: GameMode) -> Self {
        match mode {
            GameMode::Classic { difficulty } => difficulty.map_or(Self::Classic, Self::Graded),
            GameMode::Daily { date } => Self::Daily(date),
            GameMode::Zen => Self::Zen,
            GameMode::TimeAttack(run) => Self::TimeAttack(run),
            GameMode::Challenge { rung } => Self::Challenge(rung),
            GameMode::Practice => Self::Practice,
        }
    }
}

impl From<Stored> for GameMode {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Classic => Self::Classic { difficulty: None },
            Stored::Graded(grade) => Self::Classic { difficulty: Some(grade) },
            Stored::Daily(date) => Self::Daily { date },
            Stored::Zen => Self::Zen,
            Stored::TimeAttack(run) => Self::TimeAttack(run),
            Stored::Challenge(rung) => Self::Challenge { rung },
            Stored::Practice => Self::Practice,
        }
    }
}

impl Serialize for GameMode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameMode {
    fn deserialize<D: Deserializer<'de>>(stored: D) -> Result<Self, D::Error> {
        Stored::deserialize(stored).map(Self::from)
    }
}
