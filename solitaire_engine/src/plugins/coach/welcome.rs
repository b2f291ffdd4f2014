//! The coach greets a newcomer beside the dealt table, and offers the guided deal of each new game.

use std::collections::BTreeSet;

use bevy::prelude::*;
use solitaire_core::Variant;

use super::say::{CardButton, Say};
use crate::{
    contract::{
        Action, GameStateResource, GuideRequestEvent, HistoryLoadingResource, PlayerSwitchedEvent,
        Screen, ScreenStack, StatsResource,
    },
    kit::{art::Symbol, text::Strings, ui::ControlAction},
};

/// Which greetings have been given since the launch.
#[derive(Resource)]
pub struct Welcomes {
    is_newcomer: bool,
    greeted: BTreeSet<Variant>,
}

impl Welcomes {
    pub fn new(is_newcomer: bool) -> Self {
        // Whoever has played before began with the default game.
        Self { is_newcomer, greeted: BTreeSet::from_iter((!is_newcomer).then(Variant::default)) }
    }
}

pub fn start_afresh(player: On<PlayerSwitchedEvent>, mut welcomes: ResMut<Welcomes>) {
    *welcomes = Welcomes::new(player.sessions.is_empty());
}

pub fn greet(
    mut welcomes: ResMut<Welcomes>,
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    screens: Res<ScreenStack>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let variant = table.game().variant();
    if loading.0.is_some() || screens.top().is_some() || !welcomes.greeted.insert(variant) {
        return;
    }
    let has_played = stats.has_played(variant)
        || table.session().games().any(|game| game.variant() == variant && game.has_begun());
    if has_played || table.is_practice() {
        return;
    }
    let is_newcomer = std::mem::take(&mut welcomes.is_newcomer);
    let game = [("game", strings.variant(variant).into())];
    let rules = CardButton::for_key("help-rules", Action::Toggle(Screen::Help), &strings);
    let guide = variant.is_headliner().then(|| {
        CardButton::new(
            Symbol::Play,
            strings.get("guide-start"),
            ControlAction::send(GuideRequestEvent(variant)),
        )
    });
    commands.trigger(Say {
        title: strings.with(if is_newcomer { "welcome-first" } else { "welcome-game" }, game),
        lines: vec![strings.get(if guide.is_some() { "welcome-offer" } else { "welcome-rules" })],
        buttons: guide.into_iter().chain([rules]).collect(),
        outlasts_moves: is_newcomer,
        ..default()
    });
}
