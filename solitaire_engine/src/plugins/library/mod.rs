//! Every game in a list, beside the sheet of the one that is picked.

mod browsing;
mod list;
mod odds;
mod saving;
mod sheet;

use bevy::prelude::*;

use self::{
    browsing::{Browse, Browsing, SEARCH, matching},
    odds::SampledOdds,
    sheet::GameSheet,
};
use crate::{
    common::words::Words,
    contract::{
        GameStateResource, PlayersResource, Screen, ScreenBehaviour, ScreenEvent, StatsResource,
    },
    kit::{
        art::{Picture, Symbol},
        layout::LayoutResource,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, FormResource, Page, PageStyle,
            TextField, note, picture_of_width, symbol, text_field,
        },
    },
};

/// The smallest interface that has room for the sheet beside the list.
const WITH_SHEET: Vec2 = Vec2::new(780.0, 590.0);
const WIDTH: f32 = 1500.0;

/// Offers the library, with its house rules and the player's own games.
#[derive(Default)]
pub struct LibraryPlugin;

impl Plugin for LibraryPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Library, ScreenBehaviour::PAUSING, page)
            .add_screen(Screen::GameSheet, ScreenBehaviour::PAUSING, sheet_alone)
            .add_plugins((browsing::plugin, odds::plugin, saving::plugin));
    }
}

fn page(
    browsing: Res<Browsing>,
    sheet: GameSheet,
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    odds: Res<SampledOdds>,
    players: Res<PlayersResource>,
    form: Res<FormResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let size = Vec2::new(layout.interface_width(), layout.interface_height());
    let sheet_width =
        size.cmpge(WITH_SHEET).all().then(|| (0.27 * size.x).clamp(310.0, 380.0).round());
    let open = ControlAction::send(ScreenEvent::Open(Screen::GameSheet));
    let (enter, after_a_click) = match sheet_width {
        Some(_) => (ControlAction::send(Browse::Play), ControlAction::nothing()),
        None => (open.clone(), open),
    };
    let list = list::List {
        width: size.x.min(WIDTH + 28.0) - sheet_width.map_or(28.0, |sheet| sheet + 42.0),
        picked: browsing.game,
        enter: enter.clone(),
        after_a_click,
        table: &table,
        stats: &stats,
        odds: &odds,
        strings: &words,
    };
    let folder = players.current.as_ref().map(|player| player.folder.as_path());
    let body = list.parts(&form.text(SEARCH), folder);
    let is_found = !matching(&form.text(SEARCH), &stats, &words).is_empty();
    let enter = if is_found { enter } else { ControlAction::nothing() };
    let search = text_field(TextField { id: SEARCH, ..default() }, enter)
        .with(AccessLabel::name(words.get(SEARCH)))
        .style(|node| {
            (node.width, node.flex_shrink) = (px((0.36 * size.x).min(260.0).round()), 0.0)
        });
    let label = sheet_width.map(|_| note(words.get(SEARCH)).with(AccessRole::Decoration));
    let tools =
        label.into_iter().chain([symbol(Symbol::Search, 20.0, Colour::Muted), search]).collect();
    let style = match sheet_width {
        Some(width) => {
            PageStyle::List { tools, beside: sheet.beside_the_list(width, size.y, &words) }
        }
        None => PageStyle::Full(tools),
    };
    Page { style, title: words.get("library-title"), width: WIDTH, body, footer: vec![] }
}

fn sheet_alone(browsing: Res<Browsing>, sheet: GameSheet, words: Words) -> Page {
    Page {
        style: PageStyle::Sheet(picture_of_width(Picture::Miniature(browsing.played), 110.0)),
        title: words.variant(browsing.game),
        width: 460.0,
        body: [sheet.rules(&words)].into_iter().chain(sheet.choices(&words)).collect(),
        footer: sheet.buttons(&words),
    }
}
