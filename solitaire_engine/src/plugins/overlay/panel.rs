//! Keeps the top screen in step with the state that it shows.

use std::collections::HashMap;

use bevy::{
    ecs::change_detection::Tick,
    input_focus::InputFocus,
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{
    focus::{self, FocusState},
    frames::frame,
    root::{ScrollTrack, scroll_range},
};
use crate::{
    contract::{Screen, ScreenStack},
    kit::{
        layout::LayoutResource,
        theme::{BackgroundPaint, Colour},
        ui::{Pages, Shown},
    },
};

/// The screen that has entities, and where the player was on those that it covers.
#[derive(Resource, Default)]
pub struct Panels {
    /// That screen, its root, and when it was last built.
    shown: Option<(Screen, Entity, Tick)>,
    covered: HashMap<Screen, Place>,
    /// Whether the screen is to be shown as if it had just been opened.
    pub starts_afresh: bool,
}

#[derive(Default)]
struct Place {
    /// The name of the control that the player gave the focus to.
    focus: Option<String>,
    scroll: f32,
}

type Bodies = QueryState<(Entity, &'static mut ScrollPosition), With<ScrollArea>>;

pub fn follow_the_state(
    world: &mut World,
    bodies: &mut Bodies,
    tracks: &mut QueryState<Entity, With<ScrollTrack>>,
) -> Result {
    let (top, panels) = (world.resource::<ScreenStack>().top(), world.resource::<Panels>());
    if panels.starts_afresh || panels.shown.is_some_and(|(screen, ..)| Some(screen) != top) {
        put_away(world, bodies);
    }
    let Some(screen) = top else { return Ok(()) };
    let (view, behaviour) =
        world.resource::<Pages>().0.get(&screen).ok_or("a screen has no page")?.clone();
    let shown = world.resource::<Panels>().shown;
    if let Some((.., built_at)) = shown {
        // The frame around a page fits itself to the window.
        let layout = world.resource_ref::<LayoutResource>().last_changed();
        if !view.is_outdated(built_at, world)
            && !layout.is_newer_than(built_at, world.read_change_tick())
        {
            return Ok(());
        }
    }
    let (page, now) = view.run(world)?;
    let element = world.run_system_cached_with(frame, (behaviour, page))?;
    let root = element.show(shown.map(|(_, root, _)| root), world);

    let mut panels = world.resource_mut::<Panels>();
    panels.shown = Some((screen, root, now));
    let place = panels.covered.remove(&screen);
    let (body, mut position) = bodies.single_mut(world)?;
    if let Some(place) = &place {
        position.y = place.scroll;
    }
    let track = tracks.single(world)?;
    world.entity_mut(track).insert(Scrollbar::new(body, ControlOrientation::Vertical, 32.0));
    if shown.is_none() {
        // Beside a replay, the coach's headline matters more than the buttons.
        let may_be_hidden = place.is_none() && !behaviour.shows_replay;
        world.insert_resource(FocusState { is_chosen: false, may_be_hidden });
    }
    Ok(world.run_system_cached_with(focus::settle, place.and_then(|place| place.focus))?)
}

/// Despawns the screen, and remembers the player's place on it for as long as it is open.
fn put_away(world: &mut World, bodies: &mut Bodies) {
    let focus = world.resource::<InputFocus>().get();
    let focus = focus.filter(|_| world.resource::<FocusState>().is_chosen);
    let focus = focus.and_then(|it| world.get::<Shown>(it)?.name()).map(str::to_owned);
    let scroll = bodies.single(world).map_or(0.0, |(_, position)| position.y);
    world.resource_scope(|world, mut panels: Mut<Panels>| {
        let starts_afresh = std::mem::take(&mut panels.starts_afresh);
        let Some((screen, root, _)) = panels.shown.take() else { return };
        panels.covered.extend((!starts_afresh).then_some((screen, Place { focus, scroll })));
        panels.covered.retain(|&screen, _| world.resource::<ScreenStack>().contains(screen));
        world.despawn(root);
        world.resource_mut::<InputFocus>().clear();
    });
}

pub fn show_scrollbar(
    body: Single<&ComputedNode, With<ScrollArea>>,
    thumb: Single<&mut BackgroundPaint, With<ScrollbarThumb>>,
) {
    // By colour, as it is too late in the frame to change what is visible.
    let needed = scroll_range(&body) > 5.0;
    thumb.into_inner().0 = if needed { Colour::Line } else { Colour::Clear };
}
