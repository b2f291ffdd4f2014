//! The coach greets a newcomer beside the dealt table, and offers the guided deal of each new game.

use bevy::prelude::*;
use solitaire_core::{PerVariant, Variant};
use solitaire_data::Filter;

use super::card::{CardButton, Say};
use crate::{
    contract::{
        Action, GameStateResource, GuideRequestEvent, HistoryLoadingResource, PlayerSwitchedEvent,
        Screen, ScreenStack, StatsResource,
    },
    kit::{art::Symbol, text::Strings, ui::ControlAction},
};

/// Which greetings are still to be given since the launch.
#[derive(Resource)]
pub struct Welcomes {
    is_newcomer: bool,
    is_due: PerVariant<bool>,
}

impl Welcomes {
    pub fn new(is_newcomer: bool) -> Self {
        // Whoever has played before began with the default game.
        Self {
            is_newcomer,
            is_due: PerVariant::from_fn(|variant| is_newcomer || variant != Variant::default()),
        }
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
    if loading.0.is_some()
        || screens.top().is_some()
        || !std::mem::take(&mut welcomes.is_due[variant])
    {
        return;
    }
    let has_played = stats.figures(Filter::all_of(variant)).stats.games_played > 0
        || table.session().games().any(|game| game.variant() == variant && game.has_begun());
    if has_played || table.is_practice() {
        return;
    }
    let is_newcomer = std::mem::take(&mut welcomes.is_newcomer);
    let game = [("game", strings.named("variant", variant).into())];
    let guide = CardButton {
        symbol: Symbol::Play,
        label: strings.get("guide-start"),
        action: ControlAction::send(GuideRequestEvent(variant)),
        key: None,
    };
    commands.trigger(Say {
        title: strings.with(if is_newcomer { "welcome-first" } else { "welcome-game" }, game),
        lines: vec![strings.get("welcome-offer")],
        buttons: vec![
            guide,
            CardButton::for_key("help-rules", Action::Toggle(Screen::Help), &strings),
        ],
        outlasts_moves: is_newcomer,
        ..default()
    });
}
