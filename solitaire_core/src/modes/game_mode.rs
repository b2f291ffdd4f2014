//! The ways to play.

use chrono::{Datelike, NaiveDate};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    challenge::Rung,
    daily::daily_deal,
    difficulty::Difficulty,
    released::{daily_suits, ladder_suits},
    time_attack::TimeAttackRun,
};
use crate::{
    cards::DealNumber,
    rules::{Choice, Rules, Scoring, Variant},
};

/// What a game is played as. It is fixed when the game is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameMode {
    /// The player's own rules.
    Classic {
        /// The grade that the deal was picked for, if any.
        difficulty: Option<Difficulty>,
    },
    /// The deal of a date, the same for everyone.
    Daily {
        /// The date that it was dealt for, whenever it is played.
        date: NaiveDate,
    },
    /// No clock, no score and no losses.
    Zen,
    /// One of the games in ten minutes of play.
    TimeAttack(TimeAttackRun),
    /// A deal of the ladder, with no undo and no hints.
    Challenge {
        /// Its place on the ladder.
        rung: Rung,
    },
    /// A game continued from a replay or a shared line. It is never recorded.
    Practice,
}

/// A mode without its particulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ModeKind {
    Classic,
    Daily,
    Zen,
    TimeAttack,
    Challenge,
    Practice,
}

impl ModeKind {
    /// The modes that a player picks from and that have statistics, in the order shown.
    pub const RECORDED: [Self; 5] =
        [Self::Classic, Self::Daily, Self::Zen, Self::TimeAttack, Self::Challenge];

    /// Whether `variant` can be played so. The modes with listed deals are the headliners'.
    pub fn is_open_to(self, variant: Variant) -> bool {
        variant.is_headliner() || matches!(self, Self::Classic | Self::Zen | Self::Practice)
    }
}

impl Default for GameMode {
    fn default() -> Self {
        Self::Classic { difficulty: None }
    }
}

impl GameMode {
    /// Classic at a difficulty, which is dropped if it does not [apply](Difficulty::applies_to).
    pub fn classic(difficulty: Option<Difficulty>, rules: Rules) -> Self {
        Self::Classic { difficulty: difficulty.filter(|_| Difficulty::applies_to(rules)) }
    }

    /// The difficulty that the player chose, if any.
    pub const fn chosen_difficulty(self) -> Option<Difficulty> {
        if let Self::Classic { difficulty } = self { difficulty } else { None }
    }

    /// Which mode it is.
    pub const fn kind(self) -> ModeKind {
        match self {
            Self::Classic { .. } => ModeKind::Classic,
            Self::Daily { .. } => ModeKind::Daily,
            Self::Zen => ModeKind::Zen,
            Self::TimeAttack(_) => ModeKind::TimeAttack,
            Self::Challenge { .. } => ModeKind::Challenge,
            Self::Practice => ModeKind::Practice,
        }
    }

    /// A deal for a new game under the player's `chosen` rules, or `None` if any deal will do.
    pub fn deal(self, chosen: Rules, rng: &mut impl Rng) -> Option<DealNumber> {
        let rules = chosen.in_mode(self);
        match self {
            Self::Classic { difficulty } => difficulty?.deal(rules, rng),
            Self::Daily { date } => daily_deal(rules.variant(), date),
            Self::TimeAttack(_) => Difficulty::Easy.deal(rules, rng),
            Self::Challenge { rung } => rung.deal(rules.variant()),
            Self::Zen | Self::Practice => None,
        }
    }

    /// Whether moves can be undone and redone, by hand or by a rewind.
    pub const fn allows_undo(self) -> bool {
        !matches!(self, Self::Challenge { .. })
    }

    /// Whether the coach may help: hints, verdicts and playing the game out.
    pub const fn allows_hints(self) -> bool {
        !matches!(self, Self::Challenge { .. })
    }

    /// Whether time is shown, and can count in the score.
    pub const fn has_clock(self) -> bool {
        !matches!(self, Self::Zen)
    }

    /// Whether a game that is given up counts as lost.
    pub const fn counts_losses(self) -> bool {
        !matches!(self, Self::Zen | Self::Practice)
    }

    /// Whether the game enters the history.
    pub const fn is_recorded(self) -> bool {
        !matches!(self, Self::Practice)
    }
}

impl Rules {
    /// The rules of a game in `mode`, where these are the ones that the player has chosen.
    /// Modes whose results are compared have the same rules for everyone.
    #[must_use]
    pub fn in_mode(self, mode: GameMode) -> Self {
        let usual = Self::from(self.variant());
        match mode {
            GameMode::Classic { .. } | GameMode::Practice => self,
            GameMode::Zen => self.with(Choice::Passes(None)).with(Choice::Scoring(Scoring::None)),
            GameMode::TimeAttack(_) => usual,
            GameMode::Daily { date } => {
                usual.with(Choice::Suits(daily_suits(date.weekday().num_days_from_monday())))
            }
            GameMode::Challenge { rung } => usual.with(Choice::Suits(ladder_suits(rung.get()))),
        }
    }

    /// Whether a score is kept in a game of `mode`.
    pub fn has_score(self, mode: GameMode) -> bool {
        self.options().scoring != Scoring::None && mode != GameMode::Zen
    }
}
