//! The part of a window's monitor that taskbars and panels leave free, which winit does not give.

use bevy::prelude::*;
use winit::window::Window;

/// In physical pixels. Where the system does not say, it is the whole monitor; macOS and Wayland
/// then keep the window clear of their own bars.
pub fn work_area(window: &Window) -> Option<IRect> {
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next())?;
    let corner = IVec2::new(monitor.position().x, monitor.position().y);
    let size = UVec2::new(monitor.size().width, monitor.size().height).as_ivec2();
    let whole = IRect::from_corners(corner, corner + size);
    let free = reported(window).map(|area| area.intersect(whole));
    free.into_iter().chain([whole]).find(|area| !area.is_empty())
}

#[cfg(target_os = "linux")]
fn reported(window: &Window) -> Option<IRect> {
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::{
        connection::Connection,
        protocol::xproto::{AtomEnum, ConnectionExt},
    };

    let RawWindowHandle::Xlib(_) = window.window_handle().ok()?.as_raw() else { return None };
    let (connection, screen) = x11rb::connect(None).ok()?;
    let root = connection.setup().roots.get(screen)?.root;
    let name = connection.intern_atom(true, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
    let property = connection.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4);
    let numbers: Vec<i32> = property.ok()?.reply().ok()?.value32()?.map(u32::cast_signed).collect();
    let [x, y, width, height] = numbers[..] else { return None };
    Some(IRect::new(x, y, x.saturating_add(width), y.saturating_add(height)))
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows has no safe interface")]
fn reported(window: &Window) -> Option<IRect> {
    use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITORINFO};
    use winit::platform::windows::MonitorHandleExtWindows;

    let monitor = window.current_monitor()?.hmonitor();
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..default() };
    // SAFETY: `info` is as large as it says, and a stale handle only makes the call fail.
    let is_known = unsafe { GetMonitorInfoW(monitor as _, &mut info) } != 0;
    let area = info.rcWork;
    is_known.then(|| IRect::new(area.left, area.top, area.right, area.bottom))
}

#[cfg(not(any(windows, target_os = "linux")))]
fn reported(_: &Window) -> Option<IRect> {
    None
}
