//! Servers, devices and the network between them, all on loopback and in temporary folders.

mod api;
mod description;
mod device;
mod host;
mod network;
mod storage;

use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

pub use api::{Api, Reply, Session, record};
pub use description::described_routes;
pub use device::{Device, game_in_progress};
pub use host::{Host, OPEN, program};
pub use network::{Fault, Network, http_reply};
pub use storage::{Storage, fixture, on_each_database};
use tokio::runtime::Runtime;

pub const PASSWORD: &str = "correct horse";

/// Reached only when something hangs.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
    RUNTIME.block_on(work)
}

#[track_caller]
pub fn wait_for<T>(mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(2));
    }
}
