//! A game's mode as it is stored, which a newer version may have written.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use solitaire_core::GameMode;

/// A game in a newer version's mode counts in the totals, but cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredMode {
    Known(GameMode),
    Newer(Value),
}

impl Default for StoredMode {
    fn default() -> Self {
        Self::Known(GameMode::default())
    }
}

impl StoredMode {
    pub fn known(&self) -> Option<GameMode> {
        if let Self::Known(mode) = *self { Some(mode) } else { None }
    }

    /// Reads a mode, and gives `None` for one that this version does not know.
    pub fn read_known<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<GameMode>, D::Error> {
        Ok(Self::deserialize(stored)?.known())
    }
}
