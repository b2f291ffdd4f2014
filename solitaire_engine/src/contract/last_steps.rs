//! What must be done before the program ends, however it ends.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;

/// The steps, in the order in which they are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LastStep {
    /// Waiting for the disk.
    Save,
    /// Sending what other devices lack.
    Sync,
}

/// The work for each [`LastStep`]. It needs no frame, so it can also be done when the desktop
/// ends the program, or after a panic. Clones share the work.
#[derive(Resource, Clone, Default)]
pub struct LastSteps(Arc<Mutex<BTreeMap<LastStep, Box<dyn FnOnce() + Send>>>>);

impl LastSteps {
    /// Says what `step` does, in place of anything that it did before.
    pub fn set(&self, step: LastStep, work: impl FnOnce() + Send + 'static) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(step, Box::new(work));
    }

    /// Takes the steps that have not been taken yet.
    pub fn take(&self) {
        let steps = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        steps.into_values().for_each(|work| work());
    }
}
