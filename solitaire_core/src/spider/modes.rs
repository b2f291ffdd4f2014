//! How many suits each mode is played with.

use chrono::{Datelike, Weekday};

use super::Suits;
use crate::GameMode;

impl Suits {
    /// The suits of a game in `mode`, where these are the ones that the player has chosen.
    ///
    /// The daily deals and the ladder were proven with their suits, so those never change.
    pub fn in_mode(self, mode: GameMode) -> Self {
        match mode {
            GameMode::Classic { .. } | GameMode::Zen | GameMode::Practice => self,
            GameMode::TimeAttack(_) => Self::One,
            GameMode::Daily { date } => match date.weekday() {
                Weekday::Mon | Weekday::Tue | Weekday::Wed | Weekday::Thu => Self::One,
                Weekday::Fri | Weekday::Sat | Weekday::Sun => Self::Two,
            },
            GameMode::Challenge { rung } => match rung.get() {
                ..=25 => Self::One,
                26..=45 => Self::Two,
                46.. => Self::Four,
            },
        }
    }
}
