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
    contract::{ThreadJob, Threads},
    kit::waker::Waker,
};
use winit::window::UserAttentionType;

/// Each data folder has a bell of its own.
fn name(folder: &Path) -> io::Result<Name<'static>> {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(folder.canonicalize()?);
    format!("ferrous-solitaire-{hash:x}").to_ns_name::<GenericNamespaced>()
}

/// Calls the copy that holds `folder`, and returns whether there is one on this computer.
pub fn ring(folder: &Path) -> bool {
    name(folder).and_then(Stream::connect).is_ok()
}

/// Has `app` raise its window at each ring. The game is no worse without a bell.
pub fn answer(folder: &Path, waker: Waker, threads: &Threads, app: &mut App) {
    let listen = |name| ListenerOptions::new().name(name).try_overwrite(true).create_sync();
    let Ok(bell) = name(folder).and_then(listen) else { return };
    let rung = Arc::new(AtomicBool::new(false));
    let heard = rung.clone();
    let wait = move || {
        while bell.accept().is_ok() {
            rung.store(true, Ordering::Relaxed);
            waker.wake();
        }
    };
    threads.spawn(ThreadJob::SecondCopy, wait);
    app.add_systems(Last, raise.run_if(move || heard.swap(false, Ordering::Relaxed)));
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
