//! The game's own client, with a short history and a very long one.

use std::process;
use std::time::{Duration, Instant};

use crate::harness::{Device, Host, Network, OPEN, PASSWORD, PATIENCE, Storage};
use crate::{Games, cpu_time, percentile};

const IDLE_SYNCS: usize = 200;

pub fn measure(storage: &Storage, games: &Games) {
    let host = Host::start(storage, OPEN);
    let network = Network::to(&host);
    for count in [100, 100_000] {
        let name = format!("Player of {count}");
        host.api().new_player(&name);
        let cpu = || [process::id(), host.process.id()].map(cpu_time);
        let first_sync = |device: &Device, direction| {
            let (start, before) = (Instant::now(), cpu());
            device.client.sign_in(&network.url, &name, PASSWORD);
            device.outcome().unwrap();
            let (took, client, server) =
                (start.elapsed(), cpu()[0] - before[0], cpu()[1] - before[1]);
            println!(
                "  {count} games {direction}: {took:.2?} (CPU: client {client:.2?}, server {server:.2?})"
            );
        };
        let (sender, mut receiver) = (Device::new(), Device::new());
        sender.store.history().append((0..count).map(|_| games.another()).collect()).unwrap();
        assert!(sender.store.flush(PATIENCE));
        first_sync(&sender, "up");
        first_sync(&receiver, "down");
        assert_eq!(receiver.games(), count);

        network.requests();
        let before: Duration = cpu().iter().sum();
        let mut times = [(); IDLE_SYNCS].map(|()| {
            let start = Instant::now();
            assert_eq!(receiver.sync(), Ok((0, 0)));
            start.elapsed()
        });
        let each = (cpu().iter().sum::<Duration>() - before) / IDLE_SYNCS as u32;
        let (requests, median) = (network.requests().len(), percentile(&mut times, 50));
        println!(
            "  {count} games, nothing new: {requests} requests in {IDLE_SYNCS} syncs, median {median:.2?}, CPU {each:.2?}"
        );
    }
}
