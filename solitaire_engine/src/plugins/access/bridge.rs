//! The link to the desktop's accessibility service.

use std::{thread, time::Duration};

use bevy::{
    a11y::AccessibilityRequested,
    ecs::system::NonSendMarker,
    prelude::*,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};
use solitaire_data::ThreadJob;

use super::AccessTree;
use crate::contract::{ThreadsResource, Waker};

/// How often to look for a screen reader, and then for its requests.
const BEFORE: Duration = Duration::from_millis(500);
const AFTER: Duration = Duration::from_millis(20);

pub fn plugin(app: &mut App) {
    if app.world().contains_resource::<WinitActionRequestHandlers>() {
        app.add_systems(Last, (watch, publish.run_if(resource_changed::<AccessTree>)));
    }
}

fn publish(tree: Res<AccessTree>, _: NonSendMarker) {
    if !tree.is_empty() {
        ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
            adapters.values_mut().for_each(|adapter| adapter.update_if_active(|| tree.update()));
        });
    }
}

/// Bevy queues a screen reader's arrival and its requests without waking the game, so a thread
/// has to look out for them.
fn watch(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    threads: Res<ThreadsResource>,
    waker: Res<Waker>,
    mut started: Local<bool>,
) {
    let Some(requests) = handlers.values().next().filter(|_| !*started).cloned() else { return };
    let (requested, waker) = (requested.clone(), waker.clone());
    *started = true;
    let look_out = move || {
        while !requested.get() {
            thread::sleep(BEFORE);
        }
        waker.wake();
        while let Ok(waiting) = requests.lock().map(|requests| !requests.is_empty()) {
            if waiting {
                waker.wake();
            }
            thread::sleep(AFTER);
        }
    };
    threads.spawn(ThreadJob::ScreenReader, look_out);
}
