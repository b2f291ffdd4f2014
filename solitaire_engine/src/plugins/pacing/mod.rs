//! Draws a frame only when something has changed.

mod awake_time;
#[cfg(windows)]
mod minimised;

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use solitaire_data::ThreadJob;

use crate::contract::{ThreadsResource, Waker};

/// Lets the event loop sleep until input or the [`Waker`] wakes it.
#[derive(Default)]
pub struct PacingPlugin;

impl Plugin for PacingPlugin {
    fn build(&self, app: &mut App) {
        let waker = app.world().resource::<Waker>().clone();
        let Some(event_loop) = app.world().get_resource::<EventLoopProxyWrapper>() else { return };
        let event_loop = (*event_loop).clone();
        let wake = move || {
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
            #[cfg(windows)]
            minimised::ask_for_frame();
        };
        #[cfg(windows)]
        app.add_systems(First, minimised::watch_window);
        let ((alarm, requests), ring) = (mpsc::channel(), wake.clone());
        let threads = app.world().resource::<ThreadsResource>();
        threads.spawn(ThreadJob::Timer, move || ring_alarms(&requests, ring));
        let reset = alarm.clone();
        waker.connect(move |delay| match delay {
            Duration::ZERO => wake(),
            _ => _ = alarm.send(Instant::now().checked_add(delay)),
        });

        // A wake-up makes Bevy ask for a redraw, which is a window event. Reacting to the wake-up
        // as well would draw two frames for one.
        let asleep = UpdateMode::Reactive {
            wait: Duration::from_secs(24 * 60 * 60),
            react_to_device_events: false,
            react_to_user_events: false,
            react_to_window_events: true,
        };
        app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
            .add_plugins(awake_time::plugin)
            .add_systems(First, move || _ = reset.send(None));
        if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
            let system = wake_until_pipelines_are_ready.in_set(RenderSystems::Cleanup);
            render_app.insert_resource(waker).add_systems(Render, system);
        }
    }
}

/// Calls `ring` at the earliest time requested; `None` withdraws all requests so far.
fn ring_alarms(requests: &mpsc::Receiver<Option<Instant>>, ring: impl Fn()) {
    let mut next: Option<Instant> = None;
    loop {
        let wait = next.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
        next = match requests.recv_timeout(wait) {
            Ok(request) => request.map(|at| next.map_or(at, |next| next.min(at))),
            Err(RecvTimeoutError::Timeout) => {
                ring();
                None
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

/// The first frame with a new kind of thing in it cannot draw that thing yet.
fn wake_until_pipelines_are_ready(
    pipelines: Res<PipelineCache>,
    waker: Res<Waker>,
    mut was_waiting: Local<bool>,
) {
    let waiting = pipelines.waiting_pipelines().next().is_some();
    if std::mem::replace(&mut *was_waiting, waiting) || waiting {
        waker.wake();
    }
}
