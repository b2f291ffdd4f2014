//! The choice of deck, card back and table, each from a picture of itself.

use bevy::prelude::*;
use solitaire_core::{Card, CardBack, DeckStyle, Rank, Suit, TableStyle};
use solitaire_data::Settings;

use crate::{
    common::{
        progress::history_loading,
        words::{Words, setting},
    },
    contract::{HistoryLoadingResource, Screen, ScreenBehaviour, SettingsResource, StatsResource},
    kit::{
        art::{Picture, Symbol},
        theme::{BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlStyle, Element, Page, PageStyle, clickable,
            column, grid, note, picture, row, section, sheet, stepping, styled, symbol,
        },
    },
};

const WIDTH: f32 = 760.0;
const CARD: Vec2 = Vec2::new(70.0, 98.0);
const TABLE: Vec2 = Vec2::new(116.0, 72.0);

/// Offers the looks screen.
#[derive(Default)]
pub struct LooksPlugin;

impl Plugin for LooksPlugin {
    fn build(&self, app: &mut App) {
        app.add_screen(Screen::Looks, ScreenBehaviour::PAUSING, page);
    }
}

/// One thing to pick.
struct Sample<T> {
    value: T,
    name: String,
    level: u32,
    preview: Element,
}

fn page(
    settings: Res<SettingsResource>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    words: Words,
) -> Page {
    let level = stats.progress.level.number;
    let decks = DeckStyle::ALL.map(|deck| Sample {
        value: deck,
        name: words.named("deck", deck),
        level: 1,
        preview: fan(deck),
    });
    let backs = CardBack::ALL.map(|back| {
        let preview = picture(Picture::Back(back), CARD);
        Sample { value: back, name: words.named("back", back), level: back.level(), preview }
    });
    let tables = TableStyle::ALL.map(|table| {
        let preview = picture(Picture::Table(table), TABLE)
            .style(|node| node.border_radius = BorderRadius::all(px(6)));
        Sample { value: table, name: words.named("table", table), level: table.level(), preview }
    });
    let body = [
        ("looks-deck", shelf(settings.deck, decks, level, &words, |all, deck| all.deck = deck)),
        (
            "looks-back",
            shelf(settings.card_back, backs, level, &words, |all, back| all.card_back = back),
        ),
        (
            "looks-table",
            shelf(settings.table, tables, level, &words, |all, table| all.table = table),
        ),
    ];
    let shelves = body
        .map(|(id, shelf)| section(&words.get(id), [shelf.with(AccessLabel::name(words.get(id)))]));
    // The level, which unlocks some of these, comes from the history.
    let loading = loading.0.map(|progress| history_loading(progress, &words));
    let body = vec![sheet(column(14.0, shelves).holding(loading))];
    Page {
        style: PageStyle::Full(vec![]),
        title: words.get("looks-title"),
        width: WIDTH,
        body,
        footer: vec![],
    }
}

/// A card of each suit, overlapping.
fn fan(deck: DeckStyle) -> Element {
    let ranks = [Rank::ACE, Rank::JACK, Rank::QUEEN, Rank::KING];
    let suits = [Suit::Spades, Suit::Diamonds, Suit::Clubs, Suit::Hearts];
    let cards = ranks.into_iter().zip(suits).map(|(rank, suit)| {
        picture(Picture::Face(Card::new(rank, suit), deck), CARD)
            .style(|node| node.margin = UiRect::horizontal(px(-22)))
    });
    row(0.0, cards)
}

/// Samples side by side. Those above the player's `level` show dimmed, and cannot be picked.
fn shelf<T: Copy + PartialEq + Send + Sync + 'static, const N: usize>(
    current: T,
    samples: [Sample<T>; N],
    level: u32,
    words: &Words,
    store: fn(&mut Settings, T),
) -> Element {
    let (pick, narrowest) = (setting(store), (WIDTH - 100.0) / N as f32);
    let is_open = |sample: &Sample<T>| sample.level <= level || sample.value == current;
    let open: Vec<T> = samples.iter().filter(|s| is_open(s)).map(|sample| sample.value).collect();
    let cells = samples.map(|sample| {
        let (chosen, open) = (sample.value == current, is_open(&sample));
        let cell = if open {
            let (weight, text_colour) =
                if chosen { (650, Colour::Gold) } else { (400, Colour::Text) };
            let name = styled(sample.name, 13.0, weight, text_colour);
            clickable(ControlStyle::Bare, pick(sample.value), column(5.0, [sample.preview, name]))
                .with(AccessRole::Option(chosen))
        } else {
            let needs = note(words.with("level", [("number", sample.level.into())]));
            column(
                5.0,
                [
                    sample.preview.dimmed(),
                    row(3.0, [symbol(Symbol::Lock, 14.0, Colour::Muted), needs]),
                ],
            )
        };
        cell.with(BorderPaint(if chosen { Colour::Gold } else { Colour::Clear })).style(|node| {
            node.align_items = AlignItems::Center;
            node.padding = UiRect::new(px(0), px(0), px(7), px(4));
            node.border = UiRect::all(px(2));
        })
    });
    grid(narrowest, 6.0, cells)
        .with((AccessRole::Choice, stepping(current, &open, pick)))
        .style(|node| node.border_radius = BorderRadius::all(px(10)))
}
