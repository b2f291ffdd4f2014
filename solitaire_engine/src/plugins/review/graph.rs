//! The chance to win over the game, which also scrubs through it. bevy_ui lays out its marks and
//! leaves room, and egui draws the line there.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use solitaire_core::review::Review;

use super::{
    analysis::Analysis,
    marks,
    playback::{Control, OpenReview, Playback},
};
use crate::{
    contract::{AfterLayout, PointerEvent, PointerPhase, SettingsResource},
    kit::{
        art::Symbol,
        layout::LayoutResource,
        text::Strings,
        theme::{BackgroundPaint, Colour},
        ui::{
            AccessLabel, AccessRole, ControlAction, Element, Focusable, SetLevel, column, row,
            styled, symbol,
        },
    },
};

/// The room over a chance of 1, which its marks need.
const MARK_ROOM: f32 = 22.0;
/// The least room, in percent of the width, between two marks that are not of key moments.
const BETWEEN_MARKS: f32 = 3.0;
/// The shortest stretch, in percent of the width, that has words.
const WITH_WORDS: f32 = 34.0;

pub fn plugin(app: &mut App) {
    app.add_observer(scrub).add_systems(EguiPrimaryContextPass, draw.in_set(AfterLayout));
}

/// The area from the deal to the last move, and from a chance of 0 to one of 1.
#[derive(Component)]
struct Plot;

/// How far along the graph `position` lies, in percent.
fn along(position: usize, playback: &Playback) -> f32 {
    100.0 * position as f32 / playback.length().max(1) as f32
}

/// The graph with its scale, over the stretches that could and could not truly be won.
pub fn with_scale(playback: &Playback, review: &Review, strings: &Strings) -> Element {
    let scale = [1.0, 0.5, 0.0]
        .map(|it| styled(strings.share(it), 11.0, 400, Colour::Muted).with(TextLayout::no_wrap()));
    let scale = column(0.0, scale).with(AccessRole::Decoration).style(|node| {
        (node.justify_content, node.align_items) = (JustifyContent::SpaceBetween, AlignItems::End);
        node.margin = UiRect::new(px(0), px(0), px(MARK_ROOM - 7.0), px(13));
    });
    let plot = plot(playback, review, strings).holding(signs(playback, review));
    let plot = plot.style(|node| (node.flex_grow, node.margin.top) = (1.0, px(MARK_ROOM)));
    row(8.0, [scale, column(4.0, [plot, stretches(playback, review, strings)]).grow()]).style(
        |node| {
            (node.flex_grow, node.align_items, node.padding.right) =
                (1.0, AlignItems::Stretch, px(6));
        },
    )
}

/// The graph alone.
pub fn plot(playback: &Playback, review: &Review, strings: &Strings) -> Element {
    let length = playback.length() as f64;
    let step = |by| ControlAction::send(Control::Step(by));
    let seek = move |level: f64| {
        ControlAction::send(Control::Seek((level / 100.0 * length).round() as usize))
    };
    let description = review.chances.get(playback.position).map(|&chance| strings.share(chance));
    row(0.0, [])
        .with((
            Plot,
            AccessRole::Meter(along(playback.position, playback) as u8),
            AccessLabel { name: strings.get("review-chance"), description },
            SetLevel(Arc::new(seek)),
            Focusable {
                enter: Some(ControlAction::send(Control::PlayOrPause)),
                sideways: Some([step(-1), step(1)]),
            },
        ))
        .style(|node| node.border_radius = BorderRadius::all(px(4)))
}

/// A sign over each key moment, and over each other marked move that has room.
fn signs(playback: &Playback, review: &Review) -> Vec<Element> {
    let (moments, mut taken) = (review.key_moments(), Vec::<f32>::new());
    let sign = |at: usize| {
        let (left, is_key) = (along(at, playback), moments.contains(&at));
        let losing = review.losing_move_at(at);
        let own = marks::of_move(review.moves.get(at)?);
        let (icon, colour) = own.or(losing.map(|_| (Symbol::Flag, Colour::Mistake)))?;
        if !is_key && taken.iter().any(|other| (other - left).abs() < BETWEEN_MARKS) {
            return None;
        }
        taken.push(left);
        let (size, chance) = (if is_key { 19.0 } else { 14.0 }, *review.chances.get(at)?);
        Some(symbol(icon, size, colour).with(AccessRole::Decoration).style(|node| {
            (node.position_type, node.left, node.bottom) =
                (PositionType::Absolute, percent(left), percent(100.0 * chance));
            node.margin = UiRect::new(px(-size / 2.0), px(0), px(0), px(6));
        }))
    };
    let others = (0..review.moves.len()).filter(|at| !moments.contains(at));
    moments.iter().copied().chain(others).filter_map(sign).collect()
}

fn stretches(playback: &Playback, review: &Review, strings: &Strings) -> Element {
    let stretch = |from: f32, to: f32, (icon, id, colour, thickness)| {
        let line = || {
            row(0.0, []).with(BackgroundPaint(colour)).grow().style(|node| {
                (node.height, node.border_radius) = (px(thickness), BorderRadius::MAX)
            })
        };
        // Its thickness tells the two apart where there is no room for words.
        let words = (to - from >= WITH_WORDS).then(|| {
            let words = styled(strings.get(id), 11.0, 600, colour).with(TextLayout::no_wrap());
            [symbol(icon, 13.0, colour), words, line()]
        });
        row(4.0, [line()]).holding(words.into_iter().flatten()).style(|node| {
            (node.position_type, node.left, node.width) =
                (PositionType::Absolute, percent(from), percent(to - from));
            (node.height, node.overflow) = (percent(100), Overflow::clip());
        })
    };
    let winnable = review.last_winnable.map(|last| {
        stretch(0.0, along(last, playback), (Symbol::Check, "timeline-winnable", Colour::Good, 4))
    });
    // The move that lost lies between two positions, and belongs to the lost stretch.
    let lost = review.first_lost.map(|first| {
        stretch(
            along(first.saturating_sub(1), playback),
            100.0,
            (Symbol::Close, "timeline-lost", Colour::Bad, 1),
        )
    });
    row(0.0, winnable.into_iter().chain(lost))
        .with(AccessRole::Decoration)
        .style(|node| node.height = px(16))
}

fn draw(
    mut contexts: EguiContexts,
    plot: Single<(&ComputedNode, &UiGlobalTransform), With<Plot>>,
    open_review: Res<OpenReview>,
    analysis: Res<Analysis>,
    layout: Res<LayoutResource>,
    settings: Res<SettingsResource>,
) -> Result {
    let Some(playback) = &open_review.0 else { return Ok(()) };
    let (review, theme, unit) = (&analysis.review, settings.theme(), layout.ui_scale);
    let area = Rect::from_center_size(
        plot.1.translation / layout.scale_factor,
        plot.0.size() / layout.scale_factor,
    );
    let point = |position: usize, chance: f32| {
        egui::pos2(
            area.min.x + area.width() * along(position, playback) / 100.0,
            area.max.y - area.height() * chance,
        )
    };
    let stroke = |width: f32, colour| egui::Stroke::new(width * unit, theme.egui(colour));
    let painter = contexts.ctx_mut()?.layer_painter(egui::LayerId::background());
    for chance in [0.0, 0.5, 1.0] {
        let faint = egui::Stroke::new(unit, theme.egui(Colour::Muted).gamma_multiply(0.3));
        painter.hline(area.min.x..=area.max.x, point(0, chance).y, faint);
    }

    let line: Vec<egui::Pos2> =
        review.chances.iter().enumerate().map(|(at, &it)| point(at, it)).collect();
    let (mut under, mut mistakes) = (egui::Mesh::default(), Vec::new());
    for (ends, graded) in line.windows(2).zip(&review.moves) {
        let is_mistake = graded.grade.is_mistake();
        let (colour, first) = (
            theme.egui(if is_mistake { Colour::Mistake } else { Colour::Cursor }),
            under.vertices.len() as u32,
        );
        for &end in ends {
            under.colored_vertex(end, colour.gamma_multiply(if is_mistake { 0.7 } else { 0.4 }));
            under.colored_vertex(egui::pos2(end.x, area.max.y), colour.gamma_multiply(0.12));
        }
        under.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| first + corner));
        mistakes.extend(
            is_mistake.then(|| egui::Shape::line(ends.to_vec(), stroke(2.5, Colour::Mistake))),
        );
    }
    painter.add(under);
    // Segments, as the joins of one line would spike where the chance swings.
    painter.extend(
        line.windows(2)
            .map(|ends| egui::Shape::line_segment([ends[0], ends[1]], stroke(2.0, Colour::Text))),
    );
    painter.extend(mistakes);

    let here =
        point(playback.position, review.chances.get(playback.position).copied().unwrap_or(0.0));
    painter.vline(
        here.x,
        here.y..=area.max.y + 18.0 * unit * f32::from(!layout.is_low()),
        stroke(2.0, Colour::Gold),
    );
    painter.circle(here, 4.5 * unit, theme.egui(Colour::Gold), stroke(1.5, Colour::Panel));
    Ok(())
}

fn scrub(
    pointer: On<PointerEvent>,
    plot: Single<(&ComputedNode, &UiGlobalTransform), With<Plot>>,
    open_review: Res<OpenReview>,
    analysis: Res<Analysis>,
    layout: Res<LayoutResource>,
    mut is_held: Local<bool>,
    mut commands: Commands,
) {
    let (at, unit) =
        (pointer.position * layout.scale_factor, layout.scale_factor * layout.ui_scale);
    let area = Rect::from_center_size(plot.1.translation, plot.0.size());
    match pointer.phase {
        PointerPhase::Pressed => {
            let margin = Vec2::new(6.0, if layout.is_low() { 0.0 } else { MARK_ROOM }) * unit;
            *is_held = Rect::from_corners(area.min - margin, area.max + margin).contains(at);
        }
        PointerPhase::Moved => {}
        PointerPhase::Released | PointerPhase::Cancelled => *is_held = false,
    }
    let Some(playback) = open_review.0.as_ref().filter(|_| *is_held) else { return };
    let moves_to_a_pixel = playback.length() as f32 / area.width();
    let position = (at.x - area.min.x) * moves_to_a_pixel;
    // A press on a key moment's sign means that move, however many lie under it.
    let is_under =
        |&moment: &usize| (moment as f32 - position).abs() <= 8.0 * unit * moves_to_a_pixel;
    let moment = analysis.review.key_moments().into_iter().find(is_under);
    let moment = moment.filter(|_| pointer.phase == PointerPhase::Pressed);
    commands.trigger(Control::Seek(moment.unwrap_or(position.round() as usize)));
}
