//! Which control has the keyboard. It is Bevy's `InputFocus`, moved by Bevy's navigation.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
        tab_navigation::{NavAction, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    ui_widgets::ScrollArea,
};

use super::root::{ScreenRoot, scroll_range};
use crate::{
    contract::{FocusRequestEvent, SelectionResource, SettingsResource},
    kit::{
        theme::{Colour, Surface},
        ui::{ControlStyle, Focusable, Shown, TextField},
    },
};

/// How the focus came to be where it is.
#[derive(Resource, Default)]
pub struct FocusState {
    /// Whether the player put it there. Until then it follows the screen's main control.
    pub is_chosen: bool,
    /// Whether it is to be scrolled into view, once the screen has been laid out.
    pub may_be_hidden: bool,
}

/// The focus and the scrolling of the top screen.
#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    state: ResMut<'w, FocusState>,
    tabs: TabNavigation<'w, 's>,
    root: Query<'w, 's, Entity, With<ScreenRoot>>,
    children: Query<'w, 's, &'static Children>,
    stops: Query<
        'w,
        's,
        (&'static Shown, Has<TextField>, Option<&'static ControlStyle>),
        With<Focusable>,
    >,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    body: Query<
        'w,
        's,
        (Entity, &'static ComputedNode, &'static mut ScrollPosition),
        With<ScrollArea>,
    >,
}

impl Focus<'_, '_> {
    /// Everything on the top screen, in reading order.
    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.root.iter().flat_map(|root| self.children.iter_descendants_depth_first(root))
    }

    fn stops(&self) -> impl Iterator<Item = Entity> {
        self.entities().filter(|&entity| self.stops.contains(entity))
    }

    pub fn current(&self) -> Option<Entity> {
        self.focus.get().filter(|&entity| self.stops.contains(entity))
    }

    pub fn set(&mut self, stop: Entity) {
        if self.stops().any(|it| it == stop) {
            self.focus.set(stop, FocusCause::Navigated);
            self.state.is_chosen = true;
        }
    }

    /// A screen opens on its first text field or the button that most players want, if it has one.
    fn main_stop(&self) -> Option<Entity> {
        let is_main = |(_, is_field, look)| is_field || look == Some(&ControlStyle::Primary);
        let main = self.stops().find(|&stop| self.stops.get(stop).is_ok_and(is_main));
        let mut in_body =
            self.body.iter().flat_map(|it| self.children.iter_descendants_depth_first(it.0));
        main.or(in_body.find(|&part| self.stops.contains(part))).or(self.stops().next())
    }

    /// Moves the focus forwards or back, going round at the ends.
    pub fn step(&mut self, action: NavAction) {
        let Ok(next) = self.tabs.navigate(&self.focus, action) else { return };
        self.set(next);
        if self.stops().next() == Some(next) {
            self.scroll(f32::MIN);
        }
        self.reveal();
    }

    /// Moves the focus to the nearest control to one side, or else as [`Focus::step`] does.
    pub fn step_across(&mut self, side: CompassOctant, otherwise: NavAction) {
        let area = |entity| {
            let (node, place) = self.places.get(entity).ok()?;
            Some(FocusableArea { entity, position: place.translation, size: node.size() })
        };
        let all: Vec<_> = self.stops().filter_map(area).collect();
        let on_its_line = AutoNavigationConfig { min_alignment_factor: 0.5, ..default() };
        let here = self.current().and_then(area);
        match here.and_then(|here| find_best_candidate(&here, side, &all, &on_its_line)) {
            Some(stop) => self.set(stop),
            None => self.step(otherwise),
        }
        self.reveal();
    }

    /// Whether the screen is only for reading, so that the arrows should scroll it.
    pub fn body_is_text(&self) -> bool {
        let mut parts = self.body.iter().flat_map(|body| self.children.iter_descendants(body.0));
        !parts.any(|part| self.stops.contains(part))
    }

    pub fn reveal(&mut self) {
        self.state.may_be_hidden = true;
    }

    pub fn scroll(&mut self, by: f32) {
        for (_, node, mut position) in &mut self.body {
            position.y = (position.y + by).clamp(0.0, scroll_range(node));
        }
    }
}

/// Gives the focus to the control with the `remembered` name, or makes sure that some control has it.
pub fn settle(In(remembered): In<Option<String>>, mut focus: Focus) {
    let name = |stop| focus.stops.get(stop).ok().and_then(|(shown, ..)| shown.name());
    let named = remembered.and_then(|it| focus.stops().find(|&stop| name(stop) == Some(&it)));
    if let Some(stop) = named {
        return focus.set(stop);
    }
    focus.state.is_chosen &= focus.current().is_some();
    match focus.main_stop() {
        main if focus.state.is_chosen || main == focus.focus.get() => {}
        Some(main) => focus.focus.set(main, FocusCause::Navigated),
        None => focus.focus.clear(),
    }
}

pub fn follow_request(request: On<FocusRequestEvent>, mut focus: Focus) {
    focus.set(request.0);
    focus.reveal();
}

pub fn show(
    focus: Res<InputFocus>,
    hand: Res<SelectionResource>,
    settings: Res<SettingsResource>,
    mut stops: Query<(Entity, &mut Outline, Has<TextField>, &ChildOf), With<Focusable>>,
    surfaces: Query<&Surface>,
) {
    for (stop, mut outline, is_field, parent) in &mut stops {
        let color = if Some(stop) == focus.get() && (hand.keyboard || is_field) {
            // The ring lies outside the control, on whatever holds that.
            let surface = surfaces.get(parent.parent()).copied().unwrap_or_default();
            settings.theme().fill(Colour::Cursor, surface)
        } else {
            Color::NONE
        };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
