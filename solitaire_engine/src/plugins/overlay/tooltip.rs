//! The name and the key of the control that the pointer rests on.

use std::time::Duration;

use bevy::prelude::*;

use super::pointer::Hovered;
use crate::{
    contract::Waker,
    kit::{
        layout::LayoutResource,
        text::Strings,
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{AccessRole, Shortcut, Tooltip, keycap, row, styled},
    },
};

const DELAY: Duration = Duration::from_millis(450);
/// The width of the room in which a tooltip is centred on its control.
const ROOM: f32 = 300.0;

#[derive(Component)]
pub struct TooltipRoot;

pub fn show(
    hovered: Res<Hovered>,
    controls: Query<(
        Option<&Tooltip>,
        Option<&Shortcut>,
        &ComputedNode,
        &UiGlobalTransform,
        &InheritedVisibility,
    )>,
    shown: Query<Entity, With<TooltipRoot>>,
    mut resting: Local<(Option<Entity>, Duration)>,
    layout: Res<LayoutResource>,
    strings: Res<Strings>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let control = hovered.0.and_then(|it| controls.get(it).ok());
    let control = control
        .filter(|(name, key, .., visible)| visible.get() && (name.is_some() || key.is_some()));
    if resting.0 != control.and(hovered.0) {
        *resting = (control.and(hovered.0), time.elapsed());
        shown.iter().for_each(|tooltip| commands.entity(tooltip).despawn());
    }
    let Some((name, key, node, place, _)) = control else { return };
    if let Some(left) = (resting.1 + DELAY).checked_sub(time.elapsed()) {
        return waker.wake_in(left);
    }
    if !shown.is_empty() {
        return;
    }
    let name = name.map(|name| styled(&name.0, 13.0, 400, Colour::Text));
    let tooltip = row(8.0, name).holding(key.map(|key| keycap(key.0.label(&strings))));
    let tooltip =
        tooltip.with((BackgroundPaint(Colour::Inset), BorderPaint(Colour::Line))).style(|node| {
            (node.padding, node.border) = (UiRect::axes(px(8), px(5)), UiRect::all(px(1)));
            node.border_radius = BorderRadius::all(px(8));
        });
    let unit = node.inverse_scale_factor;
    let area = Rect::from_center_size(place.translation * unit, node.size() * unit);
    let is_low = area.max.y + 44.0 > layout.interface_height();
    let top = if is_low { area.min.y - 38.0 } else { area.max.y + 6.0 };
    let (left, justify) = match area.center().x - ROOM / 2.0 {
        left if left < 0.0 => (area.min.x, JustifyContent::Start),
        left if left + ROOM > layout.interface_width() => (area.max.x - ROOM, JustifyContent::End),
        left => (left, JustifyContent::Center),
    };
    commands.queue(
        row(0.0, [tooltip])
            .with((TooltipRoot, GlobalZIndex(5), AccessRole::Decoration))
            .placed_at(Vec2::new(left, top).round())
            .style(move |node| (node.width, node.justify_content) = (px(ROOM), justify)),
    );
}
