//! Why a game was dealt, as opposed to the rules that it is played by.

use serde::{Deserialize, Serialize};

/// A way to play. Histories store it by its name in snake case, which therefore never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameMode {
    /// One deal, at the player's own pace.
    #[default]
    Classic,
}
