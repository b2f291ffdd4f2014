//! The words beside the piles.

use bevy::prelude::*;
use solitaire_core::{FoundationRule, PileName, PileView, Rank};

use crate::{
    contract::{
        CardRun, DragState, ScreenStack, SelectionResource, SettingsResource, ShownTableResource,
    },
    kit::{
        art::{Symbol, rank_text},
        layout::{Layout, LayoutResource},
        placement::Placement,
        text::Strings,
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{AccessRole, Element, row, styled, symbol},
    },
};

/// The narrowest card under which a count has its pile's name.
const WITH_NAMES: f32 = 120.0;
/// What two cards add up to in a pair.
const PAIR: &str = "13";

/// `content`, centred on a point of the window.
pub fn centred_at(point: Vec2, content: Element, layout: &Layout) -> Element {
    let content = content.style(|node| node.flex_shrink = 0.0);
    row(0.0, [content]).centred().placed_at((point / layout.ui_scale).round()).style(|node| {
        (node.width, node.height) = (px(0), px(0));
    })
}

/// The size of a caption's letters, which follows that of the cards.
pub fn text_size(layout: &Layout) -> f32 {
    (layout.card.x / layout.ui_scale / 9.0)
        .clamp(if layout.is_low() { 7.0 } else { 10.0 }, 15.0)
        .round()
}

/// A few words on a navy patch.
pub fn tag(parts: impl IntoIterator<Item = (String, f32, Colour)>) -> Element {
    let parts = parts
        .into_iter()
        .map(|(words, size, colour)| styled(words, size, 650, colour).with(TextLayout::no_wrap()));
    row(6.0, parts).with((BackgroundPaint(Colour::Inset), BorderPaint(Colour::Hairline))).style(
        |node| {
            (node.padding, node.border) = (UiRect::axes(px(8), px(1)), UiRect::all(px(1)));
            node.border_radius = BorderRadius::MAX;
        },
    )
}

/// All that the places of one row cover, where 0 is the front row.
pub fn row_area(row: usize, table: &ShownTableResource, layout: &Layout) -> Rect {
    let places = in_row(row, table).map(|pile| layout.bottom_card(pile.place));
    places.fold(Rect::EMPTY, |all, place| all.union(place))
}

fn in_row(row: usize, table: &ShownTableResource) -> impl Iterator<Item = &PileView> {
    let rows = &table.board().description().columns.rows;
    let columns = table.view.piles.iter().filter(|it| it.place.pile.is_column());
    columns.filter(move |it| rows.get(it.place.pile.index()) == Some(&row))
}

pub fn all(
    table: Res<ShownTableResource>,
    hand: Res<SelectionResource>,
    drag: Res<DragState>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    strings: Res<Strings>,
) -> Option<Element> {
    let board = table.board();
    if screens.hides_cards() || board.is_won() || board.description().columns.build.is_some() {
        return None;
    }
    let (placement, size) = (Placement { view: &table.view, layout: &layout }, text_size(&layout));
    let under_piles = table.view.piles.iter().filter_map(|pile| {
        let words = caption(pile, &table, strings.court_letters(&settings), &strings)?;
        let is_a_count = words.parse::<usize>().is_ok();
        let words = match is_a_count && layout.card.x / layout.ui_scale >= WITH_NAMES {
            true => format!("{} {words}", strings.pile(pile.place.name)),
            false => words,
        };
        let card = layout.bottom_card(pile.place);
        Some(centred_at(
            card.center().with_y(card.max.y),
            tag([(words, size, Colour::Text)]),
            &layout,
        ))
    });
    // While keys are typed, their labels lie there.
    let partners =
        table.partners(hand.picked(*drag).filter(|_| !hand.typing)).into_iter().map(|pile| {
            let card = placement.head(CardRun { pile, count: 1 });
            let disc = row(0.0, [styled(PAIR, size, 750, Colour::DarkText)]).centred();
            let disc = disc.with(BackgroundPaint(Colour::Gold)).style(|node| {
                (node.width, node.height, node.border_radius) =
                    (px(2.2 * size), px(2.2 * size), BorderRadius::MAX);
            });
            centred_at(card.center().with_y(card.min.y), disc, &layout)
        });
    let keeps_score = settings.show_score
        && screens.shows_points()
        && board.rules().options().scoring != solitaire_core::Scoring::None;
    let rows = if keeps_score { row_points(&table, &layout, &strings) } else { Vec::new() };
    let all = row(0.0, rows).holding(under_piles).holding(partners);
    Some(all.with(AccessRole::Decoration).placed_at(Vec2::ZERO))
}

/// The ranks that a pile takes next, or how many cards a game of pairs has there.
fn caption(
    pile: &PileView,
    table: &ShownTableResource,
    letters: [char; 4],
    strings: &Strings,
) -> Option<String> {
    let (game, top) = (table.board().description(), pile.cards.last()?.card.rank());
    let neighbours = match (pile.place.name, game.waste_takes, game.foundations) {
        (PileName::Waste, Some(neighbours), _)
        | (PileName::Hole, _, Some(FoundationRule::Neighbours(neighbours))) => neighbours,
        (PileName::Waste | PileName::Removed, ..) => return Some(pile.cards.len().to_string()),
        _ => return None,
    };
    // The one below comes first, also round the corner.
    let mut ranks: Vec<Rank> = Rank::all().filter(|&rank| neighbours.are(rank, top)).collect();
    ranks.sort_by_key(|rank| rank.value() % 13 == (top.value() + 1) % 13);
    let mut names = ranks.into_iter().map(|rank| rank_text(rank, letters));
    Some(match (names.next()?, names.next()) {
        (lower, Some(higher)) => {
            strings.with("play-either", [("lower", lower.into()), ("higher", higher.into())])
        }
        (only, None) => strings.with("play-rank", [("rank", only.into())]),
    })
}

/// What each row is worth, beside it. The row that is being cleared stands out.
fn row_points(table: &ShownTableResource, layout: &Layout, strings: &Strings) -> Vec<Element> {
    let points = &table.board().description().points.rows;
    let is_cleared = |at| in_row(at, table).all(|pile| pile.cards.is_empty());
    let (next, size) = ((0..points.len()).find(|&at| !is_cleared(at)), text_size(layout));
    let label = |(at, &worth): (usize, &i32)| {
        let (area, worth) = (row_area(at, table, layout), format!("+{}", strings.number(worth)));
        let label = match Some(at) == next {
            true => tag([(worth, size, Colour::Gold)]),
            false => row(2.0, is_cleared(at).then(|| symbol(Symbol::Check, size, Colour::Good)))
                .holding([styled(worth, size, 600, Colour::Muted).with(TextLayout::no_wrap())]),
        };
        let (gap, top) = (0.2 * size + 0.06 * layout.card.x, area.min.y + 0.1 * layout.card.y);
        let x = if layout.arrangement.mirrored { area.min.x - gap } else { area.max.x + gap };
        let side =
            if layout.arrangement.mirrored { JustifyContent::End } else { JustifyContent::Start };
        centred_at(Vec2::new(x, top), label, layout).style(|node| node.justify_content = side)
    };
    points
        .iter()
        .enumerate()
        .filter(|&(at, _)| in_row(at, table).next().is_some())
        .map(label)
        .collect()
}
