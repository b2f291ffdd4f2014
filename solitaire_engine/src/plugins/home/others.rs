//! The way to the library, and the waiting games that no arch or tile leads to: those of the library,
//! practice, a second game in one mode, and any from another device.

use bevy::prelude::*;
use solitaire_core::{
    ModeKind, Variant,
    session::{Game, KeptStatus, Session, SwitchRequest},
};
use solitaire_data::Summary;

use crate::{
    common::{game_words::joined, waiting::progress, words::Words},
    contract::{
        GameStateResource, OfferRequestEvent, Screen, ScreenBehaviour, ScreenEvent, StatsResource,
        SwitchRequestEvent,
    },
    kit::{
        art::{Picture, Subject, Symbol},
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page,
            PageStyle, button, column, heading, note, picture_of_width, plaque, row, strong,
            styled, symbol, wrapping,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Waiting, ScreenBehaviour::PAUSING, page);
}

/// A line for each such game, the latest first.
fn lines(session: &Session, stats: &Summary, words: &Words) -> Vec<Element> {
    let is_second = |game: &Game| {
        session.under_way().find(|it| it.slot() == game.slot()).is_some_and(|it| it.id != game.id)
    };
    let counts_as_lost = |game: &Game| {
        let mut kept = session.kept().iter();
        kept.any(|kept| kept.game.id == game.id && kept.status == KeptStatus::WaitingAsLost)
    };
    let others = session.under_way().filter(|game| {
        game.id != session.table().id
            && (game.mode.kind() == ModeKind::Practice
                || !game.variant().is_headliner()
                || is_second(game)
                || counts_as_lost(game))
    });
    let others = others.map(|game| {
        let id = if counts_as_lost(game) { "game-waiting-as-lost" } else { "game-waiting" };
        let resume = ControlAction::send(ScreenEvent::CloseAll)
            .and(SwitchRequestEvent(SwitchRequest::Resume(game.id)));
        line(id, game, (Symbol::Play, "mode-continue", resume), words)
    });
    let offers = stats.questions().map(|offer| {
        let ask = ControlAction::send(OfferRequestEvent(offer.game.id));
        line("game-offered", &offer.game, (Symbol::Sync, "home-offer", ask), words)
    });
    offers.chain(others).collect()
}

fn line(
    id: &str,
    game: &Game,
    (icon, label, action): (Symbol, &str, ControlAction),
    words: &Words,
) -> Element {
    let name = words.with(id, [("game", words.variant(game.variant()).into())]);
    let progress = game.has_begun().then(|| progress(game, words));
    let about = joined([Some(words.mode(game.mode, game.rules())), progress]);
    let button = button(ControlStyle::Plain, icon, words.get(label), action)
        .with(AccessLabel { name: words.get(label), description: Some(name.clone()) });
    let about = column(0.0, [strong(name, Colour::Text), note(about)]).with(AccessRole::Phrase);
    row(10.0, [picture_of_width(Picture::Miniature(game.variant()), 70.0), about.grow(), button])
}

fn page(table: Res<GameStateResource>, stats: Res<StatsResource>, words: Words) -> Page {
    let body = lines(table.session(), &stats, &words);
    let title = words.with("home-waiting", [("count", body.len().into())]);
    Page { style: PageStyle::sheet(Symbol::Play), title, width: 560.0, body, footer: vec![] }
}

fn game_count(own_games: usize, words: &Words) -> String {
    let counts = [("count", own_games.into()), ("all", Variant::all().len().into())];
    words.with(if own_games == 0 { "library-count" } else { "library-count-own" }, counts)
}

/// The way to the library as an arch of its own, for the place that two rows of games leave.
pub fn library_arch(width: f32, own_games: usize, words: &Words) -> Element {
    let (name, count) = (words.get("library-title"), game_count(own_games, words));
    let parts =
        [heading(&name), note(&count)].map(|it| it.with(TextLayout::justify(Justify::Center)));
    let face = column(4.0, [picture_of_width(Picture::Niche(Subject::Library), width - 22.0)]);
    words
        .opening(Screen::Library, ControlStyle::Plaque, face.holding(parts))
        .with(AccessLabel { name, description: Some(count) })
        .style(|node| {
            (node.width, node.padding, node.align_items) =
                (px(width), UiRect::all(px(10)), AlignItems::Center);
            node.border_radius = BorderRadius::px(width / 2.0, width / 2.0, 12.0, 12.0);
        })
}

/// The strip under the arches. It leads to the library, given the number of `own_games`, and to the
/// latest other game that waits.
pub fn strip(
    session: &Session,
    stats: &Summary,
    own_games: Option<usize>,
    words: &Words,
) -> Option<Element> {
    let library = own_games.filter(|_| words.offers(Screen::Library)).map(|own_games| {
        let (name, count) = (words.get("library-title"), game_count(own_games, words));
        let face = [
            symbol(Symbol::Games, 22.0, Colour::DarkText),
            styled(&name, 17.0, 650, Colour::DarkText).with(TextLayout::no_wrap()),
            styled(&count, 13.0, 400, Colour::DarkText)
                .with(TextLayout::justify(Justify::Right))
                .grow(),
            symbol(Symbol::StepForward, 16.0, Colour::DarkText),
        ];
        words
            .opening(Screen::Library, ControlStyle::Chosen, row(10.0, face))
            .with(AccessLabel { name, description: Some(count) })
            .at_least(260.0)
            .style(|node| (node.min_height, node.padding) = (px(42), UiRect::horizontal(px(12))))
    });
    let mut lines = lines(session, stats, words).into_iter();
    let latest = lines.next().map(|line| {
        let all = (lines.len() > 0).then(|| {
            let count = strong(format!("+{}", lines.len()), Colour::Text);
            let name = words.with("home-waiting", [("count", (lines.len() + 1).into())]);
            words
                .opening(Screen::Waiting, ControlStyle::Bare, row(0.0, [count]).centred())
                .with(AccessLabel::name(name))
                .style(|node| (node.min_width, node.height) = (px(40), px(36)))
        });
        line.holding(all).at_least(370.0)
    });
    let width = if latest.is_some() { 820.0 } else { 420.0 };
    let parts: Vec<Element> = library.into_iter().chain(latest).collect();
    (!parts.is_empty()).then(|| {
        plaque(wrapping(14.0, parts)).style(|node| {
            (node.width, node.max_width) = (px(width), percent(100));
            (node.padding, node.align_self) = (UiRect::all(px(6)), AlignSelf::Center);
        })
    })
}
