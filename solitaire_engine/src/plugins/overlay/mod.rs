//! Shows the top screen, and works every control by pointer and by key.

mod editing;
mod focus;
mod frames;
mod height;
mod keys;
mod motion;
mod paint;
mod panel;
mod pointer;
mod reveal;
mod root;
mod tooltip;

use bevy::prelude::*;

use crate::{
    contract::{
        Action, ActionEvent, AfterLayout, ApplyRequests, Frame, Screen, ScreenBuilding,
        ScreenEvent, ScreenStack,
    },
    kit::ui::{FormResource, Pages},
};

/// The stack of screens, and the behaviour of widgets.
#[derive(Default)]
pub struct OverlayPlugin;

impl Plugin for OverlayPlugin {
    fn build(&self, app: &mut App) {
        let follow = || (panel::follow_the_state, editing::follow_the_form).chain();
        app.init_resource::<ScreenStack>()
            .init_resource::<Pages>()
            .init_resource::<FormResource>()
            .init_resource::<focus::FocusState>()
            .init_resource::<height::Tallest>()
            .init_resource::<panel::Panels>()
            .init_resource::<pointer::Pointing>()
            .init_resource::<pointer::Hovered>()
            .add_systems(Startup, motion::spawn)
            .add_systems(Update, follow().in_set(Frame::Place))
            .add_observer(change_stack)
            .add_observer(toggle_screen)
            .add_observer(keys::follow)
            .add_observer(editing::compose)
            .add_observer(editing::fill)
            .add_observer(editing::insert_pasted)
            .add_observer(focus::follow_request)
            .add_observer(pointer::follow)
            .add_systems(ApplyRequests, follow().in_set(ScreenBuilding))
            .add_systems(
                Update,
                (focus::show, height::hold, motion::advance, tooltip::show).in_set(Frame::Present),
            )
            .add_systems(
                PostUpdate,
                (
                    height::measure,
                    pointer::show_hover,
                    reveal::scroll_to_focus,
                    editing::allow_input_method,
                    panel::show_scrollbar,
                    paint::apply,
                )
                    .chain()
                    .in_set(AfterLayout),
            );
    }
}

fn change_stack(
    event: On<ScreenEvent>,
    pages: Res<Pages>,
    mut stack: ResMut<ScreenStack>,
    mut panels: ResMut<panel::Panels>,
    mut form: ResMut<FormResource>,
) {
    let before = stack.top();
    match *event {
        ScreenEvent::Open(screen) => match stack.0.iter().position(|&(open, _)| open == screen) {
            Some(at) => stack.0.truncate(at + 1),
            None => stack.0.extend(pages.0.get(&screen).map(|&(_, behaviour)| (screen, behaviour))),
        },
        ScreenEvent::Back => _ = stack.0.pop(),
        ScreenEvent::CloseAll => stack.0.clear(),
        ScreenEvent::Reset => {}
    }
    let is_reset = matches!(*event, ScreenEvent::Reset);
    panels.starts_afresh |= is_reset || before.is_some_and(|before| !stack.contains(before));
    if is_reset || stack.top() != before {
        form.0.clear();
    }
}

fn toggle_screen(action: On<ActionEvent>, stack: Res<ScreenStack>, mut commands: Commands) {
    commands.trigger(match (action.0, stack.top()) {
        (Action::Escape, Some(_)) => ScreenEvent::Back,
        (Action::Escape, None) => ScreenEvent::Open(Screen::Home),
        (Action::Toggle(screen), top) if top == Some(screen) => ScreenEvent::Back,
        (Action::Toggle(screen), _) => ScreenEvent::Open(screen),
        _ => return,
    });
}
