//! Which graphics adapter draws the game. One that fails is followed by the next.

mod adapters;
mod faults;
mod pipeline;

use std::path::Path;

use bevy::{
    prelude::*,
    render::settings::{MemoryHints, PowerPreference, WgpuFeatures, WgpuSettings},
};
use solitaire_engine::common::failure::Failure;

pub use self::{
    faults::{log_layer, watch},
    pipeline::Pipeline2dPlugin,
};
use crate::failure::Failures;

/// Graphics memory is taken in blocks of this size. Anything larger, such as the table, gets a
/// block of its own, which goes back to the system with it.
const MEMORY_BLOCK: u64 = 4 << 20;

/// The renderer's settings. If every adapter has failed, the program says so and ends.
pub fn settings(failures: &Failures, folder: Option<&Path>) -> WgpuSettings {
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
    let failed_before = folder.and_then(adapters::remembered).unwrap_or_default();
    if earlier.failed_adapters.is_empty() && failed_before.is_empty() {
        return usual;
    }
    let Some(adapter) = adapters::next(&earlier.failed_adapters, &failed_before) else {
        failures.end(&Failure::NoGraphics, &earlier.cause)
    };
    folder.inspect(|folder| adapters::remember(folder, &earlier.failed_adapters));
    failures.note_adapter(adapters::name(&adapter));
    WgpuSettings {
        backends: Some(adapter.backend.into()),
        adapter_name: Some(adapter.name),
        ..usual
    }
}
