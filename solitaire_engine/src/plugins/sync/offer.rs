//! Continuing a game that was left on another device. It is offered, and never done unasked.

use bevy::prelude::*;
use solitaire_core::session::SwitchRequest;
use solitaire_data::Offer;

use crate::{
    contract::*,
    kit::{keymap::Action, text::clock, ui::*},
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Offer, page).add_systems(Update, mention.in_set(Frame::Present));
}

fn mention(
    stats: Res<StatsResource>,
    words: Words,
    mut mentioned: Local<Option<Offer>>,
    mut commands: Commands,
) {
    if stats.offer != *mentioned {
        mentioned.clone_from(&stats.offer);
        if stats.offer.is_some() {
            let key = words.key(Action::Toggle(Screen::Menu));
            commands.trigger(Tone::News.toast(words.with("offer-news", [("key", key.into())])));
        }
    }
}

fn page(stats: Res<StatsResource>, launch: Res<Launch>, words: Words) -> Page {
    let (title, width) = (words.get("offer-title"), 480.0);
    let Some(offer) = &stats.offer else {
        return Page { title, width, body: vec![text(words.get("offer-gone"))], footer: vec![] };
    };
    let game = &offer.game;
    let left = words.time(offer.at.with_timezone((launch.clock)().offset()));
    let about = [
        ("deal", game.deal.get().into()),
        ("rules", words.rules(game.rules()).into()),
        ("time", left.into()),
    ];
    let figures =
        [("time", clock(game.seconds())), ("moves", game.state.moves().len().to_string())];
    let body = vec![
        text(words.with("offer-about", about)),
        grid(130.0, 8.0, figures.map(|(id, value)| tile(&words.get(id), value))),
        note(words.get("offer-keeps")),
    ];
    let accept = SwitchRequest::TakeOver(Box::new(game.clone()));
    Page {
        title,
        width,
        body,
        footer: vec![words.switch_button(Look::Primary, "offer-accept", accept)],
    }
}
