//! The pointer on the controls of the top screen or, when there is none, of the bar.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::TextEdit,
    ui::{CalculatedClip, InteractionDisabled},
};

use super::{editing::Editor, focus::Focus, root::ScreenRoot};
use crate::{
    contract::{PointerEvent, PointerPhase, ScreenEvent},
    kit::{
        layout::LayoutResource,
        theme::BackgroundPaint,
        ui::{Clickable, ControlStyle, Focusable},
    },
};

/// How far a finger moves before it scrolls instead of tapping.
const SWIPE: f32 = 10.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Where the pointer is, and where it went down.
#[derive(Resource, Default)]
pub struct Pointing {
    hover: Option<Vec2>,
    pressed_at: Option<Vec2>,
    swiped_to: Option<Vec2>,
    /// Where the last click was, until the pointer has left that place.
    clicked_at: Option<Vec2>,
    /// The text field that was last pressed in, and when.
    pressed_field: Option<(Entity, Duration)>,
}

/// The control under the mouse, unless it has just been clicked.
#[derive(Resource, Default)]
pub struct Hovered(pub Option<Entity>);

/// Finds what is under a point.
#[derive(SystemParam)]
pub struct Hits<'w, 's> {
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
        Without<InteractionDisabled>,
    >,
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
    roots: Query<'w, 's, Entity, With<ScreenRoot>>,
    layout: Res<'w, LayoutResource>,
}

impl Hits<'_, '_> {
    /// Whether `point` is on the dimmed table around the top screen's panel.
    fn is_on_shade(&self, point: Vec2) -> bool {
        self.roots.iter().any(|screen| {
            let mut panel = self.children.relationship_sources::<Children>(screen);
            self.covers(screen, point) && !panel.any(|panel| self.covers(panel, point))
        })
    }

    fn covers(&self, entity: Entity, point: Vec2) -> bool {
        let point = point * self.layout.scale_factor;
        self.roots.iter().all(|screen| self.parents.root_ancestor(entity) == screen)
            && self.nodes.get(entity).is_ok_and(|(node, transform, clip)| {
                node.contains_point(*transform, point)
                    && clip.is_none_or(|clip| clip.clip.contains(point))
            })
    }
}

pub fn follow(
    event: On<PointerEvent>,
    mut pointing: ResMut<Pointing>,
    mut focus: Focus,
    hits: Hits,
    buttons: Query<(Entity, &Clickable)>,
    stops: Query<Entity, With<Focusable>>,
    mut editor: Editor,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let at = event.position;
    pointing.hover = (!event.touch).then_some(at);
    pointing.clicked_at.take_if(|place| place.distance(at) > 4.0 * SWIPE);
    match event.phase {
        PointerPhase::Pressed => {
            (pointing.pressed_at, pointing.clicked_at, pointing.swiped_to) =
                (Some(at), Some(at), None);
            let stop = stops.iter().find(|&stop| hits.covers(stop, at));
            stop.into_iter().for_each(|stop| focus.set(stop));
            let field = stop.filter(|&stop| editor.is_field(stop)).map(|it| (it, time.elapsed()));
            let before = std::mem::replace(&mut pointing.pressed_field, field);
            if let Some((field, now)) = field {
                let is_double = before.is_some_and(|it| it.0 == field && now - it.1 < DOUBLE_CLICK);
                let edit =
                    if is_double { TextEdit::SelectWordAtPoint } else { TextEdit::MoveToPoint };
                editor.point(field, at * hits.layout.scale_factor, edit);
            }
        }
        PointerPhase::Moved if event.touch => {
            let start = pointing.pressed_at.take_if(|start| start.distance(at) > SWIPE);
            if let Some(from) = start.or(pointing.swiped_to) {
                focus.scroll((from.y - at.y) / hits.layout.ui_scale);
                pointing.swiped_to = Some(at);
            }
        }
        PointerPhase::Moved => {
            if let Some(((field, _), _)) = pointing.pressed_field.zip(pointing.pressed_at) {
                editor.point(
                    field,
                    at * hits.layout.scale_factor,
                    TextEdit::ExtendSelectionToPoint,
                );
            }
        }
        PointerPhase::Released => {
            let Some(start) = pointing.pressed_at.take() else { return };
            let clicked = |button| hits.covers(button, start) && hits.covers(button, at);
            if let Some((_, button)) = buttons.iter().find(|(button, _)| clicked(*button)) {
                commands.queue(button.0.clone());
            } else if !editor.has_text() && hits.is_on_shade(start) && hits.is_on_shade(at) {
                // Not from a form, where a stray click would throw away what was typed.
                commands.trigger(ScreenEvent::Back);
            }
        }
        PointerPhase::Cancelled => pointing.pressed_at = None,
    }
}

pub fn show_hover(
    pointing: Res<Pointing>,
    hits: Hits,
    window: Single<&Window>,
    mut controls: Query<(Entity, &ControlStyle, &mut BackgroundPaint)>,
    mut hovered: ResMut<Hovered>,
) {
    hovered.0 = None;
    let hover = pointing.hover.filter(|_| window.cursor_position().is_some());
    for (control, look, mut background) in &mut controls {
        let under = |point: Option<Vec2>| point.is_some_and(|point| hits.covers(control, point));
        if under(hover) && !under(pointing.clicked_at) {
            hovered.0 = Some(control);
        }
        // A control lights up when pointed at, and sinks back while it is pressed.
        let lit = under(hover) != under(pointing.pressed_at);
        background.set_if_neq(BackgroundPaint(look.background(lit)));
    }
}
