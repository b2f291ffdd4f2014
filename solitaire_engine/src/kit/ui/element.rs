//! A piece of interface as a value.

use std::any::{Any, TypeId};

use bevy::prelude::*;

use super::any_component::AnyComponent;

/// A node's components and its children. [`Element::show`] makes entities look like it.
pub struct Element {
    pub(super) components: Vec<Box<dyn AnyComponent>>,
    pub(super) children: Vec<Self>,
}

/// One component, or a tuple of them. `Marker` only keeps the two cases apart.
pub trait Components<Marker> {
    /// Adds each to `element`.
    fn add_to(self, element: &mut Element);
}

impl<C: Component> Components<()> for C {
    fn add_to(self, element: &mut Element) {
        let same = element.components.iter_mut().find(|it| it.kind().0 == TypeId::of::<C>());
        match same {
            Some(same) => *same = Box::new(self),
            None => element.components.push(Box::new(self)),
        }
    }
}

macro_rules! tuple_of_components {
    ($($name:ident $at:tt),*) => {
        impl<$($name: Component),*> Components<[(); 1]> for ($($name,)*) {
            fn add_to(self, element: &mut Element) {
                $(Components::<()>::add_to(self.$at, element);)*
            }
        }
    };
}

tuple_of_components!(A 0, B 1);
tuple_of_components!(A 0, B 1, C 2);
tuple_of_components!(A 0, B 1, C 2, D 3);
tuple_of_components!(A 0, B 1, C 2, D 3, E 4);

impl Element {
    /// An element made of `components`.
    pub fn new<M>(components: impl Components<M>) -> Self {
        Self { components: Vec::new(), children: Vec::new() }.with(components)
    }

    /// Adds components, replacing any of the same type.
    pub fn with<M>(mut self, components: impl Components<M>) -> Self {
        components.add_to(&mut self);
        self
    }

    /// Adjusts the element's `Node`.
    pub fn style(mut self, adjust: impl FnOnce(&mut Node)) -> Self {
        if self.get::<Node>().is_none() {
            self = self.with(Node::default());
        }
        if let Some(node) = self.get_mut() {
            adjust(node);
        }
        self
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

    /// Adds children, after any that it has.
    pub fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(super) fn get<C: Component>(&self) -> Option<&C> {
        self.components.iter().find_map(|it| (&**it as &dyn Any).downcast_ref())
    }

    pub(super) fn get_mut<C: Component>(&mut self) -> Option<&mut C> {
        self.components.iter_mut().find_map(|it| (&mut **it as &mut dyn Any).downcast_mut())
    }
}
