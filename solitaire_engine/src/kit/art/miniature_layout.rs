//! Where the cards of a miniature lie, and how large they can be under its arch.

use resvg::tiny_skia::Transform;
use solitaire_core::{Card, CardView, EmptyMark, Fan, PileName, PileView, TableView};

use super::canvas::CARD;

/// The size of a miniature.
pub const SIZE: (f32, f32) = (330.0, 190.0);

/// A square of the game's grid, in card units.
const SQUARE: (f32, f32) = (276.0, 384.0);
/// A square's width where piles cover each other, so that little shows between the cards.
const CLOSE: f32 = 256.0;
/// How much shows of a face-down card and of a face-up one in a column, in card units.
const STRIPS: (f32, f32) = (42.0, 96.0);
/// How far apart the edges of a thick pile are, in card units, and how many show at most.
const EDGE: f32 = 8.0;
const MOST_EDGES: usize = 3;
/// The columns are spread by one of these, to suit the room.
const SPREADS: [f32; 4] = [1.35, 1.0, 0.85, 0.7];
/// How far the arch in `miniature/opening.svg` rises above its sides.
const RISE: f32 = 56.0;
/// The least room round the cards, and the widest that a card gets, in the miniature's units.
const MARGIN: f32 = 12.0;
const WIDEST: f32 = 46.0;

/// What is drawn in a place the size of a card.
#[derive(Clone, Copy)]
pub enum Shape {
    /// An empty pile.
    Mark(EmptyMark),
    /// The shadow round the foundation that takes every card.
    Hole,
    /// A face-down card.
    Back,
    /// A face-up card of which only the top edge shows.
    Strip(Card),
    /// A face-up card.
    Face(Card),
}

/// A shape and its place, in card units.
pub struct Item {
    /// What is drawn.
    pub shape: Shape,
    /// Its left side.
    pub x: f32,
    /// Its top.
    pub y: f32,
}

/// The items of `view` from back to front, and the transform that puts them under the arch.
pub fn arrange(view: &TableView) -> (Vec<Item>, Transform) {
    let layouts = SPREADS.map(|spread| {
        let items = items(view, spread);
        let place = fit(&items);
        // Tighter columns are harder to read, so they must make the cards clearly larger.
        (place.sx * spread.powf(0.3), items, place)
    });
    let best = layouts.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, items, place)| (items, place)).unwrap_or_default()
}

fn items(view: &TableView, spread: f32) -> Vec<Item> {
    let mut piles: Vec<&PileView> = view.piles.iter().collect();
    // Piles at the foot of the window come last, as they lie wherever the others end.
    piles.sort_by_key(|pile| {
        (pile.place.y < 0.0, pile.place.name != PileName::Hole, pile.place.depth)
    });
    // All columns are spread alike, as far as the most cramped one allows.
    let spread = piles.iter().copied().filter_map(most_spread).fold(spread, f32::min);
    let across = if view.grid.has_covers { CLOSE } else { SQUARE.0 };
    let mut items: Vec<Item> = Vec::new();
    for pile in piles {
        let x = pile.place.x * across;
        let clear_of =
            |item: &Item| item.y + if (item.x - x).abs() < CARD.0 { SQUARE.1 } else { 0.0 };
        let y = match pile.place.y {
            ..0.0 => items.iter().map(clear_of).fold(0.0, f32::max),
            y => y * SQUARE.1,
        };
        items.extend(fan(pile, spread).into_iter().map(|(shape, down)| Item {
            shape,
            x,
            y: y + down,
        }));
    }
    items
}

fn strip(card: &CardView) -> f32 {
    if card.face_up { STRIPS.1 } else { STRIPS.0 }
}

/// How far `pile` can be spread before it meets another below it, if it would meet one.
fn most_spread(pile: &PileView) -> Option<f32> {
    let room = (pile.place.room_below? - 1.0) * SQUARE.1;
    let length: f32 = pile.cards.iter().rev().skip(1).map(strip).sum();
    (pile.place.fan == Fan::Down && length > 0.0 && !pile.is_covered)
        .then(|| room.max(0.0) / length)
}

/// What shows of `pile`, each with its distance below the pile's place.
fn fan(pile: &PileView, spread: f32) -> Vec<(Shape, f32)> {
    let mut shapes = Vec::new();
    if pile.place.name == PileName::Hole {
        shapes.push((Shape::Hole, 0.0));
    }
    let Some((top, under)) = pile.cards.split_last() else {
        shapes.extend((pile.mark != EmptyMark::Hidden).then_some((Shape::Mark(pile.mark), 0.0)));
        return shapes;
    };
    let shape = |card: &CardView, up: fn(Card) -> Shape| {
        if card.face_up { up(card.card) } else { Shape::Back }
    };
    let mut down = 0.0;
    match pile.place.fan {
        Fan::Down => {
            for card in under {
                shapes.push((shape(card, Shape::Strip), down));
                down += strip(card) * spread;
            }
        }
        Fan::Edges { cards_per_edge: each } | Fan::Deals { cards_per_deal: each } => {
            let edges = (under.len() / each.max(1)).min(MOST_EDGES);
            shapes.extend((1..=edges).rev().map(|edge| (Shape::Back, EDGE * edge as f32)));
        }
        Fan::Squared | Fan::Across | Fan::Left { .. } => {}
    }
    shapes.push((shape(top, if pile.is_covered { Shape::Strip } else { Shape::Face }), down));
    shapes
}

/// Centres `items` under the arch, as large as they fit.
fn fit(items: &[Item]) -> Transform {
    let extent = |of: fn(&Item) -> f32, size: f32| {
        let least = items.iter().map(of).reduce(f32::min).unwrap_or(0.0);
        (least, items.iter().map(of).fold(least, f32::max) + size - least)
    };
    let ((left, width), (top, height)) = (extent(|it| it.x, CARD.0), extent(|it| it.y, CARD.1));
    let middle = left + width / 2.0;
    let mut scale = (WIDEST / CARD.0).min((SIZE.0 - 2.0 * MARGIN) / width);
    loop {
        // The highest and the lowest that the top of the layout can be.
        let under_arch = |item: &Item| {
            let across = (item.x + CARD.0 / 2.0 - middle).abs() + CARD.0 / 2.0;
            ceiling(across * scale) - (item.y - top) * scale
        };
        let highest = items.iter().map(under_arch).fold(0.0, f32::max);
        let lowest = SIZE.1 - MARGIN - height * scale;
        if highest <= lowest {
            let centred = (SIZE.1 + RISE / 3.0 - height * scale) / 2.0;
            let y = centred.min(lowest).max(highest) - top * scale;
            return Transform::from_row(scale, 0.0, 0.0, scale, SIZE.0 / 2.0 - middle * scale, y);
        }
        scale *= 0.98;
    }
}

/// The highest that a card can reach, this far to the side of the middle.
fn ceiling(across: f32) -> f32 {
    let share = across / (SIZE.0 / 2.0);
    MARGIN + RISE * (1.0 - (1.0 - share * share).max(0.0).sqrt())
}
