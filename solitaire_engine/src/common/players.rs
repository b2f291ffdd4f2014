//! Words about the players on this computer.

use bevy::prelude::*;
use solitaire_data::{Player, PlayerError};

use super::words::setting;
use crate::{
    contract::PlayersResource,
    kit::{
        text::Strings,
        theme::{BackgroundPaint, Colour, Surface},
        ui::{AccessRole, Element, alert, labelled, note, row, styled, switch},
    },
};

impl Strings {
    /// What a player is called. One who has no name yet goes by their number.
    pub fn player(&self, player: &Player) -> String {
        let numbered = || self.with("player-number", [("number", player.id.0.into())]);
        player.name.clone().unwrap_or_else(numbered)
    }
}

/// A player's initial on a disc of this `size`, which tells players apart where no name fits.
pub fn initial(name: &str, size: f32) -> Element {
    let letter: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    row(0.0, [styled(letter, (0.56 * size).round(), 600, Colour::DarkText)])
        .centred()
        .with((Surface::Navy, BackgroundPaint(Colour::Gold), AccessRole::Decoration))
        .style(move |node| {
            (node.width, node.height, node.flex_shrink) = (px(size), px(size), 0.0);
            node.border_radius = BorderRadius::MAX;
        })
}

/// The switch by which a player shares their daily wins with the others on this computer.
pub fn household_switch(is_in: bool, strings: &Strings) -> Element {
    let (id, store) = ("setting-household", setting(|all, is_in| all.household_table = is_in));
    labelled(strings.get(id), strings.explanation(id), switch(is_in, store))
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
