//! Games from other devices: telling of those that were followed, and asking where the two have
//! parted ways.

use bevy::prelude::*;
use solitaire_core::session::{Game, OfferKind};
use solitaire_data::Offer;
use uuid::Uuid;

use crate::{
    common::words::Words,
    contract::{
        ClockResource, FollowedEvent, Frame, GameStateResource, KeepOwnRequestEvent,
        OfferRequestEvent, Screen, ScreenBehaviour, ScreenEvent, StatsResource, ToastKind,
    },
    kit::{
        art::Symbol,
        text::{Strings, clock},
        theme::Colour,
        ui::{
            AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page, PageStyle, button,
            caption, column, grid, inset, note, strong, text,
        },
    },
};

/// The game that the screen asks about.
#[derive(Resource, Default)]
struct Asked(Uuid);

pub fn plugin(app: &mut App) {
    app.init_resource::<Asked>()
        .add_screen(Screen::Offer, ScreenBehaviour::PAUSING, page)
        .add_observer(
            |ask: On<OfferRequestEvent>, mut asked: ResMut<Asked>, mut commands: Commands| {
                asked.0 = ask.0;
                commands.trigger(ScreenEvent::Open(Screen::Offer));
            },
        )
        .add_observer(tell_of_following)
        .add_systems(
            Update,
            mention.in_set(Frame::Present).run_if(resource_changed::<StatsResource>),
        );
}

fn tell_of_following(followed: On<FollowedEvent>, words: Words, mut commands: Commands) {
    let toast = match (followed.offer.kind, followed.is_on_table) {
        // A remark takes the place of the one that says that a game has come back.
        (OfferKind::Further | OfferKind::New, true) => {
            ToastKind::Remark.toast(words.get("followed-table"))
        }
        (OfferKind::Ended, true) => ToastKind::News.toast(words.get("followed-ended")),
        (OfferKind::New, false) => ToastKind::News.toast(words.get("followed-waits")),
        _ => return,
    };
    commands.trigger(toast);
}

/// Each game is mentioned once, however often the other device plays on.
fn mention(
    stats: Res<StatsResource>,
    words: Words,
    mut mentioned: Local<Vec<Uuid>>,
    mut commands: Commands,
) {
    let before =
        std::mem::replace(&mut *mentioned, stats.questions().map(|it| it.game.id).collect());
    if mentioned.iter().any(|game| !before.contains(game)) {
        commands.trigger(ToastKind::News.toast(words.get("offer-news")));
    }
}

fn page(
    asked: Res<Asked>,
    stats: Res<StatsResource>,
    table: Res<GameStateResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let (title, body, footer) = match stats.questions().find(|offer| offer.game.id == asked.0) {
        Some(offer) => {
            let is_parted = offer.kind == OfferKind::Parted;
            let is_rival = |game: &&Game| match is_parted {
                true => game.id == offer.game.id,
                false => game.slot() == offer.game.slot(),
            };
            let own = table.session().under_way().find(is_rival);
            let keep =
                ControlAction::send(KeepOwnRequestEvent(offer.clone())).and(ScreenEvent::Back);
            let take = if is_parted { "offer-take" } else { "offer-accept" };
            let footer = vec![
                button(ControlStyle::Plain, Symbol::Check, words.get("offer-keep"), keep),
                words.switch_button(ControlStyle::Primary, take, offer.take()),
            ];
            let (title, rule) = match is_parted {
                true => ("offer-parted", "offer-replaces"),
                false => ("offer-title", "offer-keeps"),
            };
            let mut body = comparison(offer, own, &wall_clock, &words);
            body.push(note(words.get(rule)));
            (title, body, footer)
        }
        None => ("offer-title", vec![text(words.get("offer-gone"))], vec![]),
    };
    Page {
        style: PageStyle::sheet(Symbol::Sync),
        title: words.get(title),
        width: 520.0,
        body,
        footer,
    }
}

fn comparison(
    offer: &Offer,
    own: Option<&Game>,
    wall_clock: &ClockResource,
    words: &Words,
) -> Vec<Element> {
    let game = &offer.game;
    let about = [
        ("deal", game.deal.get().into()),
        ("rules", words.game_and_mode(game.mode, game.rules()).into()),
        ("time", words.time(wall_clock.local(offer.at)).into()),
    ];
    let own = own.map(|own| tile("offer-here", own, words));
    let both = own.into_iter().chain([tile("offer-there", game, words)]);
    vec![text(words.with("offer-about", about)), grid(170.0, 8.0, both)]
}

fn tile(id: &str, game: &Game, strings: &Strings) -> Element {
    let moves = strings.with("move-count", [("count", game.state.moves().len().into())]);
    let deal = strings.deal(game.number());
    let parts = [
        caption(&strings.get(id)),
        strong(format!("{moves} · {}", clock(game.seconds())), Colour::Text),
        note(deal),
    ];
    inset(column(2.0, parts)).with(AccessRole::Phrase)
}
