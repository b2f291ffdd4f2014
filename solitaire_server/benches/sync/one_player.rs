//! The game's own client, with a short history and a very long one.

use std::time::{Duration, Instant};
use std::{fs, process};

use crate::harness::{Device, Host, Network, OPEN, PASSWORD, PATIENCE, Storage};
use crate::{Games, cpu_time, percentile};

const GAME_COUNTS: [u64; 2] = [100, 100_000];
const IDLE_SYNCS: usize = 200;

pub fn measure_server(storage: &Storage, games: &Games) {
    let host = Host::start(storage, OPEN);
    let network = Network::to(&host);
    for count in GAME_COUNTS {
        let name = format!("Player of {count}");
        host.api().new_player(&name);
        let processes = [process::id(), host.process.id()];
        let join = |device: &Device| device.client.sign_in(&network.url, &name, PASSWORD);
        let receiver = measure_first_syncs(games, count, &processes, join);
        network.requests();
        measure_idle_syncs(&receiver, count, &processes);
        println!("    {} requests in {IDLE_SYNCS} syncs", network.requests().len());
    }
}

pub fn measure_folder(games: &Games) {
    for count in GAME_COUNTS {
        let (folder, processes) = (tempfile::tempdir().unwrap(), [process::id()]);
        let join = |device: &Device| device.client.join_folder(folder.path());
        let receiver = measure_first_syncs(games, count, &processes, join);
        measure_idle_syncs(&receiver, count, &processes);
        println!("    {} files", fs::read_dir(folder.path()).unwrap().count());
    }
}

/// Returns the device that received the games.
fn measure_first_syncs(
    games: &Games,
    count: u64,
    processes: &[u32],
    join: impl Fn(&Device),
) -> Device {
    let first_sync = |device: &Device, direction| {
        let (start, before) = (Instant::now(), total_cpu_time(processes));
        join(device);
        device.outcome().unwrap();
        let (took, cpu) = (start.elapsed(), total_cpu_time(processes) - before);
        println!("  {count} games {direction}: {took:.2?}, CPU {cpu:.2?}");
    };
    let (sender, mut receiver) = (Device::new(), Device::new());
    sender.store.history().append((0..count).map(|_| games.another()).collect()).unwrap();
    assert!(sender.store.flush(PATIENCE));
    first_sync(&sender, "up");
    first_sync(&receiver, "down");
    assert_eq!(receiver.games(), count);
    receiver
}

fn measure_idle_syncs(device: &Device, count: u64, processes: &[u32]) {
    let before = total_cpu_time(processes);
    let mut times = [(); IDLE_SYNCS].map(|()| {
        let start = Instant::now();
        assert_eq!(device.sync(), Ok((0, 0)));
        start.elapsed()
    });
    let each = (total_cpu_time(processes) - before) / IDLE_SYNCS as u32;
    let median = percentile(&mut times, 50);
    println!("  {count} games, nothing new: median {median:.2?}, CPU {each:.2?}");
}

fn total_cpu_time(processes: &[u32]) -> Duration {
    processes.iter().copied().map(cpu_time).sum()
}
