//! Bevy panics when the desktop lacks something. The player is told what to install instead.

use std::{panic, process};

/// Words in a panic's message, and what they mean for the player.
const KNOWN: [(&[&str], &str); 4] = [
    (
        &["libxkbcommon"],
        "the keyboard library is missing. On Debian or Ubuntu, install libxkbcommon-x11-0.",
    ),
    (
        &["LibraryOpenError", "NoWaylandLib"],
        "a window system library is missing. On Debian or Ubuntu, install libx11-xcb1, \
         libxcursor1, libxi6 and libwayland-client0.",
    ),
    (
        &["Failed to build event loop"],
        "there is no display. Start it from a desktop, where DISPLAY or WAYLAND_DISPLAY names one. \
         To run it unseen, install xvfb and use xvfb-run.",
    ),
    (
        &["Unable to find a GPU", "Failed to create wgpu surface", "FailedToCreateSurface"],
        "there is no graphics driver for Vulkan. On Debian or Ubuntu, install libvulkan1 and \
         mesa-vulkan-drivers, which work even without a graphics card.",
    ),
];

/// Has each known panic end the program with advice. Any other is reported as usual.
pub fn replace_known_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        #[cfg(target_os = "linux")]
        if message.contains("validate_scale_factor") {
            start_again_unscaled();
        }
        match KNOWN.iter().find(|(signs, _)| signs.iter().any(|sign| message.contains(sign))) {
            Some((_, advice)) => {
                eprintln!("Ferrous Solitaire cannot start: {advice}");
                process::exit(1);
            }
            None => report(panic),
        }
    }));
}

/// Replaces this process with one that ignores the desktop's scale, for an `Xft.dpi` such as 0.
#[cfg(target_os = "linux")]
fn start_again_unscaled() {
    use std::{env, os::unix::process::CommandExt};

    const SCALE: &str = "WINIT_X11_SCALE_FACTOR";
    let is_unscaled = env::var_os(SCALE).is_some_and(|scale| scale == "1");
    if let Some(program) = env::current_exe().ok().filter(|_| !is_unscaled) {
        // It returns only if it fails, and the panic is then reported.
        _ = process::Command::new(program).args(env::args_os().skip(1)).env(SCALE, "1").exec();
    }
}
