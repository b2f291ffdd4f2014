//! Windows never asks a minimised window to paint, and Bevy runs no frame until it does. Saving,
//! sync and quitting need frames, so the game sends itself that message.

#![expect(unsafe_code, reason = "Windows has no safe interface")]

use std::sync::atomic::{AtomicPtr, Ordering};

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    IsIconic, PostMessageW, WM_CLOSE, WM_KILLFOCUS, WM_PAINT, WM_SIZE,
};

use crate::kit::window_messages;

static WINDOW: AtomicPtr<std::ffi::c_void> = AtomicPtr::new(std::ptr::null_mut());

pub fn watch_window(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for event in created.read() {
        let window = window_messages::listen(event.window, |message, _| {
            if matches!(message, WM_SIZE | WM_KILLFOCUS | WM_CLOSE) {
                ask_for_frame();
            }
        });
        WINDOW.store(window.unwrap_or_default(), Ordering::Relaxed);
    }
}

/// Does nothing unless the window is minimised.
pub fn ask_for_frame() {
    let window = WINDOW.load(Ordering::Relaxed);
    // SAFETY: any thread may make these calls, which fail harmlessly if the window is gone.
    unsafe {
        if IsIconic(window) != 0 {
            PostMessageW(window, WM_PAINT, 0, 0);
        }
    }
}
