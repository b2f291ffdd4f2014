//! Scrolls the control that has the keyboard into view.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::ScrollArea};

use super::{focus::FocusState, root::scroll_range};
use crate::{contract::Waker, kit::ui::AccessRole};

/// Room for the focus's ring, in interface units.
const MARGIN: f32 = 8.0;

pub fn scroll_to_focus(
    mut state: ResMut<FocusState>,
    focus: Res<InputFocus>,
    body: Single<(Entity, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform, Option<&AccessRole>)>,
    children: Query<&Children>,
    waker: Res<Waker>,
) -> Result {
    let (body, body_node, mut scroll) = body.into_inner();
    let wanted = std::mem::take(&mut state.may_be_hidden);
    let Some(stop) = focus
        .get()
        .filter(|&stop| wanted && children.iter_descendants(body).any(|part| part == stop))
    else {
        return Ok(());
    };
    let span = |entity| {
        let (node, place, _) = nodes.get(entity)?;
        let area = Rect::from_center_size(place.translation, node.size());
        Ok::<_, BevyError>(Vec2::new(area.min.y, area.max.y) * node.inverse_scale_factor)
    };
    let (view, mut target) = (span(body)?, span(stop)?);
    // Of a choice that is taller than the view, the option in force must show.
    let is_chosen = |&option: &Entity| {
        nodes.get(option).is_ok_and(|node| node.2 == Some(&AccessRole::Option(true)))
    };
    if let Some(chosen) = children.iter_descendants(stop).find(is_chosen)
        && target.y - target.x + 2.0 * MARGIN > view.y - view.x
    {
        target = span(chosen)?;
    }
    let by = (target.y + MARGIN - view.y).max(0.0).min(target.x - MARGIN - view.x);
    let to = (scroll.y + by).clamp(0.0, scroll_range(body_node));
    if to != scroll.y {
        scroll.y = to;
        waker.wake();
    }
    Ok(())
}
