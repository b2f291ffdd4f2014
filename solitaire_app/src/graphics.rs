//! Which graphics adapter draws the game. One that fails is followed by the next.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderAdapterInfo,
        settings::{MemoryHints, PowerPreference, WgpuFeatures, WgpuSettings},
    },
    tasks::block_on,
};
use solitaire_engine::{
    common::failure::Failure,
    contract::{ClosingEvent, FrameEnd},
};
use wgpu::{AdapterInfo, Backends, DeviceType, Instance, InstanceDescriptor};

use crate::failure::Failures;

/// Graphics memory is taken in blocks of this size. Anything larger, such as the table, gets a
/// block of its own, which goes back to the system with it.
const MEMORY_BLOCK: u64 = 4 << 20;

#[derive(Resource, Deref)]
struct FailuresResource(Arc<Failures>);

/// The renderer's settings. If every adapter has failed, the program says so and ends.
pub fn settings(failures: &Failures) -> WgpuSettings {
    let usual = WgpuSettings {
        // Cards are no reason to wake a laptop's second graphics chip.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        // With this, Bevy would compile its 3D culling at every launch.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
        },
        ..default()
    };
    let earlier = failures.inherited();
    if earlier.failed_adapters.is_empty() {
        return usual;
    }
    let Some(adapter) = next_adapter(&earlier.failed_adapters) else {
        failures.end(&Failure::NoGraphics, &earlier.cause)
    };
    failures.note_adapter(name(&adapter));
    WgpuSettings {
        backends: Some(adapter.backend.into()),
        adapter_name: Some(adapter.name),
        ..usual
    }
}

/// Has a failure of the renderer save the game and start the program again.
pub fn watch(failures: Arc<Failures>, app: &mut App) {
    let note_start = |adapter: Res<RenderAdapterInfo>, failures: Res<FailuresResource>| {
        failures.note_adapter(name(&adapter));
    };
    let note_frame = |failures: Res<FailuresResource>, exits: MessageReader<AppExit>| {
        failures.note_frame(!exits.is_empty());
    };
    app.insert_resource(FailuresResource(failures))
        .insert_resource(RenderErrorHandler(restart))
        .add_systems(Startup, note_start)
        .add_systems(Last, note_frame.after(FrameEnd::Quitting));
}

fn restart(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    world.trigger(ClosingEvent);
    world.flush();
    let cause = format!("{:?}: {}", error.ty, error.description);
    world.resource::<FailuresResource>().graphics_failed(&cause)
}

/// A graphics chip before a software renderer, and the frugal chip first.
fn next_adapter(failed: &[String]) -> Option<AdapterInfo> {
    let instance = Instance::new(InstanceDescriptor::new_without_display_handle());
    let adapters = block_on(instance.enumerate_adapters(Backends::PRIMARY));
    let untried = adapters.iter().map(|it| it.get_info()).filter(|it| !failed.contains(&name(it)));
    untried.min_by_key(|adapter| match adapter.device_type {
        DeviceType::IntegratedGpu => 0,
        DeviceType::DiscreteGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    })
}

fn name(adapter: &AdapterInfo) -> String {
    format!("{} on {}", adapter.backend, adapter.name)
}
