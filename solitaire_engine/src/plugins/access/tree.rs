//! The tree that a screen reader is given.

use std::collections::HashMap;

use accesskit::{Action, Node, NodeId, TreeId, TreeUpdate};
use bevy::prelude::*;
use solitaire_core::{CardId, PileType};

use crate::{
    contract::{CardRun, Screen},
    kit::ui::{ControlAction, SetLevel},
};

/// What makes a node the same one from frame to frame.
#[derive(PartialEq, Eq, Hash)]
pub enum NodeKey {
    Table,
    Pile(PileType),
    Card(PileType, CardId),
    Announcement(u32),
    /// Its screen, its role, its name if that is fixed, and how many like it come before.
    Widget(Option<Screen>, accesskit::Role, String, u32),
    /// The text in a field.
    Typed(&'static str),
}

/// What a screen reader's focus and click on a node mean.
pub enum Target {
    Cards(CardRun),
    Control {
        stop: Option<Entity>,
        click: Option<ControlAction>,
        steps: Option<[ControlAction; 2]>,
        set_level: Option<SetLevel>,
    },
}

/// All that can be learnt of the game without seeing it, as of the last frame.
#[derive(Resource, Default)]
pub struct AccessTree {
    root: u64,
    nodes: Vec<(NodeId, Node)>,
    targets: HashMap<NodeId, Target>,
    pub(super) focus: Option<NodeId>,
    /// The text of each alert and status on the screen.
    pub(super) notices: Vec<String>,
    ids: HashMap<NodeKey, NodeId>,
    last_ids: HashMap<NodeKey, NodeId>,
    /// Screen readers ignore a node that has once been removed, so no id is ever used again.
    issued: u64,
}

impl AccessTree {
    /// Starts the next tree, whose root has the id that Bevy gave the window.
    pub(super) fn begin(&mut self, window: Entity) {
        let (last_ids, issued) = (std::mem::take(&mut self.ids), self.issued);
        *self = Self { root: window.to_bits(), last_ids, issued, ..default() };
    }

    /// Adds a node, which is the same node as the one in the last tree with this `key`.
    pub(super) fn add(&mut self, key: NodeKey, mut node: Node, target: Option<Target>) -> NodeId {
        let id = self.last_ids.remove(&key).unwrap_or_else(|| {
            self.issued += 1;
            NodeId(u64::MAX - self.issued)
        });
        self.ids.insert(key, id);
        let (focus, click, steps) = match &target {
            Some(Target::Cards(_)) => (true, true, false),
            Some(Target::Control { stop, click, steps, .. }) => {
                (stop.is_some(), click.is_some(), steps.is_some())
            }
            None => (false, false, false),
        };
        let actions = [
            (focus, Action::Focus),
            (click, Action::Click),
            (steps, Action::Increment),
            (steps, Action::Decrement),
            (steps, Action::SetValue),
        ];
        actions
            .into_iter()
            .filter(|(offered, _)| *offered)
            .for_each(|(_, action)| node.add_action(action));
        self.nodes.push((id, node));
        self.targets.extend(target.map(|target| (id, target)));
        id
    }

    pub(super) fn focused_node(&mut self) -> Option<&mut Node> {
        self.nodes.iter_mut().find(|(id, _)| Some(*id) == self.focus).map(|(_, node)| node)
    }

    pub(super) fn finish(&mut self, root: Node) {
        self.nodes.push((NodeId(self.root), root));
    }

    pub(super) fn target(&self, id: NodeId) -> Option<&Target> {
        self.targets.get(&id)
    }

    /// Whether nothing has been described yet.
    pub(super) fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The whole tree.
    pub fn update(&self) -> TreeUpdate {
        let focus = self.focus.unwrap_or(NodeId(self.root));
        TreeUpdate { nodes: self.nodes.clone(), tree: None, tree_id: TreeId::ROOT, focus }
    }
}

/// A node of `role` that covers `area`, in physical pixels.
pub fn node_at(role: accesskit::Role, name: String, area: Rect) -> Node {
    let mut node = Node::new(role);
    let [x0, y0, x1, y1] = [area.min.x, area.min.y, area.max.x, area.max.y].map(f64::from);
    node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
    // AccessKit reads plain text from the value, and every other name from the label.
    if role == accesskit::Role::Label {
        node.set_value(name)
    } else {
        node.set_label(name)
    }
    node
}
