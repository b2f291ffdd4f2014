//! The tree that a screen reader is given.

use std::collections::HashMap;

use accesskit::{Action, Node, NodeId, TreeId, TreeUpdate};
use bevy::prelude::*;
use solitaire_core::{Card, PileType};

use crate::{
    contract::{Run, Screen},
    kit::ui::Act,
};

/// What makes a node the same one from frame to frame.
pub enum Key {
    Table,
    Pile(PileType),
    Card(PileType, Card),
    Announcement(u32),
    /// Its screen, its place in reading order, and its role.
    Widget(Option<Screen>, u32, accesskit::Role),
}

impl Key {
    /// AccessKit panics if two nodes share an id, so these are exact rather than hashed.
    fn id(self) -> NodeId {
        let (kind, group, number) = match self {
            Self::Table => (1, 0, 0),
            Self::Pile(pile) => (2, pile.index(), 0),
            Self::Card(pile, card) => (3, pile.index(), card.index() as u32),
            Self::Announcement(count) => (4, 0, count),
            Self::Widget(screen, place, role) => {
                (5, screen.map_or(0, |screen| screen as usize + 1) << 8 | role as usize, place)
            }
        };
        NodeId(kind << 56 | (group as u64) << 32 | u64::from(number))
    }
}

/// What a screen reader's focus and click on a node mean.
pub enum Target {
    Cards(Run),
    Control { stop: Option<Entity>, click: Option<Act>, steps: Option<[Act; 2]> },
}

/// All that can be learnt of the game without seeing it, as of the last frame.
#[derive(Resource, Default)]
pub struct Outline {
    root: u64,
    nodes: Vec<(NodeId, Node)>,
    targets: HashMap<NodeId, Target>,
    pub(super) focus: Option<NodeId>,
}

impl Outline {
    /// An empty tree, whose root has the id that Bevy gave the window.
    pub(super) fn new(window: Entity) -> Self {
        Self { root: window.to_bits(), ..default() }
    }

    /// Adds a node, which is the same node as any earlier one with this `key`.
    pub(super) fn add(&mut self, key: Key, mut node: Node, target: Option<Target>) -> NodeId {
        let id = key.id();
        let (focus, click, steps) = match &target {
            Some(Target::Cards(_)) => (true, true, false),
            Some(Target::Control { stop, click, steps }) => {
                (stop.is_some(), click.is_some(), steps.is_some())
            }
            None => (false, false, false),
        };
        let actions = [
            (focus, Action::Focus),
            (click, Action::Click),
            (steps, Action::Increment),
            (steps, Action::Decrement),
        ];
        actions
            .into_iter()
            .filter(|(offered, _)| *offered)
            .for_each(|(_, action)| node.add_action(action));
        self.nodes.push((id, node));
        self.targets.extend(target.map(|target| (id, target)));
        id
    }

    pub(super) fn finish(&mut self, root: Node) {
        self.nodes.push((NodeId(self.root), root));
    }

    pub(super) fn target(&self, id: NodeId) -> Option<&Target> {
        self.targets.get(&id)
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
