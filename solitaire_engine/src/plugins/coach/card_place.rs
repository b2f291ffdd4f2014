//! Where the coach's card lies, and how wide it is: whatever hides least.

use bevy::prelude::*;
use solitaire_core::{PileName, PileType};

use super::say::Say;
use crate::{
    contract::{CardRun, ShownTableResource},
    kit::{layout::Layout, placement::Placement},
};

/// The least room between the card and the window's edge.
pub const MARGIN: f32 = 12.0;
pub const PORTRAIT_WIDTH: f32 = 84.0;
/// The widths that are tried, the handsomest first. Only that one has the portrait.
const WIDTHS: [f32; 4] = [550.0, 390.0, 290.0, 240.0];
/// How many places across the window are tried.
const PLACES_ACROSS: u8 = 13;
/// Hiding a card that the coach speaks of is this many times worse than hiding another.
const MARKED_WEIGHT: f32 = 100.0;
/// Hiding the waste is this many times worse, as in some games every move goes by its card.
const WASTE_WEIGHT: f32 = 4.0;
/// Each narrower width is as bad as hiding this share of a card.
const NARROWER_WEIGHT: f32 = 0.5;

/// The height of the strip that stands in for the card in a low window.
const STRIP_HEIGHT: f32 = 62.0;

pub fn has_portrait(width: f32) -> bool {
    width > WIDTHS[0] - 1.0
}

/// Tries places along the foot of the window and under the bar. Of those that hide equally little,
/// it takes the nearest to `last_place`, so that the buttons stay under the pointer.
pub fn least_hiding_area(
    speech: &Say,
    table: &ShownTableResource,
    layout: &Layout,
    last_place: Option<Vec2>,
) -> Rect {
    let cards = weighted_cards(speech, table, layout);
    let preferred = last_place.unwrap_or(Vec2::new(layout.window.x / 2.0, layout.window.y));
    let cost = |&(narrower, area): &(usize, Rect)| {
        let hidden = |&(cards, weight): &(Rect, f32)| {
            area.intersect(cards).size().element_product() * weight
        };
        cards.iter().map(hidden).sum::<f32>()
            + narrower as f32 * NARROWER_WEIGHT * layout.card.element_product()
            + area.center().distance(preferred) * layout.card.x / 8.0
    };
    if layout.is_low() {
        // At the top, it hides the bar rather than any card.
        let size = Vec2::new(layout.window.x, STRIP_HEIGHT * layout.ui_scale);
        let corners = [Vec2::Y * (layout.window.y - size.y), Vec2::ZERO];
        let [foot, top] = corners.map(|corner| (0, Rect::from_corners(corner, corner + size)));
        return if cost(&top) < cost(&foot) { top.1 } else { foot.1 };
    }
    let areas = WIDTHS.into_iter().enumerate().flat_map(|(narrower, width)| {
        let width = width.min(layout.interface_width() - 2.0 * MARGIN);
        let size = Vec2::new(width, likely_height(speech, width)) * layout.ui_scale;
        places(size, layout).map(move |area| (narrower, area))
    });
    areas.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default().1
}

fn places(size: Vec2, layout: &Layout) -> impl Iterator<Item = Rect> + use<> {
    let margin = MARGIN * layout.ui_scale;
    let room = layout.window - size - margin;
    // A card nearly as wide as the window would hide every rank from under the bar.
    let under_the_bar = (size.x < 0.75 * layout.window.x).then_some(layout.bar_height() + margin);
    [room.y].into_iter().chain(under_the_bar).flat_map(move |top| {
        (0..PLACES_ACROSS).map(move |step| {
            let left = margin.lerp(room.x, f32::from(step) / f32::from(PLACES_ACROSS - 1));
            Rect::from_corners(Vec2::new(left, top), Vec2::new(left, top) + size)
        })
    })
}

/// The card's height at this width, judged from the usual width of a letter.
fn likely_height(speech: &Say, width: f32) -> f32 {
    let room = width - 28.0 - if has_portrait(width) { PORTRAIT_WIDTH + 14.0 } else { 0.0 };
    let letters = |text: &String| text.chars().count() as f32;
    let title = (letters(&speech.title) * 9.2 / (room - 28.0)).ceil() * 22.0;
    let paragraphs = speech.lines.iter().chain(&speech.warning);
    let lines: f32 = paragraphs.map(|text| (letters(text) * 7.8 / room).ceil() * 21.0).sum();
    let buttons: f32 =
        speech.buttons.iter().map(|button| letters(&button.label) * 8.0 + 58.0).sum();
    let text = title + lines + (buttons / room).ceil() * 45.0;
    28.0 + if has_portrait(width) { text.max(100.0) } else { text }
}

/// What each pile covers and, weighing more, the cards and places that the marked move uses.
fn weighted_cards(speech: &Say, table: &ShownTableResource, layout: &Layout) -> Vec<(Rect, f32)> {
    let placement = Placement { view: &table.view, layout };
    // Cards that have left the game are of no more interest.
    let matters = |pile| table.view.pile(pile).is_some_and(|it| it.place.name != PileName::Removed);
    let piles = table.view.grid.piles().filter(|&pile| matters(pile));
    let weight = |pile| if pile == PileType::Waste { WASTE_WEIGHT } else { 1.0 };
    let piles = piles.map(|pile| (placement.pile(pile), weight(pile)));
    let mut cards: Vec<(Rect, f32)> = piles.collect();
    let mut board = table.board().clone();
    for (index, &mv) in speech.marked.iter().flat_map(|marked| &marked.moves).enumerate() {
        let Ok((from, to, count)) = board.resolve(mv) else { break };
        let count = if from == PileType::Stock { 1 } else { count };
        let runs = [CardRun { pile: from, count }, CardRun { pile: to, count: 1 }];
        // The moves that follow show only for a moment.
        let weight = if index == 0 { MARKED_WEIGHT } else { 1.0 };
        cards.extend(
            runs.into_iter()
                .filter(|run| matters(run.pile))
                .map(|run| (placement.run(run), weight)),
        );
        board.play(mv).ok();
    }
    cards
}
