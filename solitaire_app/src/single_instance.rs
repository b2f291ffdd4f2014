//! Starting the game while it runs brings its window to the front. Nothing is sent either way.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use interprocess::local_socket::{GenericNamespaced, ListenerOptions, Name, Stream, prelude::*};
use solitaire_engine::{
    contract::Waker,
    launch::{ThreadJob, Threads},
};
use winit::window::UserAttentionType;

/// Each data folder has a socket of its own.
fn name(folder: &Path) -> io::Result<Name<'static>> {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(folder.canonicalize()?);
    format!("ferrous-solitaire-{hash:x}").to_ns_name::<GenericNamespaced>()
}

/// Asks the copy that holds `folder` to raise its window, and returns whether there is one on this computer.
pub fn raise_other_copy(folder: &Path) -> bool {
    name(folder).and_then(Stream::connect).is_ok()
}

/// Has `app` raise its window whenever another copy asks. The game also works without this.
pub fn listen_for_other_copies(folder: &Path, waker: Waker, threads: &Threads, app: &mut App) {
    let open = |name| ListenerOptions::new().name(name).try_overwrite(true).create_sync();
    let Ok(listener) = name(folder).and_then(open) else { return };
    let must_raise = Arc::new(AtomicBool::new(false));
    let was_asked = must_raise.clone();
    threads.spawn(ThreadJob::SecondCopy, move || {
        while listener.accept().is_ok() {
            was_asked.store(true, Ordering::Relaxed);
            waker.wake();
        }
    });
    app.add_systems(Last, raise.run_if(move || must_raise.swap(false, Ordering::Relaxed)));
}

fn raise(_: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            // On Wayland, a window can only ask.
            window.request_user_attention(Some(UserAttentionType::Informational));
            window.set_minimized(false);
            window.focus_window();
        }
    });
}
