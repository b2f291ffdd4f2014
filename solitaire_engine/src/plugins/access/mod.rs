//! Screen readers: the table and the screens as a tree, what they ask of it, and what is said.
//!
//! Bevy would mirror its own entities, which are rebuilt at every change and hold the face-down
//! cards. This plugin hands AccessKit a tree of its own instead.

mod bridge;
mod cards;
mod narration;
mod reading;
mod requests;
mod speech;
mod tree;
mod widgets;

use accesskit::{Node, Role};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    prelude::*,
};

pub use self::tree::AccessTree;
use self::{narration::Narration, requests::carry_out};
use crate::contract::{AfterLayout, FrameEnd, ScreenStack};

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
    if screens.top().is_none() || screens.top_behaviour().shows_replay {
        children.push(table.describe(&mut tree));
    }
    children.push(speech.say(std::mem::take(&mut narration.pending), &mut tree));

    let mut root = Node::new(Role::Window);
    root.set_label(window.1.title.clone());
    root.set_children(children);
    tree.finish(root);
}
