//! What a file of a shared folder says about the history that it is part of.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Names a history within one folder. Two labels that share a name are of the same history.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// It has one name from each history that was joined in it.
    pub names: BTreeSet<Uuid>,
    /// Whether the history has any finished game, in this file or another.
    pub has_games: bool,
    /// The ids of the markers that the history's devices have accepted.
    pub markers: BTreeSet<Uuid>,
    /// When the history came to the folder, unless it takes in all files without a label.
    pub since: Option<DateTime<Utc>>,
}

impl Label {
    pub fn is_of_same_history(&self, other: &Self) -> bool {
        !self.names.is_disjoint(&other.names)
    }

    /// Makes this the label of both histories.
    pub fn join(&mut self, other: &Self) {
        self.since = if self.names.is_empty() { other.since } else { self.since.min(other.since) };
        self.names.extend(&other.names);
        self.markers.extend(&other.markers);
        self.has_games |= other.has_games;
    }
}

/// All that a file shows of where it comes from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Labelled(Label),
    /// A release up to 0.5.0 wrote it. Its earliest finished game, if any, ended at this time.
    Unlabelled(Option<DateTime<Utc>>),
    /// Its first line is damaged or has yet to arrive. The time is as for a file with no label.
    Unreadable(Option<DateTime<Utc>>),
}

impl Origin {
    pub fn label(&self) -> Option<&Label> {
        if let Self::Labelled(label) = self { Some(label) } else { None }
    }

    /// Whether it is known to be of a history with finished games.
    pub fn has_games(&self) -> bool {
        match self {
            Self::Labelled(label) => label.has_games,
            Self::Unlabelled(first_game) => first_game.is_some(),
            Self::Unreadable(_) => false,
        }
    }

    /// The names of its history. All files without a label go by the nil id.
    pub fn names(&self) -> BTreeSet<Uuid> {
        self.label().map_or_else(|| [Uuid::nil()].into(), |label| label.names.clone())
    }
}
