//! Which control has the keyboard. It is kept by position, so it outlasts a rebuilt screen.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::ScrollArea};

use super::root::{ScreenRoot, scroll_range};
use crate::{
    contract::{
        FocusRequestEvent, Screen, ScreenFocusResource, ScreenStack, SelectionResource,
        SettingsResource,
    },
    kit::{
        theme::{Colour, Surface},
        ui::{ControlStyle, Focusable, TextField},
    },
};

/// Where the player was on each open screen.
#[derive(Resource, Default)]
pub struct ScreenMemory(pub HashMap<Screen, ScreenPlace>);

/// Whether the focus is to be scrolled into view, once the screen has been laid out.
#[derive(Resource, Default)]
pub struct MayBeHidden(pub bool);

#[derive(Default)]
pub struct ScreenPlace {
    focus: Option<usize>,
    pub scroll: f32,
}

/// The focus and the scrolling of the top screen.
#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    stack: Res<'w, ScreenStack>,
    memory: ResMut<'w, ScreenMemory>,
    root: Query<'w, 's, Entity, With<ScreenRoot>>,
    places: Query<'w, 's, &'static UiGlobalTransform>,
    children: Query<'w, 's, &'static Children>,
    stops: Query<'w, 's, (Has<TextField>, Option<&'static ControlStyle>), With<Focusable>>,
    body: Query<
        'w,
        's,
        (Entity, &'static ComputedNode, &'static mut ScrollPosition),
        With<ScrollArea>,
    >,
    hidden: ResMut<'w, MayBeHidden>,
}

impl Focus<'_, '_> {
    /// Everything on the top screen, in reading order.
    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.root.iter().flat_map(|root| self.children.iter_descendants_depth_first(root))
    }

    fn stops(&self) -> Vec<Entity> {
        self.entities().filter(|&entity| self.stops.contains(entity)).collect()
    }

    fn index(&self, stops: &[Entity]) -> usize {
        let remembered = self.stack.top().and_then(|top| self.memory.0.get(&top)?.focus);
        // A screen opens on its first text field, or else on the button that most players want.
        let is_main = |(is_field, look)| is_field || look == Some(&ControlStyle::Primary);
        let first = || stops.iter().position(|&stop| self.stops.get(stop).is_ok_and(is_main));
        let first_in_body = || {
            let mut parts =
                self.body.iter().flat_map(|it| self.children.iter_descendants_depth_first(it.0));
            parts.find_map(|part| stops.iter().position(|&stop| stop == part))
        };
        remembered
            .or_else(first)
            .or_else(first_in_body)
            .unwrap_or(0)
            .min(stops.len().saturating_sub(1))
    }

    pub fn current(&self) -> Option<Entity> {
        let stops = self.stops();
        stops.get(self.index(&stops)).copied()
    }

    pub fn set(&mut self, stop: Entity) {
        let at = self.stops().iter().position(|&entity| entity == stop);
        if let (Some(top), Some(_)) = (self.stack.top(), at) {
            self.memory.0.entry(top).or_default().focus = at;
        }
    }

    /// Moves the focus forwards or back, going round at the ends.
    pub fn step(&mut self, by: isize) {
        let stops = self.stops();
        let next = (self.index(&stops) + stops.len()).saturating_add_signed(by);
        let Some(at) = next.checked_rem(stops.len()) else { return };
        self.set(stops[at]);
        if at == 0 {
            self.scroll(f32::MIN);
        }
        self.reveal();
    }

    /// Moves the focus to the next control on the same line, or else as [`Focus::step`] does.
    pub fn step_across(&mut self, by: isize) {
        let centre =
            |stop| self.places.get(stop).map(|place| place.translation).unwrap_or_default();
        let here = self.current().map(centre).unwrap_or_default();
        let offsets = self.stops().into_iter().map(|stop| (stop, centre(stop) - here));
        let beside =
            offsets.filter(|(_, offset)| offset.y.abs() < 4.0 && offset.x * by as f32 > 0.0);
        match beside.min_by(|a, b| a.1.length().total_cmp(&b.1.length())) {
            Some((stop, _)) => self.set(stop),
            None => self.step(by),
        }
    }

    /// Whether the screen is only for reading, so that the arrows should scroll it.
    pub fn body_is_text(&self) -> bool {
        let mut parts = self.body.iter().flat_map(|body| self.children.iter_descendants(body.0));
        !parts.any(|part| self.stops.contains(part))
    }

    pub fn reveal(&mut self) {
        self.hidden.0 = true;
    }

    pub fn scroll(&mut self, by: f32) {
        for (_, node, mut position) in &mut self.body {
            position.y = (position.y + by).clamp(0.0, scroll_range(node));
        }
    }
}

pub fn follow_request(request: On<FocusRequestEvent>, mut focus: Focus) {
    focus.set(request.0);
    focus.reveal();
}

pub fn show(
    focus: Focus,
    hand: Res<SelectionResource>,
    settings: Res<SettingsResource>,
    mut published: ResMut<ScreenFocusResource>,
    mut stops: Query<(Entity, &mut Outline, Has<TextField>), With<Focusable>>,
    surfaces: Query<&Surface>,
    parents: Query<&ChildOf>,
) {
    let current = focus.current();
    published.0 = current;
    for (stop, mut outline, is_field) in &mut stops {
        let ringed = Some(stop) == current && (hand.keyboard || is_field);
        let color = if ringed {
            // The ring lies outside the control, on whatever holds that.
            let surface = parents.iter_ancestors(stop).find_map(|it| surfaces.get(it).ok());
            settings.theme().fill(Colour::Cursor, surface.copied().unwrap_or_default())
        } else {
            Color::NONE
        };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
