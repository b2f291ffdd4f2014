//! Windows only: the messages to a window that winit keeps to itself.

#![expect(unsafe_code, reason = "Windows has no safe interface")]

use bevy::{prelude::*, winit::WINIT_WINDOWS};
use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, WPARAM},
    UI::Shell::{DefSubclassProc, SetWindowSubclass},
};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

type Listener = Box<dyn Fn(u32, WPARAM)>;

/// Calls `listener` with each message and its first parameter, after winit has handled it.
/// Returns the window's handle. Call it on the main thread.
pub fn listen(window: Entity, listener: impl Fn(u32, WPARAM) + 'static) -> Option<HWND> {
    let handle = WINIT_WINDOWS
        .with_borrow(|all| Some(all.get_window(window)?.window_handle().ok()?.as_raw()))?;
    let RawWindowHandle::Win32(handle) = handle else { return None };
    let window = handle.hwnd.get() as HWND;
    let listener = Box::into_raw(Box::<Listener>::new(Box::new(listener))) as usize;
    // SAFETY: the window belongs to this thread, and the listener is never freed.
    let is_set =
        unsafe { SetWindowSubclass(window, Some(handle_message), listener, listener) } != 0;
    is_set.then_some(window)
}

unsafe extern "system" fn handle_message(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    listener: usize,
) -> LRESULT {
    // SAFETY: the message is passed on as it came, and `listen` made `listener` from a leaked box.
    unsafe {
        let result = DefSubclassProc(window, message, first, second);
        (*(listener as *const Listener))(message, first);
        result
    }
}
