//! Windows may end the program as soon as its window has answered that the session ends.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};
use solitaire_engine::{contract::LastSteps, kit::window_messages};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_ENDSESSION;

use super::exit::exit_at_once;

pub fn close_with_the_session(
    mut created: MessageReader<WindowCreated>,
    steps: Res<LastSteps>,
    _: NonSendMarker,
) {
    for event in created.read() {
        let steps = steps.clone();
        window_messages::listen(event.window, move |message, is_ending| {
            if message == WM_ENDSESSION && is_ending != 0 {
                steps.take();
                exit_at_once();
            }
        });
    }
}
