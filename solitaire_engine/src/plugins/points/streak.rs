//! The flame that grows with each card in a row, and that a draw puts out.

use bevy::prelude::*;
use solitaire_core::{Fan, PileType, Scoring};

use crate::{
    contract::{ScreenStack, SettingsResource, ShownTableResource},
    kit::{
        art::Picture,
        layout::LayoutResource,
        text::Strings,
        theme::{BackgroundPaint, Colour},
        ui::{AccessRole, Element, column, picture_of_width, plaque, row, styled},
    },
};

/// The streak at which the flame is largest, and its bars are all lit.
const BARS: u16 = 10;
/// The lowest panel that has room for those bars.
const WITH_BARS: f32 = 96.0;

pub fn panel(
    table: Res<ShownTableResource>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
    strings: Res<Strings>,
) -> Option<Element> {
    let (board, [first, more]) = (table.board(), table.board().description().points.streak);
    let is_scored = board.rules().options().scoring == Scoring::Standard && [first, more] != [0, 0];
    let waste = table
        .view
        .pile(PileType::Waste)
        .filter(|_| is_scored && screens.shows_points() && !board.is_won())?;
    let Fan::Left { tenths } = waste.place.fan else { return None };

    // It takes the rest of the waste's row.
    let (card, gap) = (layout.bottom_card(waste.place), 0.4 * layout.card.x);
    let piles = table.view.piles.iter().map(|pile| layout.bottom_card(pile.place));
    let all = piles.fold(card, |all, pile| all.union(pile));
    let (left, right) = match layout.arrangement.mirrored {
        true => (all.min.x, card.min.x - f32::from(tenths) / 10.0 * layout.card.x - gap),
        false => (card.max.x + gap, all.max.x),
    };
    let size = (Vec2::new(right - left, card.height()) / layout.ui_scale).round();
    if size.x < 1.8 * size.y {
        return None;
    }

    let streak = board.streak();
    let (small, large) =
        ((size.y / 11.0).clamp(10.0, 15.0).round(), (size.y / 6.5).clamp(11.0, 26.0).round());
    let headline = match streak {
        0 => styled(strings.get("streak-none"), small + 1.0, 600, Colour::Muted),
        _ => styled(strings.get("streak-in-a-row"), large, 750, Colour::Gold),
    };
    let worth = format!("+{}", strings.number(first + more * i32::from(streak)));
    let next =
        styled(strings.with("streak-next", [("points", worth.into())]), small, 600, Colour::Text);
    let best = table.state.longest_streak();
    let best =
        styled(strings.with("streak-best", [("count", best.into())]), small, 400, Colour::Muted);
    let is_tall = size.y >= WITH_BARS;
    let lines = column(0.0, [headline])
        .holding(is_tall.then(|| bars(streak, 0.28 * size.y)))
        .holding(settings.show_score.then_some(next))
        .holding((size.y >= 1.4 * WITH_BARS).then_some(best))
        .style(|node| {
            (node.height, node.justify_content) = (percent(100), JustifyContent::SpaceEvenly)
        });
    let panel = plaque(row(0.05 * size.y, [flame(streak, 0.62 * size.y), lines.grow()]));
    let panel = panel.placed_at((Vec2::new(left, card.min.y) / layout.ui_scale).round());
    Some(panel.with(AccessRole::Decoration).style(|node| {
        (node.width, node.height) = (px(size.x), px(size.y));
        node.padding = UiRect::axes(px((0.08 * size.y).round()), px(2));
    }))
}

fn flame(streak: u16, width: f32) -> Element {
    let picture = picture_of_width(Picture::Flame, width.round());
    let (picture, growth) = match streak {
        0 => {
            (picture.with(ImageNode::default().with_color(Color::srgba(0.3, 0.4, 0.9, 0.25))), 0.62)
        }
        _ => (picture, 0.7 + 0.6 * f32::from(streak.min(BARS)) / f32::from(BARS)),
    };
    let number = styled(streak.to_string(), (0.36 * width).round(), 800, Colour::DarkText);
    let number = row(0.0, (streak > 0).then_some(number)).centred().style(|node| {
        (node.position_type, node.width, node.top, node.bottom) =
            (PositionType::Absolute, percent(100), percent(30), percent(0));
    });
    // It grows from its foot.
    let translation = Val2::new(px(0), percent(50.0 * (1.0 - growth)));
    row(0.0, [picture, number]).with(UiTransform {
        translation,
        scale: Vec2::splat(growth),
        ..default()
    })
}

fn bars(streak: u16, height: f32) -> Element {
    let bars = (1..=BARS).map(|bar| {
        let height = px((height * (0.25 + 0.75 * f32::from(bar) / f32::from(BARS))).round());
        let node = Node { height, border_radius: BorderRadius::all(px(3)), ..default() };
        Element::new((
            node,
            BackgroundPaint(if bar <= streak { Colour::Flame } else { Colour::Lit }),
        ))
        .grow()
    });
    row(3.0, bars).style(|node| node.align_items = AlignItems::End)
}
