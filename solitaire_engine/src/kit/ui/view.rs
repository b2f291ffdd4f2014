//! A system that turns state into interface, and is run again only when that state has changed.

use std::sync::Arc;

use bevy::{
    ecs::{change_detection::Tick, component::ComponentId, system::SystemId},
    prelude::*,
};

use super::Element;
use crate::contract::Frame;

/// Such a system, with the resources that it reads.
pub struct View<T: 'static> {
    system: SystemId<(), T>,
    reads: Arc<[ComponentId]>,
}

impl<T> Clone for View<T> {
    fn clone(&self) -> Self {
        Self { system: self.system, reads: self.reads.clone() }
    }
}

impl<T> View<T> {
    /// Registers `system`.
    pub fn new<M>(system: impl IntoSystem<(), T, M>, world: &mut World) -> Self {
        let mut system = IntoSystem::into_system(system);
        let access = system.initialize(world);
        let reads = access.combined_access().try_iter_access().into_iter().flatten();
        let reads = reads.map(|access| *access.index()).collect();
        Self { system: world.register_boxed_system(Box::new(system)), reads }
    }

    /// Whether a resource that it reads has changed `since` it was run.
    pub fn is_outdated(&self, since: Tick, world: &World) -> bool {
        let mut ticks =
            self.reads.iter().filter_map(|&id| world.get_resource_change_ticks_by_id(id));
        ticks.any(|ticks| ticks.is_changed(since, world.read_change_tick()))
    }

    /// Runs it, and says when that was.
    pub fn run(&self, world: &mut World) -> Result<(T, Tick)> {
        Ok((world.run_system(self.system)?, world.increment_change_tick()))
    }
}

/// Adds parts of the interface that lie on the table, outside any screen.
pub trait AddWidget {
    /// Shows whatever `widget` makes of the resources that it reads.
    fn add_widget<M>(&mut self, widget: impl IntoSystem<(), Option<Element>, M>) -> &mut Self;
}

impl AddWidget for App {
    fn add_widget<M>(&mut self, widget: impl IntoSystem<(), Option<Element>, M>) -> &mut Self {
        let view = View::new(widget, self.world_mut());
        let (mut root, mut built_at) = (None, None);
        let follow = move |world: &mut World| -> Result {
            if built_at.is_some_and(|tick| !view.is_outdated(tick, world)) {
                return Ok(());
            }
            let (element, now) = view.run(world)?;
            built_at = Some(now);
            match element {
                Some(element) => root = Some(element.show(root, world)),
                None => root.take().into_iter().for_each(|root| _ = world.despawn(root)),
            }
            Ok(())
        };
        self.add_systems(Update, follow.after(Frame::Place).before(Frame::Animate))
    }
}

/// Something that lies over the cards. It takes the presses on it, and toasts keep clear of it.
#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct OverCards;

/// A node that stays hidden until every picture in it has been drawn once.
#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct WaitsForPictures;
