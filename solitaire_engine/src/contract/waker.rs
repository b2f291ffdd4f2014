//! Asking for a frame. The game draws nothing until input or a [`Waker`] wakes it.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::prelude::*;

/// Asks for frames, from any thread. It does nothing until it is connected to an event loop.
#[derive(Resource, Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn(Duration) + Send + Sync>>>);

impl Waker {
    /// From now on, this waker and its clones hand each delay asked for to `schedule`.
    pub fn connect(&self, schedule: impl Fn(Duration) + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(schedule));
    }

    /// Asks for another frame at once.
    pub fn wake(&self) {
        self.wake_in(Duration::ZERO);
    }

    /// Asks for a frame no later than `delay` from now. An earlier frame cancels the request,
    /// so ask again in every frame.
    pub fn wake_in(&self, delay: Duration) {
        if let Some(schedule) = self.0.get() {
            schedule(delay);
        }
    }

    /// [`Waker::wake`] as a callback, for crates that know nothing of Bevy.
    pub fn callback(&self) -> Arc<dyn Fn() + Send + Sync> {
        let waker = self.clone();
        Arc::new(move || waker.wake())
    }
}
