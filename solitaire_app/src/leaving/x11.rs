//! On logging out, the X server may end before any signal comes. Xlib would then end the game at once.

use std::{env, ffi::c_int, sync::OnceLock};

use solitaire_engine::contract::LastSteps;
use x11_dl::xlib::{Display, Xlib};

use super::exit_at_once;

static LAST_STEPS: OnceLock<LastSteps> = OnceLock::new();

/// The same test as winit's, which prefers Wayland.
fn uses_x11() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET")
}

#[expect(unsafe_code, reason = "Xlib has no safe interface")]
pub fn close_with_the_server(steps: LastSteps) {
    if uses_x11()
        && let Ok(xlib) = Xlib::open()
    {
        LAST_STEPS.get_or_init(|| steps);
        // SAFETY: the handler has the right signature and, as Xlib demands, never returns.
        unsafe { (xlib.XSetIOErrorHandler)(Some(close)) };
    }
}

pub fn is_server_gone() -> bool {
    uses_x11() && x11rb::connect(None).is_err()
}

extern "C" fn close(_: *mut Display) -> c_int {
    if let Some(steps) = LAST_STEPS.get() {
        steps.take();
    }
    exit_at_once()
}
