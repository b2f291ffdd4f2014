//! Shows the top screen, and works every control by pointer and by key.

mod editing;
mod focus;
mod height;
mod keys;
mod paint;
mod panel;
mod pointer;
mod reveal;

use bevy::prelude::*;

use crate::{
    contract::{
        Action, ActionEvent, AfterLayout, ApplyRequests, Frame, ScreenBuilding, ScreenEvent,
        ScreenFocusResource, ScreenStack,
    },
    kit::ui::{FormResource, Pages},
};

/// The stack of screens, and the behaviour of widgets.
#[derive(Default)]
pub struct OverlayPlugin;

impl Plugin for OverlayPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<ScreenStack>()
            .init_resource::<ScreenFocusResource>()
            .init_resource::<Pages>()
            .init_resource::<FormResource>()
            .init_resource::<focus::ScreenMemory>()
            .init_resource::<focus::MayBeHidden>()
            .init_resource::<height::Tallest>()
            .init_resource::<panel::Outdated>()
            .init_resource::<pointer::Pointing>()
            .add_observer(change_stack)
            .add_observer(toggle_screen)
            .add_observer(keys::follow)
            .add_observer(focus::follow_request)
            .add_observer(pointer::follow)
            .add_systems(ApplyRequests, panel::rebuild.in_set(ScreenBuilding))
            .add_systems(
                Update,
                (focus::show, editing::show, panel::fit_dock, height::hold).in_set(Frame::Present),
            )
            .add_systems(
                PostUpdate,
                (
                    height::measure,
                    pointer::show_hover,
                    reveal::scroll_to_focus,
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
    mut memory: ResMut<focus::ScreenMemory>,
    mut form: ResMut<FormResource>,
    mut hidden: ResMut<focus::MayBeHidden>,
    mut outdated: ResMut<panel::Outdated>,
) {
    let before = stack.top();
    match *event {
        ScreenEvent::Open(screen) => match stack.0.iter().position(|&(open, _)| open == screen) {
            Some(at) => stack.0.truncate(at + 1),
            None => stack.0.extend(pages.0.get(&screen).map(|&(_, behaviour)| (screen, behaviour))),
        },
        ScreenEvent::Back => _ = stack.0.pop(),
        ScreenEvent::CloseAll => stack.0.clear(),
        ScreenEvent::Refresh => {}
        ScreenEvent::Reset => {
            memory.0.retain(|&screen, _| Some(screen) != before);
            form.0.clear();
        }
    }
    if stack.top() != before {
        // A screen that the player comes back to stays as it was left.
        hidden.0 = stack.top().is_some_and(|top| !memory.0.contains_key(&top));
        memory.0.retain(|&screen, _| stack.contains(screen));
        form.0.clear();
    }
    outdated.0 = true;
}

fn toggle_screen(action: On<ActionEvent>, stack: Res<ScreenStack>, mut commands: Commands) {
    let Action::Toggle(screen) = action.0 else { return };
    commands.trigger(match stack.top() {
        Some(top) if top == screen || action.0 == Action::ESCAPE => ScreenEvent::Back,
        _ => ScreenEvent::Open(screen),
    });
}
