//! When the system or Ctrl+C asks the game to end, it saves, syncs and ends without a question.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::sleep,
    time::Duration,
};

use bevy::prelude::*;
use solitaire_engine::{Launch, launch::ThreadJob};

use super::exit_at_once;

/// How long a signal waits for the frame in which the game closes as usual.
const FRAME_TIMEOUT: Duration = Duration::from_secs(3);

/// Has `app` close on the first signal. Later ones do nothing, so that they cannot stop the save.
///
/// Bevy's handler of Ctrl+C would not wake an idle game, and ends it at once on a second press.
pub fn close_when_asked(launch: &Launch, app: &mut App) {
    let Some(wait_for_signal) = listen() else { return };
    // Whichever thread clears this closes the game.
    let must_close = Arc::new(AtomicBool::new(false));
    let (was_asked, waker) = (must_close.clone(), launch.waker.clone());
    let last_steps = launch.last_steps.clone();
    launch.store.threads().spawn(ThreadJob::Signals, move || {
        wait_for_signal();
        was_asked.store(true, Ordering::Relaxed);
        waker.wake();
        sleep(FRAME_TIMEOUT);
        // A graphics driver can hold the main thread for any length of time.
        if was_asked.swap(false, Ordering::Relaxed) {
            last_steps.take();
            exit_at_once();
        }
    });
    let close = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    app.add_systems(Update, close.run_if(move || must_close.swap(false, Ordering::Relaxed)));
}

/// Catches the signals from now on, and gives a function that waits for one.
#[cfg(unix)]
fn listen() -> Option<impl FnOnce() + Send> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let wanted = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(wanted).ok()?;
    Some(move || _ = signals.forever().next())
}

/// Catches Ctrl+C from now on, and gives a function that waits for it.
#[cfg(windows)]
fn listen() -> Option<impl FnOnce() + Send> {
    let (pressed, presses) = std::sync::mpsc::channel();
    bevy::app::ctrlc::try_set_handler(move || _ = pressed.send(())).ok()?;
    Some(move || _ = presses.recv())
}

/// Whether the game was started with `signal` ignored, as `nohup` does with SIGHUP.
#[cfg(unix)]
#[expect(unsafe_code, reason = "neither the standard library nor signal-hook can tell")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
