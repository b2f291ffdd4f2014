//! What the game does differently on Wayland.

use std::{
    env,
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    window::{Monitor, PresentMode},
};
use wayland_client::Connection;

/// The lowest refresh rate that is kept to. A screen may also tell none.
const USUAL_MILLIHERTZ: u32 = 60_000;

/// The same test as winit's, which prefers Wayland to X11.
pub fn is_used() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// A compositor that is ending may still take a connection, so this waits for an answer.
pub fn is_compositor_gone() -> bool {
    !Connection::connect_to_env().is_ok_and(|connection| connection.roundtrip().is_ok())
}

/// Keeps frames going while the window is hidden, as saving, sync and closing need them.
///
/// With the usual mode, each frame waits until the compositor has shown the one before.
pub fn draw_without_waiting(window: Window, app: &mut App) -> Window {
    if !is_used() {
        return window;
    }
    app.add_systems(PostUpdate, keep_to_the_refresh_rate);
    Window { present_mode: PresentMode::Mailbox, ..window }
}

/// Nothing else then limits how often an animation is drawn.
fn keep_to_the_refresh_rate(monitors: Query<&Monitor>, mut next_frame: Local<Option<Instant>>) {
    let rates = monitors.iter().filter_map(|monitor| monitor.refresh_rate_millihertz);
    let millihertz = rates.max().unwrap_or_default().max(USUAL_MILLIHERTZ);
    let now = Instant::now();
    let this_frame = next_frame.map_or(now, |next| next.max(now));
    sleep(this_frame - now);
    *next_frame = Some(this_frame + Duration::from_secs(1000) / millihertz);
}
