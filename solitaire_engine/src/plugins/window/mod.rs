//! The window itself: its icon, its size, full screen and quitting.

mod fitting;
mod work_area;

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCloseRequested, WindowCreated, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use solitaire_data::WindowSize;
use winit::window::Icon;

use crate::{
    contract::{Action, ActionEvent, ChangeSettingsEvent, ClosingEvent, Frame, QuitRequest, Waker},
    kit::art::{Picture, rasterise},
};

const ICON_SIDE: u32 = 128;
/// How long a size must hold before it is saved, so that dragging an edge writes once.
const SETTLED: Duration = Duration::from_millis(400);

/// Looks after the window.
#[derive(Default)]
pub struct DesktopPlugin;

impl Plugin for DesktopPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Resized>()
            .add_observer(follow_actions)
            .add_observer(
                |_: On<ClosingEvent>, mut resized: ResMut<Resized>, commands: Commands| {
                    resized.save(commands);
                },
            )
            .add_systems(
                Update,
                (set_icon, fitting::fit_work_area, remember_shape, quit_when_closed)
                    .in_set(Frame::Poll),
            );
    }
}

#[derive(Clone, Copy)]
enum Shape {
    Sized(WindowSize),
    Maximised,
    FullScreen,
}

/// A shape that has not been saved yet, and when the window took it.
#[derive(Resource, Default)]
struct Resized(Option<(Shape, Duration)>);

impl Resized {
    fn save(&mut self, mut commands: Commands) {
        let Some((shape, _)) = self.0.take() else { return };
        commands.trigger(ChangeSettingsEvent::new(move |settings| {
            settings.full_screen = matches!(shape, Shape::FullScreen);
            match shape {
                Shape::Sized(size) => (settings.window, settings.maximised) = (Some(size), false),
                Shape::Maximised => settings.maximised = true,
                Shape::FullScreen => {}
            }
        }));
    }
}

fn follow_actions(
    action: On<ActionEvent>,
    mut window: Single<&mut Window>,
    mut quit: MessageWriter<QuitRequest>,
) {
    match (action.0, window.mode) {
        (Action::FullScreen, WindowMode::Windowed) => {
            window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        }
        (Action::FullScreen, _) => window.mode = WindowMode::Windowed,
        (Action::Quit, _) => _ = quit.write(QuitRequest),
        _ => {}
    }
}

/// The app must not close the window itself, as the player may have to be asked first.
fn quit_when_closed(
    mut closes: MessageReader<WindowCloseRequested>,
    mut quit: MessageWriter<QuitRequest>,
) {
    if closes.read().count() > 0 {
        quit.write(QuitRequest);
    }
}

fn remember_shape(
    mut changes: MessageReader<WindowResized>,
    mut resized: ResMut<Resized>,
    window: Single<(Entity, &Window)>,
    _: NonSendMarker,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    commands: Commands,
) {
    let (entity, window) = *window;
    // A minimised window reports no size.
    if changes.read().count() > 0 && window.width() >= 1.0 {
        let side = |length: f32| (length.round() as u32).clamp(1, WindowSize::MAX);
        let is_maximised = WINIT_WINDOWS
            .with_borrow(|all| all.get_window(entity).is_some_and(|it| it.is_maximized()));
        let shape = match window.mode {
            WindowMode::Windowed if is_maximised => Shape::Maximised,
            WindowMode::Windowed => Shape::Sized(WindowSize {
                width: side(window.width()),
                height: side(window.height()),
            }),
            _ => Shape::FullScreen,
        };
        resized.0 = Some((shape, time.elapsed()));
    }
    match resized.0.and_then(|(_, since)| (since + SETTLED).checked_sub(time.elapsed())) {
        Some(left) => waker.wake_in(left),
        None => resized.save(commands),
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for event in created.read() {
        let pixels = rasterise(Picture::Icon, ICON_SIDE, ICON_SIDE).ok();
        let icon = pixels.and_then(|pixels| Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok());
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(event.window) {
                // Windows keeps a second, larger icon for Alt+Tab and the taskbar.
                #[cfg(windows)]
                winit::platform::windows::WindowExtWindows::set_taskbar_icon(
                    &**window,
                    icon.clone(),
                );
                window.set_window_icon(icon);
            }
        });
    }
}
