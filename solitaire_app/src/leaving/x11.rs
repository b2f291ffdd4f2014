//! On logging out, the X server may end before any signal comes. Xlib would then end the game at once.

use std::{ffi::c_int, sync::OnceLock};

use solitaire_engine::contract::LastSteps;
use x11_dl::xlib::{Display, Xlib};

use super::exit_at_once;
use crate::wayland;

static LAST_STEPS: OnceLock<LastSteps> = OnceLock::new();

#[expect(unsafe_code, reason = "Xlib has no safe interface")]
pub fn close_with_the_server(steps: LastSteps) {
    if !wayland::is_used()
        && let Ok(xlib) = Xlib::open()
    {
        LAST_STEPS.get_or_init(|| steps);
        // SAFETY: the handler has the right signature and, as Xlib demands, never returns.
        unsafe { (xlib.XSetIOErrorHandler)(Some(close)) };
    }
}

pub fn is_server_gone() -> bool {
    x11rb::connect(None).is_err()
}

extern "C" fn close(_: *mut Display) -> c_int {
    if let Some(steps) = LAST_STEPS.get() {
        steps.take();
    }
    exit_at_once()
}
