//! Bevy and its libraries panic when the desktop lacks something. This tells those panics from
//! faults of our own.

use std::{
    env,
    panic::{self, PanicHookInfo},
    sync::Arc,
    thread,
};

use solitaire_engine::common::failure::Failure;

use super::{answer::Failures, crash_log};

/// Words in a panic's message, and what they mean for the player.
const KNOWN: [(&[&str], Failure); 3] = [
    (&["libxkbcommon"], Failure::NoKeyboardLibrary),
    (&["LibraryOpenError", "NoWaylandLib"], Failure::NoWindowLibrary),
    (&["Failed to build event loop"], Failure::NoDisplay),
];
/// A panic in one of these crates is the fault of the graphics adapter.
const GRAPHICS_CRATES: [&str; 4] = ["wgpu", "bevy_render", "gpu-allocator", "naga"];
/// This crate's own thread panics when a sound card goes away, and the game then opens another.
const SOUND_CRATE: &str = "kira";
const SCALE_VARIABLE: &str = "WINIT_X11_SCALE_FACTOR";

/// From now on, each panic is logged, and one on the main thread is answered.
pub fn handle_panics(failures: Arc<Failures>) {
    let (report, main_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        let is_fatal = thread::current().id() == main_thread;
        let message = panic.payload_as_str().unwrap_or_default();
        if is_fatal {
            answer_known(&failures, panic, message);
        } else if is_in(panic, SOUND_CRATE) {
            return;
        }
        report(panic);
        let log = failures.folder.as_ref().and_then(|it| crash_log::write(it, panic).ok());
        // The game itself reports a background thread that has stopped.
        if is_fatal {
            failures.end(&Failure::Crash(log), message);
        }
    }));
}

/// Returns only if the panic has no known cause.
fn answer_known(failures: &Failures, panic: &PanicHookInfo, message: &str) {
    failures.take_last_steps();
    // The desktop gives a scale that cannot be used, such as `Xft.dpi: 0`.
    if message.contains("validate_scale_factor") && env::var_os(SCALE_VARIABLE).is_none() {
        failures.restart().start(&[(SCALE_VARIABLE, "1")]).ok();
    }
    if GRAPHICS_CRATES.iter().any(|name| is_in(panic, name)) {
        failures.graphics_failed(message);
    }
    let known = KNOWN.into_iter().find(|(signs, _)| signs.iter().any(|it| message.contains(it)));
    match known {
        Some((_, failure @ Failure::NoDisplay)) => failures.end(&failure, ""),
        Some((_, failure)) => failures.end(&failure, message),
        None => {}
    }
}

/// Whether the panic is in a crate whose name starts with `name`, going by its source's folder.
fn is_in(panic: &PanicHookInfo, name: &str) -> bool {
    let file = panic.location().map(|place| place.file()).unwrap_or_default();
    let folders = file.rsplit(['/', '\\']).skip_while(|&folder| folder != "src");
    folders.take(2).any(|folder| folder.starts_with(name))
}
