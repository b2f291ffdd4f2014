//! Makes entities look like an [`Element`], and keeps those that are there already.
//!
//! A control is known by its name, wherever it has moved to, and any other node by its place among
//! its parent's children. So the focus, a caret and a scroll position outlast every change.

use std::{
    any::{Any, TypeId},
    vec,
};

use bevy::{ecs::entity::EntityHashSet, prelude::*, text::LineHeight};

use super::{
    AccessLabel, Element, Focusable, TextField,
    any_component::{AnyComponent, spawn},
};
use crate::kit::{
    art::Picture,
    artwork::Artwork,
    theme::{Colour, Surface, TextPaint, Theme},
};

/// How much bolder dark letters are made, as blending in linear light thins them.
const DARK_INK_WEIGHT: u16 = 150;

/// What an entity was made from.
#[derive(Component)]
pub struct Shown {
    identity: Identity,
    components: Vec<(TypeId, fn(&mut EntityWorldMut))>,
}

#[derive(PartialEq)]
enum Identity {
    Control(AccessLabel),
    Field(&'static str),
    Picture(Picture),
    Text,
    Box,
}

impl Shown {
    /// The name that it is known by, if it is a control.
    pub fn name(&self) -> Option<&str> {
        self.identity.name()
    }
}

impl Identity {
    fn name(&self) -> Option<&str> {
        match self {
            Self::Control(label) => Some(&label.name),
            Self::Field(id) => Some(id),
            _ => None,
        }
    }
}

/// One pass over a tree of elements.
struct Pass<'a> {
    world: &'a mut World,
    /// For each control in reading order, the entity that it had.
    controls: vec::IntoIter<Option<Entity>>,
    unused: EntityHashSet,
}

impl Element {
    /// Makes the tree under `root` look like this element, or spawns one, and returns its root.
    pub fn show(self, root: Option<Entity>, world: &mut World) -> Entity {
        let mut old = Vec::new();
        root.into_iter().for_each(|root| descend(root, world, &mut old));
        let mut wanted = Vec::new();
        self.list_controls(&mut wanted);
        let controls = pair_controls(&wanted, &old, world).into_iter();
        let mut pass = Pass { world, controls, unused: old.into_iter().collect() };
        let root = pass.show(self, root, None, Surface::default());
        pass.unused.into_iter().for_each(|entity| _ = pass.world.try_despawn(entity));
        root
    }

    fn identity(&self) -> Identity {
        if let Some(field) = self.get::<TextField>() {
            Identity::Field(field.id)
        } else if self.get::<Focusable>().is_some() {
            let label = self.get::<AccessLabel>().cloned();
            Identity::Control(label.unwrap_or_else(|| AccessLabel::name(self.words())))
        } else if let Some(artwork) = self.get::<Artwork>() {
            Identity::Picture(artwork.picture)
        } else if self.get::<Text>().is_some() {
            Identity::Text
        } else {
            Identity::Box
        }
    }

    fn words(&self) -> String {
        let own = self.get::<Text>().map(|text| text.0.clone());
        own.into_iter().chain(self.children.iter().map(Self::words)).collect()
    }

    fn list_controls(&self, list: &mut Vec<Identity>) {
        list.extend(Some(self.identity()).filter(|it| it.name().is_some()));
        self.children.iter().for_each(|child| child.list_controls(list));
    }
}

impl Command for Element {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.show(None, world);
    }
}

/// Lists `entity` and all that it holds, in reading order.
fn descend(entity: Entity, world: &World, list: &mut Vec<Entity>) {
    list.push(entity);
    let children = world.get::<Children>(entity).into_iter().flatten();
    children.for_each(|&child| descend(child, world, list));
}

/// For each `wanted` control, the best match among the `old` entities: the same in all, or else in
/// name, or else a button that has changed its word where it stands.
fn pair_controls(wanted: &[Identity], old: &[Entity], world: &World) -> Vec<Option<Entity>> {
    let old = old.iter().filter_map(|&it| Some((it, &world.get::<Shown>(it)?.identity)));
    let mut old: Vec<_> = old.filter(|(_, it)| it.name().is_some()).map(Some).collect();
    let tests: [fn(&Identity, &Identity, bool) -> bool; 3] = [
        |new, old, _| new == old,
        |new, old, _| is_button(new) && is_button(old) && new.name() == old.name(),
        |new, old, is_same_place| is_button(new) && is_button(old) && is_same_place,
    ];
    let mut paired = vec![None; wanted.len()];
    for test in tests {
        for (at, entity) in paired.iter_mut().enumerate().filter(|(_, it)| it.is_none()) {
            *entity = old.iter_mut().enumerate().find_map(|(old_at, old)| {
                old.take_if(|(_, old)| test(&wanted[at], old, at == old_at)).map(|it| it.0)
            });
        }
    }
    paired
}

fn is_button(identity: &Identity) -> bool {
    matches!(identity, Identity::Control(_))
}

impl Pass<'_> {
    /// Shows `element`, on the entity that was `in_its_place` if that is of its kind.
    fn show(
        &mut self,
        mut element: Element,
        in_its_place: Option<Entity>,
        parent: Option<Entity>,
        on: Surface,
    ) -> Entity {
        let identity = element.identity();
        let is_alike = |&entity: &Entity| {
            self.world.get::<Shown>(entity).is_some_and(|shown| shown.identity == identity)
        };
        let kept = match identity.name() {
            Some(_) => self.controls.next().flatten(),
            None => in_its_place.filter(is_alike),
        };

        let surface = element.get::<Surface>().copied().unwrap_or(on);
        embolden_dark_ink(&mut element, surface);
        let Element { mut components, children } = element.with(surface);
        let shown = Shown { identity, components: components.iter().map(|it| it.kind()).collect() };
        // Parents go first. Under one that has no camera yet, Bevy takes it from a whole subtree.
        let entity = if let Some(entity) = kept.filter(|it| self.unused.remove(it)) {
            let mut node = self.world.entity_mut(entity);
            update(&mut node, shown, components);
            if let Some(parent) = parent.filter(|&it| node.get() != Some(&ChildOf(it))) {
                node.insert(ChildOf(parent));
            }
            entity
        } else {
            components.push(Box::new(shown));
            components.extend(parent.map(|parent| Box::new(ChildOf(parent)) as _));
            spawn(components, self.world)
        };

        let held =
            |world: &World| world.get::<Children>(entity).map(|it| it.to_vec()).unwrap_or_default();
        let old = held(self.world);
        let children = children.into_iter().enumerate();
        let new: Vec<Entity> = children
            .map(|(at, child)| self.show(child, old.get(at).copied(), Some(entity), surface))
            .collect();
        if new != held(self.world) {
            self.world.entity_mut(entity).detach_all_children().add_children(&new);
        }
        entity
    }
}

fn embolden_dark_ink(element: &mut Element, surface: Surface) {
    let is_dark = element.get::<TextPaint>().is_some_and(|paint| {
        paint.0 != Colour::Disabled && Theme::Standard.ink(paint.0, surface).luminance() < 0.2
    });
    if let Some(font) = element.get_mut::<TextFont>().filter(|_| is_dark) {
        font.weight.0 += DARK_INK_WEIGHT;
    }
}

fn update(entity: &mut EntityWorldMut, shown: Shown, new: Vec<Box<dyn AnyComponent>>) {
    let mut gone = entity.get::<Shown>().map(|it| it.components.clone()).unwrap_or_default();
    gone.retain(|old| shown.components.iter().all(|new| new.0 != old.0));
    gone.iter().for_each(|(_, remove)| remove(entity));
    if !gone.is_empty() {
        // A paint that is gone would leave its colour behind.
        entity.insert((BackgroundColor::DEFAULT, BorderColor::DEFAULT));
    }
    entity.insert(shown);
    for component in new.into_iter().rev() {
        // Inserting again also brings back whatever Bevy requires of what was removed.
        if !gone.is_empty() || !is_up_to_date(&*component, entity) {
            component.insert(entity);
        }
    }
}

/// Whether `entity` needs no new `component`. Any write to these has Bevy lay the node out again.
fn is_up_to_date(component: &dyn Any, entity: &mut EntityWorldMut) -> bool {
    fn is_same<C: Component + PartialEq>(new: &dyn Any, entity: &EntityWorldMut) -> bool {
        new.downcast_ref::<C>().is_some_and(|new| entity.get() == Some(new))
    }
    if let Some((new, mut old)) =
        component.downcast_ref::<ImageNode>().zip(entity.get_mut::<ImageNode>())
    {
        // It keeps the pixels that it has been given.
        old.reborrow().map_unchanged(|old| &mut old.color).set_if_neq(new.color);
        return true;
    }
    let layouts = component.downcast_ref::<TextLayout>().zip(entity.get::<TextLayout>());
    layouts.is_some_and(|(new, old)| (new.justify, new.linebreak) == (old.justify, old.linebreak))
        || is_same::<Node>(component, entity)
        || is_same::<Text>(component, entity)
        || is_same::<TextFont>(component, entity)
        || is_same::<LineHeight>(component, entity)
        || is_same::<bevy::text::FontHinting>(component, entity)
}
