//! The order of a frame.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    ui::UiSystems,
    window::ExitSystems,
};

use super::QuitRequest;

/// The steps of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// The game clock catches up with the time since the last frame.
    Clock,
    /// The window's size and the answers of background threads are taken in.
    Poll,
    /// Each input is handled in the order it came, with [`ApplyRequests`] run after each.
    Input,
    /// Plugins make the requests that come from a timer or a background thread.
    React,
    /// One more run of [`ApplyRequests`], for requests that did not come from input.
    Settle,
    /// Where everything belongs is worked out.
    Place,
    /// Cards move towards their places.
    Animate,
    /// Text, colours and visibility follow the state.
    Present,
    /// Pictures are rasterised and handed to whatever shows them.
    Paint,
}

/// Carries out the requests made so far.
///
/// It runs after every input, so that each key of a burst meets the table as the last one left it.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ApplyRequests;

/// The first step of [`ApplyRequests`]: the language and the keys follow the settings.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FollowSettings;

/// The second step of [`ApplyRequests`], and the only one that changes the position.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameMutation;

/// The third step of [`ApplyRequests`]: the table that is drawn follows the game, or a review.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShowTable;

/// The last step of [`ApplyRequests`]: the top screen follows the state that it shows.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScreenBuilding;

/// What needs to know where this frame's nodes are: in `PostUpdate`, and then in egui's pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterLayout;

/// The steps of `Last`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameEnd {
    /// When the program is to end, [`ClosingEvent`] is sent and [`ApplyRequests`] runs.
    Closing,
    /// Whatever changed is handed to the store.
    Saving,
    /// A [`QuitRequest`] ends the program, or raises a question.
    Quitting,
    /// In the last frame of all, background threads get a moment to finish.
    Shutdown,
}

/// The program is about to end, unless the player thinks again. Requests made in answer are still carried out and saved.
#[derive(Event, Clone, Copy, Debug)]
pub struct ClosingEvent;

/// Sets up [`Frame`] and [`ApplyRequests`].
pub(super) struct FramePlugin;

impl Plugin for FramePlugin {
    fn build(&self, app: &mut App) {
        use Frame::*;
        app.add_message::<QuitRequest>()
            .configure_sets(
                Update,
                (Clock, Poll, Input, React, Settle, Place, Animate, Present, Paint).chain(),
            )
            .configure_sets(
                ApplyRequests,
                (FollowSettings, GameMutation, ShowTable, ScreenBuilding).chain(),
            )
            .add_systems(
                Update,
                (|world: &mut World| world.run_schedule(ApplyRequests)).in_set(Settle),
            )
            .configure_sets(PostUpdate, AfterLayout.after(UiSystems::PostLayout))
            .configure_sets(
                Last,
                (
                    FrameEnd::Closing
                        .run_if(on_message::<AppExit>.or_eager(on_message::<QuitRequest>)),
                    FrameEnd::Saving,
                    FrameEnd::Quitting.run_if(on_message::<QuitRequest>),
                    FrameEnd::Shutdown.run_if(on_message::<AppExit>),
                )
                    .chain()
                    .after(ExitSystems),
            )
            .add_systems(Last, close.in_set(FrameEnd::Closing));
    }

    /// Every system takes microseconds, Bevy's too: handing them to other threads would cost more.
    fn cleanup(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}

fn close(world: &mut World) {
    world.trigger(ClosingEvent);
    world.flush();
    world.run_schedule(ApplyRequests);
}
