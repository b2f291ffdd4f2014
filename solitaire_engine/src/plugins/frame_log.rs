//! `RUST_LOG=frames=trace` logs how long each frame took, before it was drawn.

use std::time::{Duration, Instant};

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::ScheduleLabel,
    log::{Level, tracing::enabled},
    prelude::*,
    ui::UiSystems,
};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::contract::AfterLayout;

/// Times the game's own systems, and the whole frame. It adds nothing unless the log is on.
#[derive(Default)]
pub struct FrameLogPlugin;

impl Plugin for FrameLogPlugin {
    fn build(&self, app: &mut App) {
        if !enabled!(target: "frames", Level::TRACE) {
            return;
        }
        let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
        order.insert_before(First, Mark::Begin);
        for own in [Update.intern(), Last.intern()] {
            let at = order.labels.iter().position(|&label| label == own).unwrap_or_default();
            order.labels.splice(at..=at, [Mark::Start.intern(), own, Mark::Stop.intern()]);
        }
        order.labels.push(Mark::End.intern());

        let now = Instant::now();
        app.insert_resource(Stopwatch { begun: now, started: now, own: Duration::ZERO })
            .add_systems(Mark::Begin, |mut watch: ResMut<Stopwatch>| watch.begun = Instant::now())
            .add_systems(Mark::Start, start)
            .add_systems(Mark::Stop, stop)
            .add_systems(Mark::End, report);
        let around = || (start.before(AfterLayout), stop.after(AfterLayout));
        app.add_systems(
            PostUpdate,
            around().after(UiSystems::PostLayout).before(EguiPostUpdateSet::EndPass),
        )
        .add_systems(EguiPrimaryContextPass, around());
    }
}

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mark {
    Begin,
    Start,
    Stop,
    End,
}

#[derive(Resource)]
struct Stopwatch {
    begun: Instant,
    started: Instant,
    own: Duration,
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.started = Instant::now();
}

fn stop(mut watch: ResMut<Stopwatch>) {
    let stretch = watch.started.elapsed();
    watch.own += stretch;
}

fn report(mut watch: ResMut<Stopwatch>) {
    let (own, all) =
        (std::mem::take(&mut watch.own).as_micros(), watch.begun.elapsed().as_micros());
    trace!(target: "frames", "microseconds of our own, and in all: {own} {all}");
}
