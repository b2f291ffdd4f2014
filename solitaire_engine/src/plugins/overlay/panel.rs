//! Builds the top screen, and keeps its place when it is built again.

use bevy::{
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{
    focus::ScreenMemory,
    frames::frame,
    root::{ScreenRoot, scroll_range},
};
use crate::{
    contract::ScreenStack,
    kit::{
        layout::LayoutResource,
        theme::{BackgroundPaint, Colour},
        ui::{Element, FormResource, Pages, TextField, Typed},
    },
};

/// Whether the top screen must be built again.
#[derive(Resource, Default)]
pub struct Outdated(pub bool);

/// Pages fit themselves to the window, so they are built again when that changes.
pub fn follow_the_window(
    layout: Res<LayoutResource>,
    mut known: Local<(Vec2, f32)>,
    mut outdated: ResMut<Outdated>,
) {
    let size = (layout.window, layout.ui_scale);
    outdated.0 |= std::mem::replace(&mut *known, size) != size;
}

pub fn rebuild(
    world: &mut World,
    roots: &mut QueryState<(Entity, &ScreenRoot)>,
    bodies: &mut QueryState<(Entity, &ChildOf, &mut ScrollPosition), With<ScrollArea>>,
    fields: &mut QueryState<&TextField>,
) -> Result {
    if !std::mem::take(&mut world.resource_mut::<Outdated>().0) {
        return Ok(());
    }
    if let Ok((root, &ScreenRoot(screen))) = roots.single(world) {
        let scroll = bodies.single(world)?.2.y;
        if let Some(place) = world.resource_mut::<ScreenMemory>().0.get_mut(&screen) {
            place.scroll = scroll;
        }
        world.despawn(root);
    }
    let Some(screen) = world.resource::<ScreenStack>().top() else { return Ok(()) };
    let (build, behaviour) =
        *world.resource::<Pages>().0.get(&screen).ok_or("a screen has no page")?;
    let page = world.run_system(build)?;
    world.run_system_cached_with(frame, (screen, behaviour, page))?.spawn(world);

    let scroll = world.resource_mut::<ScreenMemory>().0.entry(screen).or_default().scroll;
    let (body, parent, mut position) = bodies.single_mut(world)?;
    position.y = scroll;
    let parent = parent.clone();
    scrollbar(body).with(parent).spawn(world);

    for TextField { id, initial, .. } in fields.iter(world).cloned().collect::<Vec<_>>() {
        let typed = Typed { before: initial, ..default() };
        world.resource_mut::<FormResource>().0.entry(id).or_insert(typed);
    }
    Ok(())
}

fn scrollbar(body: Entity) -> Element {
    let track = Node {
        position_type: PositionType::Absolute,
        width: px(7),
        right: px(4),
        top: px(4),
        bottom: px(4),
        ..default()
    };
    let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(4)), ..default() };
    Element::new((track, Scrollbar::new(body, ControlOrientation::Vertical, 32.0)))
        .holding([Element::new((thumb, BackgroundPaint(Colour::Clear)))])
}

pub fn show_scrollbar(
    body: Single<&ComputedNode, With<ScrollArea>>,
    thumb: Single<&mut BackgroundPaint, With<ScrollbarThumb>>,
) {
    // By colour, as it is too late in the frame to change what is visible.
    let needed = scroll_range(&body) > 5.0;
    thumb.into_inner().0 = if needed { Colour::Line } else { Colour::Clear };
}
