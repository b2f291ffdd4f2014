//! The bar that shows how long the game could be won, and that scrubs through it.

use bevy::prelude::*;

use super::{Control, OpenReview, Playback};
use crate::{
    contract::{PointerEvent, PointerPhase},
    kit::{
        layout::LayoutResource,
        theme::{BackgroundPaint, Colour},
        ui::{AccessRole, BUTTON_HEIGHT, ControlAction, Element, Focusable, row},
    },
};

#[derive(Component)]
pub struct Timeline;

pub fn timeline(playback: &Playback) -> Element {
    let share = |position: usize| 100.0 * position as f32 / playback.length().max(1) as f32;
    let span = |from: f32, to: f32, height: f32, colour| {
        let (left, width, height) = (percent(from), percent(to - from), px(height));
        let position_type = PositionType::Absolute;
        let node = Node {
            position_type,
            left,
            width,
            height,
            border_radius: BorderRadius::MAX,
            ..default()
        };
        Element::new((node, BackgroundPaint(colour)))
    };
    // Thick while it can be won and thin once it cannot, so that colour is not the only sign.
    let review = playback.worker.review.as_ref();
    let winnable = review
        .and_then(|review| review.last_winnable)
        .map(|last| span(0.0, share(last), 10.0, Colour::Good));
    let lost = review
        .and_then(|review| review.first_lost)
        .map(|first| span(share(first), 100.0, 4.0, Colour::Bad));
    let at = share(playback.position);
    let thumb = span(at, at, 24.0, Colour::Text)
        .style(|node| (node.width, node.margin.left) = (px(6), px(-3)));

    let seek = |position| ControlAction::send(Control::Seek(position));
    let sideways = Some([seek(playback.position.saturating_sub(1)), seek(playback.position + 1)]);
    row(0.0, [span(0.0, 100.0, 4.0, Colour::Lit)])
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
