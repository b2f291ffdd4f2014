//! The bar that shows how long the game could be won, and that scrubs through it.

use bevy::prelude::*;

use super::{Control, OpenReview, Playback};
use crate::{
    contract::{PointerEvent, PointerPhase},
    kit::{
        art::Symbol,
        layout::LayoutResource,
        text::Strings,
        theme::{BackgroundPaint, Colour},
        ui::{AccessRole, BUTTON_HEIGHT, ControlAction, Element, Focusable, row, styled, symbol},
    },
};

/// The shortest stretches, in percent of the timeline, that have words and a symbol.
const WITH_LABEL: f32 = 30.0;
const WITH_SYMBOL: f32 = 5.0;

#[derive(Component)]
pub struct Timeline;

pub fn timeline(playback: &Playback, strings: &Strings) -> Element {
    let share = |position: usize| 100.0 * position as f32 / playback.length().max(1) as f32;
    let span = |from: f32, to: f32, colour, label: Option<(Symbol, &str)>| {
        // A stretch too short for its words keeps its symbol, so that colour is not the only sign.
        let words = label.filter(|_| to - from >= WITH_LABEL).map(|(_, id)| {
            styled(strings.get(id), 12.0, 600, Colour::Text).with(TextLayout::no_wrap())
        });
        let label = label
            .filter(|_| to - from >= WITH_SYMBOL)
            .map(|(icon, _)| symbol(icon, 14.0, Colour::Text));
        row(4.0, label)
            .holding(words)
            .centred()
            .with((BackgroundPaint(colour), AccessRole::Decoration))
            .style(move |node| {
                (node.position_type, node.left, node.width) =
                    (PositionType::Absolute, percent(from), percent(to - from));
                (node.height, node.border_radius, node.overflow) =
                    (px(26), BorderRadius::all(px(6)), Overflow::clip());
            })
    };
    let review = playback.worker.review.as_ref();
    let (last_winnable, first_lost) =
        review.map_or((None, None), |it| (it.last_winnable, it.first_lost));
    let winnable = last_winnable.map(|last| {
        span(0.0, share(last), Colour::GoodTint, Some((Symbol::Check, "timeline-winnable")))
    });
    // The move that lost lies between two positions, and belongs to the lost stretch.
    let lost = first_lost.map(|first| {
        span(
            share(first.saturating_sub(1)),
            100.0,
            Colour::BadTint,
            Some((Symbol::Close, "timeline-lost")),
        )
    });
    let at = share(playback.position);
    let thumb = span(at, at, Colour::Gold, None)
        .style(|node| (node.width, node.height, node.margin.left) = (px(12), px(36), px(-6)));

    let seek = |position| ControlAction::send(Control::Seek(position));
    let sideways = Some([seek(playback.position.saturating_sub(1)), seek(playback.position + 1)]);
    row(0.0, [span(0.0, 100.0, Colour::Lit, None)])
        .holding(winnable.into_iter().chain(lost).chain([thumb]))
        .with((
            Timeline,
            AccessRole::Meter(at as u8),
            Focusable { enter: Some(ControlAction::send(Control::PlayOrPause)), sideways },
        ))
        .grow()
        .style(|node| {
            (node.height, node.flex_basis) = (px(BUTTON_HEIGHT), px(120));
            (node.margin, node.border_radius) =
                (UiRect::horizontal(px(6)), BorderRadius::all(px(8)));
        })
}

pub fn scrub(
    pointer: On<PointerEvent>,
    timeline: Single<(&ComputedNode, &UiGlobalTransform), With<Timeline>>,
    open_review: Res<OpenReview>,
    layout: Res<LayoutResource>,
    mut held: Local<Option<Rect>>,
    mut commands: Commands,
) {
    let at = pointer.position * layout.scale_factor;
    match pointer.phase {
        // Its place is kept, since a timeline that has just been rebuilt has none yet.
        PointerPhase::Pressed => {
            let area = Rect::from_center_size(timeline.1.translation, timeline.0.size());
            *held = area.inflate(6.0).contains(at).then_some(area);
        }
        PointerPhase::Moved => {}
        PointerPhase::Released | PointerPhase::Cancelled => *held = None,
    }
    if let Some((area, playback)) = held.zip(open_review.0.as_ref()) {
        let position =
            ((at.x - area.min.x) / area.width() * playback.length() as f32).round() as usize;
        commands.trigger(Control::Seek(position));
    }
}
