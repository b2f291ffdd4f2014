//! Screen readers: the table and the screens as a tree, what they ask of it, and what is said.
//!
//! Bevy would mirror its own entities, which are rebuilt at every change and hold the face-down
//! cards. This plugin hands AccessKit a tree of its own instead.

mod bridge;
mod cards;
mod narration;
mod reading;
mod speech;
mod tree;
mod widgets;

use accesskit::{ActionData, Node, Role};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    prelude::*,
};

pub use self::tree::AccessTree;
use self::{narration::Narration, tree::Target};
use crate::contract::{
    Action, ActionEvent, AfterLayout, ApplyRequests, CursorRequestEvent, FocusRequestEvent,
    FrameEnd, ScreenEvent, ScreenStack, Waker,
};

/// Describes the game to a screen reader, while one is listening.
#[derive(Default)]
pub struct AccessPlugin;

impl Plugin for AccessPlugin {
    fn build(&self, app: &mut App) {
        let listening = |requested: Res<AccessibilityRequested>| requested.get();
        app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
        app.init_resource::<AccessTree>()
            .add_message::<ActionRequest>()
            .add_plugins((narration::plugin, reading::plugin, bridge::plugin))
            // Bevy passes requests on late in the frame, so the next one shows what came of them.
            .add_systems(Last, carry_out.before(FrameEnd::Closing))
            .add_systems(PostUpdate, describe.in_set(AfterLayout).run_if(listening));
    }
}

fn describe(
    mut tree: ResMut<AccessTree>,
    window: Single<(Entity, &Window)>,
    table: cards::Cards,
    widgets: widgets::Widgets,
    mut narration: ResMut<Narration>,
    mut speech: Local<speech::Speech>,
    screens: Res<ScreenStack>,
) {
    tree.begin(window.0);
    let mut children = widgets.describe(screens.top(), &mut tree);
    if screens.top().is_none() || screens.shows_replay() {
        children.push(table.describe(&mut tree));
    }
    children.push(speech.say(std::mem::take(&mut narration.pending), &mut tree));

    let mut root = Node::new(Role::Window);
    root.set_label(window.1.title.clone());
    root.set_children(children);
    tree.finish(root);
}

fn carry_out(
    mut requests: MessageReader<ActionRequest>,
    tree: Res<AccessTree>,
    screens: Res<ScreenStack>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    use accesskit::Action::{Click, Decrement, Focus, Increment, SetValue};
    for request in requests.read() {
        match (tree.target(request.target_node), request.action) {
            (Some(&Target::Cards(run)), Focus | Click) if screens.top().is_none() => {
                commands.trigger(CursorRequestEvent(run));
                if request.action == Click {
                    commands.trigger(ActionEvent(Action::Confirm));
                }
            }
            (Some(Target::Control { stop, click, steps, set_level }), action) => {
                stop.iter().for_each(|&stop| commands.trigger(FocusRequestEvent(stop)));
                let act = match action {
                    Click => click.clone(),
                    Decrement => steps.clone().map(|[less, _]| less),
                    Increment => steps.clone().map(|[_, more]| more),
                    SetValue => set_level.as_ref().zip(level(request)).map(|(set, to)| set.0(to)),
                    _ => None,
                };
                act.into_iter().for_each(|act| commands.queue(act.and(ScreenEvent::Refresh)));
            }
            _ => continue,
        }
        commands.run_schedule(ApplyRequests);
        waker.wake();
    }
}

/// The level that a request sets a slider to. Some screen readers send it as text.
fn level(request: &ActionRequest) -> Option<f64> {
    let level = match request.data.as_ref()? {
        ActionData::NumericValue(level) => *level,
        ActionData::Value(text) => text.trim().trim_end_matches(['%', ' ']).parse().ok()?,
        _ => return None,
    };
    (!level.is_nan()).then(|| level.clamp(0.0, 100.0))
}
