//! The rules that a description can leave to the player.

use std::{fmt, num::NonZeroU8};

use serde::{Deserialize, Serialize};

use crate::cards::Suits;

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

/// A number of cards that no game draws.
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
    /// By the game's own points.
    #[default]
    Standard,
    /// Pay 1 for each card dealt, and earn 5 for each card on a foundation.
    Vegas,
    /// No score.
    None,
}

impl Scoring {
    /// Every way of scoring.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Vegas, Self::None];
}

/// A rule that can be an option. Files, flags and message ids know it by its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum OptionKey {
    /// How many cards a draw turns over.
    Draw,
    /// How moves are scored.
    Scoring,
    /// How many times the stock may be gone through.
    Passes,
    /// How many suits the cards have.
    Suits,
}

/// One option with its value. It serializes as the value alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "each case is a value for the `OptionKey` of its name")]
pub enum Choice {
    Draw(DrawMode),
    Scoring(Scoring),
    Passes(Option<NonZeroU8>),
    Suits(Suits),
}

/// A value for each rule that can be an option, whether or not a game offers it as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// How many cards a draw turns over.
    pub draw: DrawMode,
    /// How moves are scored.
    pub scoring: Scoring,
    /// How many times the stock may be gone through; `None` is unlimited.
    pub passes: Option<NonZeroU8>,
    /// How many suits the cards have.
    pub suits: Suits,
}

impl OptionKey {
    /// Every option, in the order shown.
    pub const ALL: [Self; 4] = [Self::Draw, Self::Scoring, Self::Passes, Self::Suits];

    /// Its name, such as `draw`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The values that [`Self::parse`] reads, as JSON has them, for an error.
    pub const fn allowed_values(self) -> &'static str {
        match self {
            Self::Draw => "1 or 3",
            Self::Scoring => r#""standard", "vegas" or "none""#,
            Self::Passes => "null or a whole number from 1 to 255",
            Self::Suits => "1, 2 or 4",
        }
    }

    /// Reads a value as [`Choice`] displays it, whatever its letter case and spaces.
    pub fn parse(self, text: &str) -> Option<Choice> {
        let text = text.trim().to_lowercase();
        match self {
            Self::Draw => DrawMode::try_from(text.parse::<u64>().ok()?).ok().map(Choice::Draw),
            Self::Scoring => {
                Scoring::ALL.map(Choice::Scoring).into_iter().find(|it| it.to_string() == text)
            }
            Self::Passes if text == "unlimited" => Some(Choice::Passes(None)),
            Self::Passes => text.parse().ok().map(|passes| Choice::Passes(Some(passes))),
            Self::Suits => text.parse().ok().map(Choice::Suits),
        }
    }

    /// Reads a value as [`Choice`] serializes it.
    pub fn deserialize<'de, D: serde::Deserializer<'de>>(
        self,
        value: D,
    ) -> Result<Choice, D::Error> {
        match self {
            Self::Draw => Deserialize::deserialize(value).map(Choice::Draw),
            Self::Scoring => Deserialize::deserialize(value).map(Choice::Scoring),
            Self::Passes => Deserialize::deserialize(value).map(Choice::Passes),
            Self::Suits => Deserialize::deserialize(value).map(Choice::Suits),
        }
    }
}

impl Choice {
    /// The option that this is a value for.
    pub const fn key(self) -> OptionKey {
        match self {
            Self::Draw(_) => OptionKey::Draw,
            Self::Scoring(_) => OptionKey::Scoring,
            Self::Passes(_) => OptionKey::Passes,
            Self::Suits(_) => OptionKey::Suits,
        }
    }
}

/// The value alone: `3`, `vegas` or `unlimited`.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Draw(draw) => draw.count().fmt(f),
            Self::Scoring(scoring) => f.write_str(scoring.into()),
            Self::Passes(Some(passes)) => passes.fmt(f),
            Self::Passes(None) => f.write_str("unlimited"),
            Self::Suits(suits) => suits.count().fmt(f),
        }
    }
}

impl Options {
    /// The value for `key`.
    pub const fn get(self, key: OptionKey) -> Choice {
        match key {
            OptionKey::Draw => Choice::Draw(self.draw),
            OptionKey::Scoring => Choice::Scoring(self.scoring),
            OptionKey::Passes => Choice::Passes(self.passes),
            OptionKey::Suits => Choice::Suits(self.suits),
        }
    }

    pub(super) const fn set(&mut self, choice: Choice) {
        match choice {
            Choice::Draw(draw) => self.draw = draw,
            Choice::Scoring(scoring) => self.scoring = scoring,
            Choice::Passes(passes) => self.passes = passes,
            Choice::Suits(suits) => self.suits = suits,
        }
    }
}
