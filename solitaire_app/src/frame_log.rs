//! `RUST_LOG=frames=trace` logs how long each frame took, before it was drawn.

use std::time::Instant;

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};
use tracing::Level;

/// A moment in the frame.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mark {
    Start,
    BeforeUpdate,
    AfterUpdate,
    End,
}

#[derive(Resource)]
struct Times([Instant; 3]);

pub fn plugin(app: &mut App) {
    if !tracing::enabled!(target: "frames", Level::TRACE) {
        return;
    }
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Mark::Start);
    order.insert_before(Update, Mark::BeforeUpdate);
    order.insert_after(Update, Mark::AfterUpdate);
    order.insert_after(Last, Mark::End);
    for mark in [Mark::Start, Mark::BeforeUpdate, Mark::AfterUpdate] {
        app.add_systems(mark, move |mut times: ResMut<Times>| {
            times.0[mark as usize] = Instant::now();
        });
    }
    app.insert_resource(Times([Instant::now(); 3])).add_systems(Mark::End, |times: Res<Times>| {
        let [start, before, after] = times.0;
        let (update, all) = ((after - before).as_micros(), start.elapsed().as_micros());
        trace!(target: "frames", "microseconds in Update and in all: {update} {all}");
    });
}
