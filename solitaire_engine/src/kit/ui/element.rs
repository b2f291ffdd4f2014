//! A piece of interface as a value, and what its controls do.

use std::sync::Arc;

use bevy::prelude::*;

/// A node and its children, ready to be spawned.
pub struct Element(Box<dyn FnOnce(&mut EntityWorldMut) + Send + Sync>);

impl Element {
    /// An element made of `bundle`.
    pub fn new(bundle: impl Bundle) -> Self {
        Self(Box::new(|_| ())).with(bundle)
    }

    /// Adds components, replacing any of the same type.
    pub fn with(self, bundle: impl Bundle) -> Self {
        self.then(|entity| {
            entity.insert(bundle);
        })
    }

    /// Adjusts the element's `Node`.
    pub fn style(self, adjust: impl FnOnce(&mut Node) + Send + Sync + 'static) -> Self {
        self.then(|entity| {
            if let Some(mut node) = entity.get_mut::<Node>() {
                adjust(&mut node);
            }
        })
    }

    /// Lets the element take an equal share of its parent's spare room.
    pub fn grow(self) -> Self {
        self.style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
    }

    /// Centres what the element holds, both ways.
    pub fn centred(self) -> Self {
        self.style(|node| {
            (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::Center);
        })
    }

    /// Lets the element grow from this width, and so wrap to a line of its own where it has less.
    pub fn at_least(self, width: f32) -> Self {
        self.grow().style(move |node| node.flex_basis = px(width))
    }

    /// Takes the element out of the flow, and puts its top left corner here in its parent.
    pub fn placed_at(self, corner: Vec2) -> Self {
        self.style(move |node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(corner.x), px(corner.y));
        })
    }

    /// Darkens a picture, to show that it has yet to be earned.
    pub fn dimmed(self) -> Self {
        self.with(ImageNode::default().with_color(Color::srgb(0.72, 0.72, 0.72)))
    }

    /// Adds children, after any that it has.
    pub fn holding(self, children: impl IntoIterator<Item = Self>) -> Self {
        let children: Vec<Self> = children.into_iter().collect();
        self.then(|entity| {
            entity.with_children(|parent| {
                for child in children {
                    (child.0)(&mut parent.spawn_empty());
                }
            });
        })
    }

    /// Spawns the element and all that it holds.
    pub fn spawn(self, world: &mut World) -> Entity {
        let mut entity = world.spawn_empty();
        (self.0)(&mut entity);
        entity.id()
    }

    fn then(self, step: impl FnOnce(&mut EntityWorldMut) + Send + Sync + 'static) -> Self {
        Self(Box::new(|entity| {
            (self.0)(entity);
            step(entity);
        }))
    }
}

impl Command for Element {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.spawn(world);
    }
}

/// What operating a control does: it sends events.
#[derive(Clone)]
pub struct ControlAction(Arc<dyn Fn(&mut World) + Send + Sync>);

impl ControlAction {
    /// Sends `event`.
    pub fn send<E: for<'a> Event<Trigger<'a>: Default> + Clone>(event: E) -> Self {
        Self(Arc::new(move |world| {
            world.trigger(event.clone());
            world.flush();
        }))
    }

    /// Sends `event` as well, afterwards.
    pub fn and<E: for<'a> Event<Trigger<'a>: Default> + Clone>(self, event: E) -> Self {
        self.then(Self::send(event))
    }

    /// Does `next` as well, afterwards.
    pub fn then(self, next: Self) -> Self {
        Self(Arc::new(move |world| {
            (self.0)(world);
            (next.0)(world);
        }))
    }
}

impl Command for ControlAction {
    type Out = ();

    fn apply(self, world: &mut World) {
        (self.0)(world);
    }
}
