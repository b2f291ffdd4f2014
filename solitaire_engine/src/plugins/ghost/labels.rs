//! What a replay writes on the cards: a word on each arrow, so that more than colour tells them
//! apart, and a ring on each card that it names, with a number or the sign of a goal.

use bevy::prelude::*;
use solitaire_core::{CardId, Fan};

use super::playback::Mark;
use crate::{
    contract::{MarkedMoves, ShownReplay, ShownTableResource},
    kit::{
        art::Symbol,
        layout::{Layout, LayoutResource},
        placement::Placement,
        text::Strings,
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{AccessRole, Element, disc, number_disc, row, styled, symbol},
    },
};

/// The box in which a word is centred.
const ROOM: Vec2 = Vec2::new(200.0, 24.0);
/// Half of the longest word.
const LEAST_FROM_THE_EDGE: f32 = 58.0;
/// The least height of a ring, which must hold its number.
const LOWEST_RING: f32 = 20.0;
/// How much of a card shows above the row that covers it.
const UNCOVERED: f32 = 0.42;

pub fn all(
    replay: ShownReplay,
    table: Res<ShownTableResource>,
    layout: Res<LayoutResource>,
    strings: Res<Strings>,
) -> Option<Element> {
    let replay = replay.get()?;
    let cards = (1..).map(Some).zip(&replay.named).chain(replay.wanted.iter().map(|id| (None, id)));
    let rings = cards.filter_map(|(number, &id)| ring(number, id, &table, &layout));
    let marked = replay.marked.as_ref().filter(|_| !layout.is_low());
    let words = marked.map(|it| words(it, &table, &layout, &strings)).unwrap_or_default();
    Some(row(0.0, rings).holding(words).with(AccessRole::Decoration).placed_at(Vec2::ZERO))
}

/// A ring around as much of the card as shows.
fn ring(
    number: Option<u8>,
    id: CardId,
    table: &ShownTableResource,
    layout: &Layout,
) -> Option<Element> {
    let (pile, index) = (table.view.piles.iter())
        .find_map(|pile| Some((pile, pile.cards.iter().position(|card| card.id == id)?)))?;
    let card = |index| Placement { view: &table.view, layout }.card(pile.place.pile, index);
    let mut area = card(index);
    if pile.place.fan == Fan::Down && index + 1 < pile.cards.len() {
        area.max.y = card(index + 1).min.y;
    }
    if pile.place.pile.is_column() && table.board().grid().has_covers && pile.movable == 0 {
        area.max.y = area.min.y + UNCOVERED * area.height();
    }
    let (corner, size) = (area.min / layout.ui_scale - 3.0, area.size() / layout.ui_scale + 6.0);
    let disc = number.map_or_else(|| disc(symbol(Symbol::Goal, 13.0, Colour::Gold)), number_disc);
    let ring = row(0.0, [disc]).with(BorderPaint(Colour::BrightGold));
    Some(ring.placed_at(corner.round()).style(|node| {
        (node.width, node.height) = (px(size.x.round()), px(size.y.round().max(LOWEST_RING)));
        (node.border, node.border_radius) = (UiRect::all(px(3)), BorderRadius::all(px(9)));
        node.justify_content = JustifyContent::Center;
        node.align_items =
            if size.y < 2.0 * LOWEST_RING { AlignItems::Center } else { AlignItems::Start };
    }))
}

fn words(
    marked: &MarkedMoves,
    table: &ShownTableResource,
    layout: &Layout,
    strings: &Strings,
) -> Vec<Element> {
    let played = marked.mistake.map(|mv| {
        (mv, "review-played", Symbol::Close, [Colour::Text, Colour::BadTint, Colour::Mistake])
    });
    // Without a mistake there is one arrow, which needs no word.
    let better = marked.moves.first().filter(|_| played.is_some()).map(|&mv| {
        (mv, "review-better", Symbol::Check, [Colour::DarkText, Colour::Better, Colour::GoodTint])
    });
    let mut taken: Option<Vec2> = None;
    let word = |(mv, id, icon, [ink, fill, edge]): (_, _, _, [Colour; 3])| {
        // It lies on the foot of the card that the move takes, or under the other word.
        let &source = Mark::on_table(mv, table, layout).rings.first()?;
        let place = Vec2::new(source.center().x, source.max.y) / layout.ui_scale + Vec2::Y * 4.0;
        let place = place.max(Vec2::X * LEAST_FROM_THE_EDGE);
        let word_size = Vec2::new(2.0 * LEAST_FROM_THE_EDGE, ROOM.y);
        let overlapped =
            taken.replace(place).filter(|it| (*it - place).abs().cmplt(word_size).all());
        let place = overlapped.map_or(place, |other| place.with_y(other.y + ROOM.y));
        let word = styled(strings.get(id), 12.0, 650, ink).with(TextLayout::no_wrap());
        let tag = row(2.0, [symbol(icon, 13.0, ink), word])
            .with((BackgroundPaint(fill), BorderPaint(edge)));
        let tag = tag.style(|node| {
            (node.padding, node.border) =
                (UiRect::new(px(5), px(9), px(2), px(2)), UiRect::all(px(1)));
            node.border_radius = BorderRadius::MAX;
        });
        let tag = row(0.0, [tag]).centred().placed_at((place - ROOM / 2.0).round());
        Some(tag.style(|node| (node.width, node.height) = (px(ROOM.x), px(ROOM.y))))
    };
    played.into_iter().chain(better).filter_map(word).collect()
}
