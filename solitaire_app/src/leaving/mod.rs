//! When the system ends the game, as on logging out, it saves, syncs and ends with status 0,
//! asking nothing. None of the ways in which a system does so passes through Bevy's `AppExit`.

#[cfg(windows)]
mod session_end;
mod signals;
#[cfg(target_os = "linux")]
mod x11;

use bevy::prelude::*;
use solitaire_engine::{Launch, contract::LastSteps};

/// Bevy drops its resources when the event loop ends. After Cmd+Q on macOS, nothing else runs.
#[derive(Resource)]
struct TakenOnDrop(LastSteps);

impl Drop for TakenOnDrop {
    fn drop(&mut self) {
        self.0.take();
    }
}

/// Listens for each of the ways that this system has.
pub fn close_with_the_desktop(launch: &Launch, app: &mut App) {
    app.insert_resource(TakenOnDrop(launch.last_steps.clone()));
    signals::close_when_asked(launch, app);
    #[cfg(target_os = "linux")]
    x11::close_with_the_server(launch.last_steps.clone());
    #[cfg(windows)]
    app.add_systems(First, session_end::close_with_the_session);
}

/// Whether the X server or the compositor that the game was started on has ended.
pub fn is_desktop_gone() -> bool {
    #[cfg(target_os = "linux")]
    return if crate::wayland::is_used() {
        crate::wayland::is_compositor_gone()
    } else {
        x11::is_server_gone()
    };
    #[cfg(not(target_os = "linux"))]
    false
}

/// Ends the program with status 0, without the libraries' tidying up, which needs the desktop.
#[cfg_attr(unix, expect(unsafe_code, reason = "the standard library always tidies up"))]
pub fn exit_at_once() -> ! {
    #[cfg(unix)]
    // SAFETY: it takes an integer, and all that matters is on the disk.
    unsafe {
        libc::_exit(0)
    }
    #[cfg(not(unix))]
    std::process::exit(0)
}
