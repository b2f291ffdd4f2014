//! The order in which adapters are tried, and the file of those that failed at an earlier launch.

use std::{fs, path::Path, time::Duration};

use bevy::tasks::block_on;
use wgpu::{AdapterInfo, Backends, DeviceType, Instance, InstanceDescriptor};

const FAILED_FILE: &str = "failed-graphics.txt";
/// A failure may have had a passing cause, which must not keep the game on a slow adapter for good.
const REMEMBERED_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// It includes the driver's version, so that an adapter gets another try after an update.
pub fn name(adapter: &AdapterInfo) -> String {
    let name = format!("{} on {} {}", adapter.backend, adapter.name, adapter.driver_info);
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The best adapter that has not `failed` in this launch. Those that `failed_before` it come last.
/// Otherwise a graphics chip comes before a software renderer, and the frugal chip first.
pub fn next(failed: &[String], failed_before: &[String]) -> Option<AdapterInfo> {
    // `WGPU_BACKEND` counts for nothing if this computer has no adapter for it.
    let asked_for = Backends::from_env().map(list).filter(|adapters| !adapters.is_empty());
    let adapters = asked_for.unwrap_or_else(|| list(Backends::PRIMARY));
    adapters.into_iter().filter(|adapter| !failed.contains(&name(adapter))).min_by_key(|adapter| {
        let rank = match adapter.device_type {
            DeviceType::IntegratedGpu => 0,
            DeviceType::DiscreteGpu => 1,
            DeviceType::VirtualGpu | DeviceType::Other => 2,
            DeviceType::Cpu => 3,
        };
        (failed_before.contains(&name(adapter)), rank)
    })
}

fn list(backends: Backends) -> Vec<AdapterInfo> {
    let descriptor = InstanceDescriptor::new_without_display_handle();
    let instance = Instance::new(InstanceDescriptor { backends, ..descriptor });
    block_on(instance.enumerate_adapters(backends)).iter().map(|it| it.get_info()).collect()
}

/// The names that were last given to [`remember`], unless that was long ago.
pub fn remembered(folder: &Path) -> Option<Vec<String>> {
    let path = folder.join(FAILED_FILE);
    let age = fs::metadata(&path).ok()?.modified().ok()?.elapsed().ok()?;
    let names = fs::read_to_string(path).ok().filter(|_| age < REMEMBERED_FOR)?;
    Some(names.lines().map(Into::into).collect())
}

/// Keeps the names for later launches. If that fails, they only take longer to start.
pub fn remember(folder: &Path, failed: &[String]) {
    let lines: String =
        failed.iter().filter(|name| !name.is_empty()).map(|name| format!("{name}\n")).collect();
    if !lines.is_empty() {
        fs::write(folder.join(FAILED_FILE), lines).ok();
    }
}
