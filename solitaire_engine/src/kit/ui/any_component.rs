//! Components whose types are known only while the program runs.

use std::any::{Any, TypeId};

use bevy::{
    ecs::bundle::{BundleScratch, BundleWriter},
    prelude::*,
};

/// A component of any type.
pub trait AnyComponent: Any + Send + Sync {
    /// Puts it on `entity`.
    fn insert(self: Box<Self>, entity: &mut EntityWorldMut);
    /// Adds it to the components of an entity that is being spawned.
    fn push(self: Box<Self>, spawning: &mut Spawning);
    /// Its type, and what takes a component of that type off an entity.
    fn kind(&self) -> (TypeId, fn(&mut EntityWorldMut));
}

/// The components that [`spawn`] has gathered, and the one world that they are for.
pub struct Spawning<'a> {
    world: &'a mut World,
    writer: BundleWriter<'a>,
}

impl<C: Component> AnyComponent for C {
    fn insert(self: Box<Self>, entity: &mut EntityWorldMut) {
        entity.insert(*self);
    }

    #[expect(unsafe_code, reason = "a bundle of unknown types has no safe interface")]
    fn push(self: Box<Self>, Spawning { world, writer }: &mut Spawning) {
        // SAFETY: the writer is only ever used with this world.
        unsafe { writer.push_component(&mut world.components_registrator(), *self) };
    }

    fn kind(&self) -> (TypeId, fn(&mut EntityWorldMut)) {
        (TypeId::of::<C>(), |entity| _ = entity.remove::<C>())
    }
}

/// Spawns an entity with all of `components` at once. No two may be of one type.
///
/// Given them one by one, Bevy would make a table for each step, and keep it for good.
#[expect(unsafe_code, reason = "a bundle of unknown types has no safe interface")]
pub fn spawn(components: Vec<Box<dyn AnyComponent>>, world: &mut World) -> Entity {
    let mut scratch = BundleScratch::default();
    let mut spawning = Spawning { world, writer: scratch.writer() };
    components.into_iter().for_each(|component| component.push(&mut spawning));
    let mut entity = spawning.world.spawn_empty();
    // SAFETY: the entity is in the world that the components were pushed with.
    unsafe { spawning.writer.write(&mut entity) };
    entity.id()
}
