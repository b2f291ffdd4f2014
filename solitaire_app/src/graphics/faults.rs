//! Noticing that the renderer has failed, upon which the game saves and the program starts again.

use std::sync::{Arc, OnceLock};

use bevy::{
    log::{
        BoxedLayer, Level,
        tracing::{Event, Subscriber, field::Field},
        tracing_subscriber::{Layer, layer::Context},
    },
    prelude::*,
    render::{
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderAdapterInfo,
    },
};
use solitaire_engine::contract::{ClosingEvent, FrameEnd, Waker};

use super::adapters;
use crate::failure::Failures;

/// All that Bevy does about a lost surface is to log this.
const LOST_SURFACE: &str = "Couldn't get swap chain texture: Lost";

#[derive(Resource, Deref)]
struct FailuresResource(Arc<Failures>);

/// Listens to the errors that the renderer logs.
#[derive(Resource, Clone)]
struct LogListener {
    waker: Waker,
    lost_surface: Arc<OnceLock<String>>,
}

/// Has `app` answer each failure of the renderer. It must be called before the log is set up.
pub fn watch(failures: Arc<Failures>, waker: Waker, app: &mut App) {
    let note_start = |adapter: Res<RenderAdapterInfo>, failures: Res<FailuresResource>| {
        failures.note_adapter(adapters::name(&adapter));
    };
    let note_frame = |failures: Res<FailuresResource>, exits: MessageReader<AppExit>| {
        failures.note_frame(!exits.is_empty());
    };
    app.insert_resource(FailuresResource(failures))
        .insert_resource(LogListener { waker, lost_surface: default() })
        .insert_resource(RenderErrorHandler(answer_error))
        .add_systems(Startup, note_start)
        .add_systems(Last, (note_frame, answer_lost_surface).chain().after(FrameEnd::Quitting));
}

/// The part of the log that [`watch`] needs.
pub fn log_layer(app: &mut App) -> Option<BoxedLayer> {
    Some(Box::new(app.world().get_resource::<LogListener>()?.clone()))
}

impl<S: Subscriber> Layer<S> for LogListener {
    fn on_event(&self, event: &Event, _: Context<S>) {
        let about = event.metadata();
        if *about.level() != Level::ERROR || !about.target().starts_with("bevy_render") {
            return;
        }
        event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
            let message = format!("{value:?}");
            if message == LOST_SURFACE {
                self.lost_surface.get_or_init(|| message);
                self.waker.wake();
            }
        });
        // Bevy calls its handler only in the next frame, which an idle game would not draw.
        if about.target() == "bevy_render::error_handler" {
            self.waker.wake();
        }
    }
}

fn answer_error(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    restart(&format!("{:?}: {}", error.ty, error.description), world)
}

fn answer_lost_surface(world: &mut World) {
    if let Some(cause) = world.resource::<LogListener>().lost_surface.get().cloned() {
        restart(&cause, world);
    }
}

/// Bevy's own recovery keeps the window, which another back end may be unable to draw in.
fn restart(cause: &str, world: &mut World) -> ! {
    world.trigger(ClosingEvent);
    world.flush();
    world.resource::<FailuresResource>().graphics_failed(cause)
}
