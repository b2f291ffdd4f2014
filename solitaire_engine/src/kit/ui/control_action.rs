//! What operating a control does.

use std::sync::Arc;

use bevy::prelude::*;

/// What operating a control does: it sends events.
#[derive(Clone)]
pub struct ControlAction(Arc<dyn Fn(&mut World) + Send + Sync>);

impl ControlAction {
    /// Does nothing.
    pub fn nothing() -> Self {
        Self(Arc::new(|_| ()))
    }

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
