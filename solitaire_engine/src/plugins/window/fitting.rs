//! Keeps a new window, with its frame, within the part of the screen that no taskbar covers.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};

use super::work_area::work_area;
use crate::kit::layout::MIN_WINDOW;

/// Room for a frame, in logical pixels. On X11, a new window has not been given its frame yet.
const LEAST_FRAME: Vec2 = Vec2::new(16.0, 40.0);

/// The usual size, or one remembered from a larger monitor, must not put any card out of reach.
pub fn fit_work_area(
    mut created: MessageReader<WindowCreated>,
    windows: Query<&Window>,
    _: NonSendMarker,
) {
    for event in created.read() {
        let is_windowed = windows.get(event.window).is_ok_and(|it| it.mode == WindowMode::Windowed);
        WINIT_WINDOWS.with_borrow(|all| {
            if let Some(window) = all.get_window(event.window) {
                fit(window, is_windowed && !window.is_maximized());
            }
        });
    }
}

fn fit(window: &winit::window::Window, is_free: bool) {
    let Some(area) = work_area(window).map(|area| area.as_rect()) else { return };
    let size = |it: PhysicalSize<u32>| UVec2::new(it.width, it.height).as_vec2();
    let (scale, inner) = (window.scale_factor() as f32, size(window.inner_size()));
    let frame = (size(window.outer_size()) - inner).max(LEAST_FRAME * scale);
    let room = (area.size() - frame).max(Vec2::ONE);

    let least = MIN_WINDOW.min(room / scale).floor();
    window.set_min_inner_size(Some(LogicalSize::new(least.x, least.y)));
    let fitted = inner.min(room);
    let corner = window.outer_position().map(|it| IVec2::new(it.x, it.y).as_vec2());
    // Windows staggers new windows, wherever that puts their far edges.
    let sticks_out = cfg!(windows) && corner.is_ok_and(|it| !area.contains(it + inner + frame));
    if is_free && (fitted != inner || sticks_out) {
        _ = window.request_inner_size(PhysicalSize::new(fitted.x, fitted.y));
        let corner = area.center() - (fitted + frame) / 2.0;
        window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
    }
}
