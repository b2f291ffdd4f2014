//! What any plugin may need from outside: the time of day, threads, and a way to ask for a frame.

use bevy::prelude::*;
use chrono::{DateTime, FixedOffset, NaiveDate, TimeZone};
use solitaire_data::{Clock, Threads};

use super::{Frame, FrameEnd, LastSteps, Waker, frame};

/// The time of day. It counts as changed when the date has.
#[derive(Resource, Clone)]
pub struct ClockResource(pub Clock);

impl ClockResource {
    /// The time now, with the player's offset from UTC.
    pub fn now(&self) -> DateTime<FixedOffset> {
        (self.0)()
    }

    /// `time`, with the offset from UTC that the player has now.
    pub fn local(&self, time: DateTime<impl TimeZone>) -> DateTime<FixedOffset> {
        time.with_timezone(self.now().offset())
    }

    /// The player's date.
    pub fn today(&self) -> NaiveDate {
        self.now().date_naive()
    }
}

/// Starts background threads, so that the player is told of any that stops.
#[derive(Resource, Clone, Deref)]
pub struct ThreadsResource(pub Threads);

/// Publishes these services, and sets up the order of a frame.
pub struct ContractPlugin {
    /// For [`ClockResource`].
    pub clock: Clock,
    /// For [`ThreadsResource`].
    pub threads: Threads,
    /// The waker that the store's threads already have.
    pub waker: Waker,
    /// The steps that the program can also take by itself.
    pub last_steps: LastSteps,
}

impl Plugin for ContractPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(ClockResource(self.clock.clone()))
            .insert_resource(ThreadsResource(self.threads.clone()))
            .insert_resource(self.waker.clone())
            .insert_resource(self.last_steps.clone())
            .add_plugins(frame::FramePlugin)
            .add_systems(Update, follow_the_date.in_set(Frame::Clock))
            .add_systems(Last, (|steps: Res<LastSteps>| steps.take()).in_set(FrameEnd::Shutdown));
    }
}

fn follow_the_date(mut wall_clock: ResMut<ClockResource>, mut known: Local<NaiveDate>) {
    if std::mem::replace(&mut *known, wall_clock.today()) != *known {
        wall_clock.set_changed();
    }
}
