//! Words about the players on this computer.

use solitaire_data::{Player, PlayerError};

use crate::{
    contract::PlayersResource,
    kit::{
        text::Strings,
        ui::{AccessRole, Element, alert, note},
    },
};

impl Strings {
    /// What a player is called. One who has no name yet goes by their number.
    pub fn player(&self, player: &Player) -> String {
        let numbered = || self.with("player-number", [("number", player.id.0.into())]);
        player.name.clone().unwrap_or_else(numbered)
    }
}

/// That a request about the players is under way, or why the last one failed.
pub fn request_outcome(players: &PlayersResource, strings: &Strings) -> Option<Element> {
    if players.is_busy {
        return Some(note(strings.get("elsewhere-saving")).with(AccessRole::Status));
    }
    Some(alert(match players.failure.as_ref()? {
        PlayerError::LongName => {
            strings.with("player-error-longname", [("most", Player::MAX_NAME_CHARS.into())])
        }
        PlayerError::Disk(cause) => strings.with("player-error-disk", [("cause", cause.into())]),
        plain => strings.named("player-error", plain),
    }))
}
