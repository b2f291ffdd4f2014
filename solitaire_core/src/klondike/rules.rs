//! The choices that are fixed when a game is dealt.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::GameMode;

/// How many cards a draw turns over. Stored as `1` or `3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DrawMode {
    /// One card at a time.
    #[default]
    One = 1,
    /// Three cards at a time, of which only the top one plays.
    Three = 3,
}

impl DrawMode {
    /// The number of cards in a full draw.
    pub const fn count(self) -> usize {
        self as usize
    }
}

/// A number of cards that Klondike does not draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("draw must be 1 or 3, not {0}")]
pub struct DrawModeError(u64);

impl TryFrom<u64> for DrawMode {
    type Error = DrawModeError;

    fn try_from(count: u64) -> Result<Self, Self::Error> {
        match count {
            1 => Ok(Self::One),
            3 => Ok(Self::Three),
            other => Err(DrawModeError(other)),
        }
    }
}

impl From<DrawMode> for u64 {
    fn from(draw: DrawMode) -> Self {
        draw as Self
    }
}

/// How moves are scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Scoring {
    /// Points for progress, less a charge for time, plus a bonus for a quick win.
    #[default]
    Standard,
    /// Pay 52 for the deck, and earn 5 for each card on a foundation.
    Vegas,
    /// No score.
    None,
}

/// The options of a game. The default is draw one, unlimited passes and Standard scoring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// How many cards a draw turns over.
    pub draw: DrawMode,
    /// How many times the stock may be gone through; `None` is unlimited.
    pub passes: Option<NonZeroU8>,
    /// How moves are scored.
    pub scoring: Scoring,
}

impl Rules {
    /// The rules of a game in `mode`, where these are the ones that the player has chosen.
    pub fn in_mode(self, mode: GameMode) -> Self {
        match mode {
            GameMode::Classic { .. } | GameMode::Practice => self,
            GameMode::Zen => Self { passes: None, scoring: Scoring::None, ..self },
            GameMode::Daily { .. } | GameMode::TimeAttack(_) | GameMode::Challenge { .. } => {
                Self { draw: DrawMode::One, passes: None, scoring: Scoring::Standard }
            }
        }
    }

    /// These rules as the game deals them: Vegas allows one pass in draw one, three in draw three.
    pub fn with_vegas_passes(self) -> Self {
        match self.scoring {
            Scoring::Vegas => Self { passes: NonZeroU8::new(self.draw as u8), ..self },
            Scoring::Standard | Scoring::None => self,
        }
    }
}
