//! Continuing a game that was left on another device. It is offered, and never done unasked.

use bevy::prelude::*;
use solitaire_data::Offer;

use crate::{
    contract::*,
    kit::{keymap::Action, text::clock, ui::*},
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Offer, page)
        .add_observer(accept)
        .add_systems(Update, mention.in_set(Frame::Present));
}

#[derive(Event, Clone)]
struct Accept(Offer);

fn mention(
    stats: Res<StatsResource>,
    table: Res<GameStateResource>,
    words: Words,
    mut mentioned: Local<Option<Offer>>,
    mut played_here: Local<Vec<uuid::Uuid>>,
    mut commands: Commands,
) {
    if stats.offer != *mentioned {
        mentioned.clone_from(&stats.offer);
        // The game that was just set aside for another needs no introduction.
        let id = stats.offer.as_ref().map(|offer| offer.game.id);
        if id.is_some_and(|id| id == table.game().id || !played_here.contains(&id)) {
            let key = words.key(Action::Toggle(Screen::Menu));
            commands.trigger(Tone::News.toast(words.with("offer-news", [("key", key.into())])));
        }
    }
    if played_here.last() != Some(&table.game().id) {
        *played_here = played_here.pop().into_iter().chain([table.game().id]).collect();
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
    let accept = Act::send(Accept(offer.clone()));
    Page {
        title,
        width,
        body,
        footer: vec![words.leaving_button(Look::Primary, "offer-accept", accept)],
    }
}

fn accept(
    offer: On<Accept>,
    launch: Res<Launch>,
    table: Res<GameStateResource>,
    mut commands: Commands,
) {
    commands.trigger(TakeOverRequestEvent(launch.store.take_over(&offer.0, table.own_game())));
}
