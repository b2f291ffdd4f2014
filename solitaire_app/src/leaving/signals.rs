//! When the system asks the game to end, it saves, syncs and ends without a question.

use std::sync::atomic::Ordering;

use bevy::prelude::*;
use signal_hook::{
    consts::{SIGHUP, SIGTERM},
    iterator::Signals,
};
use solitaire_engine::{
    contract::Waker,
    launch::{ThreadJob, Threads},
};

use crate::listening::listen;

/// Has `app` close as usual on SIGTERM and SIGHUP. Bevy itself handles only Ctrl+C.
pub fn close_when_asked(waker: Waker, threads: &Threads, app: &mut App) {
    let Ok(mut signals) = Signals::new([SIGTERM, SIGHUP]) else { return };
    let must_close =
        listen(ThreadJob::Signals, move || signals.forever().next().is_some(), waker, threads);
    let close = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    app.add_systems(Update, close.run_if(move || must_close.load(Ordering::Relaxed)));
}
