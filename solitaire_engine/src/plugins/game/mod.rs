//! The game on the table. Nothing else can change it.

mod changing;
mod clock;
mod dealer;
mod referee;
mod requests;
mod state;

use bevy::prelude::*;

pub use self::state::GameStateResource;
use self::{
    dealer::Dealer,
    requests::{Change, Request},
};
use crate::contract::*;

/// Puts requests to the rules, in order, and says what came of them.
#[derive(Default)]
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let launch = app.world().resource::<Launch>();
        let settings = app.world().resource::<SettingsResource>();
        let mut dealer = Dealer::new(launch.seed);
        let asked_for = match launch.deal {
            Some(deal) => Change::New(Some(deal)),
            None => Change::Mode(ModeRequestEvent::Classic),
        };
        let (table, first_request) = match launch.table.clone() {
            Some(table) => {
                let other_draw = launch.draw.is_some_and(|draw| draw != table.current.rules().draw);
                let redeal =
                    (launch.deal.is_some() || other_draw).then_some(Request::Change(asked_for));
                (GameStateResource::new(table.current, table.displaced), redeal)
            }
            None => {
                let game = match launch.deal {
                    Some(deal) => dealer.numbered(deal, settings.rules.with_vegas_passes()),
                    None => dealer.start(ModeRequestEvent::Classic, settings),
                };
                (GameStateResource::new(game, None), None)
            }
        };

        app.insert_resource(table)
            .insert_resource(dealer)
            .insert_resource(requests::Queue(first_request.into_iter().collect()))
            .add_plugins(requests::listen)
            .add_systems(Update, clock::advance.in_set(Frame::Clock))
            .add_systems(Update, dealer::prepare.in_set(Frame::Place))
            .add_systems(
                Turn,
                (referee::apply_requests, clock::start_or_stop).chain().in_set(GameMutation),
            );
    }
}
