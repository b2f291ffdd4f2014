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
        match KNOWN.iter().find(|(signs, _)| signs.iter().any(|sign| message.contains(sign))) {
            Some((_, advice)) => {
                eprintln!("Ferrous Solitaire cannot start: {advice}");
                process::exit(1);
            }
            None => report(panic),
        }
    }));
}
