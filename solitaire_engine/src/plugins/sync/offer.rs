//! Continuing a game that was left on another device. It is offered, and never done unasked.

use bevy::prelude::*;
use solitaire_core::session::SwitchRequest;
use solitaire_data::Offer;

use crate::{
    common::words::Words,
    contract::{
        ClockResource, Frame, HistoryLoadingResource, Screen, ScreenBehaviour, StatsResource,
        SyncCompleteEvent, ToastKind,
    },
    kit::{
        art::Symbol,
        text::clock,
        ui::{AddScreen, ControlStyle, Page, PageStyle, grid, narrow_tile, note, text},
    },
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Offer, ScreenBehaviour::PAUSING, page)
        .insert_resource(MayHaveNewOffer(true))
        .add_observer(|_: On<SyncCompleteEvent>, mut new: ResMut<MayHaveNewOffer>| new.0 = true)
        .add_systems(Update, mention.in_set(Frame::Present));
}

/// Offers come with the history at launch, and with each sync.
#[derive(Resource)]
struct MayHaveNewOffer(bool);

fn mention(
    mut new: ResMut<MayHaveNewOffer>,
    loading: Res<HistoryLoadingResource>,
    stats: Res<StatsResource>,
    words: Words,
    mut mentioned: Local<Option<Offer>>,
    mut commands: Commands,
) {
    if loading.0.is_none() && std::mem::take(&mut new.0) && stats.offer != *mentioned {
        mentioned.clone_from(&stats.offer);
        if stats.offer.is_some() {
            commands.trigger(ToastKind::News.toast(words.get("offer-news")));
        }
    }
}

fn page(stats: Res<StatsResource>, wall_clock: Res<ClockResource>, words: Words) -> Page {
    let (title, width) = (words.get("offer-title"), 480.0);
    let Some(offer) = &stats.offer else {
        return Page {
            style: PageStyle::sheet(Symbol::Sync),
            title,
            width,
            body: vec![text(words.get("offer-gone"))],
            footer: vec![],
        };
    };
    let game = &offer.game;
    let left = words.time(offer.at.with_timezone(wall_clock.now().offset()));
    let about = [
        ("deal", game.deal.get().into()),
        ("rules", words.game_and_mode(game.mode, game.rules()).into()),
        ("time", left.into()),
    ];
    let figures = [
        ("figure-time", clock(game.seconds())),
        ("figure-moves", game.state.moves().len().to_string()),
    ];
    let body = vec![
        text(words.with("offer-about", about)),
        grid(130.0, 8.0, figures.map(|(id, value)| narrow_tile(&words.get(id), value, 130.0))),
        note(words.get("offer-keeps")),
    ];
    let accept = SwitchRequest::TakeOver(Box::new(game.clone()));
    Page {
        style: PageStyle::sheet(Symbol::Sync),
        title,
        width,
        body,
        footer: vec![words.switch_button(ControlStyle::Primary, "offer-accept", accept)],
    }
}
