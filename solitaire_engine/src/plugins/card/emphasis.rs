//! Which cards are shaded, and which are lit.

use bevy::prelude::*;
use solitaire_core::{CardView, Variant};

use crate::{
    contract::{
        Action, ActionEvent, ChangeSettingsEvent, Emphasis, GameStateResource, SettingsResource,
        ToastKind,
    },
    kit::text::Strings,
};

/// How `card` is set apart, on a table that `lights` the cards that are needed next or does not.
pub fn of(card: &CardView, lights: bool) -> Emphasis {
    match (lights && card.is_needed, card.is_blocked) {
        (true, _) => Emphasis::Lit,
        (_, true) => Emphasis::Shaded,
        _ => Emphasis::Plain,
    }
}

/// In a game that cannot light cards, the key works for the first that can.
pub fn toggle_lighting(
    action: On<ActionEvent>,
    settings: Res<SettingsResource>,
    table: Res<GameStateResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let mut games = [table.game().variant()].into_iter().chain(Variant::HEADLINERS);
    if action.0 == Action::LightNext
        && let Some(variant) = games.find(|&it| settings.options_for(it).can_light_next())
    {
        let on = !settings.options_for(variant).light_next;
        commands.trigger(ChangeSettingsEvent::new(move |all| {
            all.change_options(variant, |options| options.light_next = on);
        }));
        let id = if on { "light-next-on" } else { "light-next-off" };
        let words = strings.with(id, [("game", strings.variant(variant).into())]);
        commands.trigger(ToastKind::Remark.toast(words));
    }
}
