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
        ScreenEvent, ScreenFocusResource, ScreenStack,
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
            .init_resource::<pointer::Hovered>()
            .add_systems(Startup, motion::spawn)
            .add_systems(
                Update,
                (panel::follow_the_window, panel::rebuild).chain().in_set(Frame::Place),
            )
            .add_systems(Update, paint::hand_down_surfaces.in_set(Frame::Paint))
            .add_observer(change_stack)
            .add_observer(toggle_screen)
            .add_observer(keys::follow)
            .add_observer(editing::compose)
            .add_observer(editing::fill)
            .add_observer(editing::insert_pasted)
            .add_observer(focus::follow_request)
            .add_observer(pointer::follow)
            .add_systems(ApplyRequests, panel::rebuild.in_set(ScreenBuilding))
            .add_systems(
                Update,
                (focus::show, editing::show, height::hold, motion::advance, tooltip::show)
                    .in_set(Frame::Present),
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
        // Beside a replay, the coach's headline matters more than the buttons.
        hidden.0 =
            stack.top().is_some_and(|top| !memory.0.contains_key(&top)) && !stack.shows_replay();
        memory.0.retain(|&screen, _| stack.contains(screen));
        form.0.clear();
    }
    outdated.0 = true;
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
