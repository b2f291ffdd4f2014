//! Three devices, living through seeded runs of bad luck, must end up the same and lose nothing.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, thread};

use rand::prelude::*;
use solitaire_sync::Record;
use solitaire_sync::wire::route;

use crate::harness::*;

/// `FERROUS_TEST_HISTORIES` asks for more.
const HISTORIES: u64 = 2;

/// Each history has all of these, this many times over, in its own order.
const ROUNDS: usize = 3;
const STEPS: [fn(&mut World); 12] = [
    World::play,
    World::change_a_setting,
    World::get_records_of_an_unknown_kind,
    World::sync,
    World::sync_all_at_once,
    World::cut_the_connection,
    World::cut_the_connection,
    World::kill_the_server_in_mid_push,
    World::back_up,
    World::restore,
    World::copy_a_folder,
    World::let_the_token_expire,
];

struct World {
    random: StdRng,
    /// The first is the one that the step happens to.
    devices: Vec<Device>,
    /// Devices that were replaced by a copy of another. They come back at the end.
    shelved: Vec<Device>,
    network: Network,
    host: Host,
    storage: Storage,
    backups: Vec<PathBuf>,
    games: u64,
    unknown: Vec<Record>,
}

#[test]
fn three_devices_converge_whatever_goes_wrong() {
    let histories =
        env::var("FERROUS_TEST_HISTORIES").map_or(HISTORIES, |count| count.parse().unwrap());
    for seed in 0..histories {
        println!("Seed {seed}");
        on_each_database(|storage| {
            let mut world = World::new(storage, seed);
            let mut steps = STEPS.repeat(ROUNDS);
            steps.shuffle(&mut world.random);
            for step in steps {
                world.devices.shuffle(&mut world.random);
                step(&mut world);
            }
            world.assert_convergence();
        });
    }
}

impl World {
    fn new(storage: Storage, seed: u64) -> Self {
        let host = Host::start(&storage, OPEN);
        let network = Network::to(&host);
        host.api().new_player("Ada");
        let devices =
            [2026, 2027, 2028].map(|year| Device::in_year(year).signed_in(&network.url)).into();
        let (random, backups) = (StdRng::seed_from_u64(seed), vec![storage.back_up()]);
        Self {
            random,
            devices,
            shelved: vec![],
            network,
            host,
            storage,
            backups,
            games: 0,
            unknown: vec![],
        }
    }

    fn play(&mut self) {
        let losses = self.random.random_range(0..3);
        self.devices[0].lose(losses);
        self.devices[0].win();
        self.games += losses as u64 + 1;
    }

    fn change_a_setting(&mut self) {
        let device = &mut self.devices[0];
        device.summary();
        device.settings.show_clock ^= true;
        device.store.save_settings(&device.settings);
    }

    /// Large enough for a sync to take several pages.
    fn get_records_of_an_unknown_kind(&mut self) {
        let records: Vec<_> = (0..8).map(|n| record(self.unknown.len() + n, 40_000)).collect();
        self.unknown.extend(records.clone());
        self.devices[0].store.history().append(records).unwrap();
    }

    fn sync(&mut self) {
        self.play();
        self.devices[0].sync().unwrap();
    }

    fn sync_all_at_once(&mut self) {
        for _ in 0..3 {
            self.devices.rotate_left(1);
            self.play();
        }
        self.devices.iter().for_each(|device| device.client.sync_now());
        self.devices.iter().for_each(|device| drop(device.outcome().unwrap()));
    }

    fn cut_the_connection(&mut self) {
        self.play();
        let reach = 1 << self.random.random_range(9..20);
        self.network.set(Fault::CutAfter(self.random.random_range(0..reach)));
        self.devices[0].sync().ok();
        self.network.set(Fault::None);
        if self.random.random() {
            self.replace(|device, _| device.restart(|| ()));
        }
    }

    fn kill_the_server_in_mid_push(&mut self) {
        self.get_records_of_an_unknown_kind();
        self.network.requests();
        self.devices[0].client.sync_now();
        wait_for(|| self.network.requests().into_iter().find(|path| path == route::PUSH));
        thread::sleep(Duration::from_micros(self.random.random_range(0..10_000)));
        self.restart_the_server(None);
    }

    fn back_up(&mut self) {
        self.backups.push(self.storage.back_up());
    }

    fn restore(&mut self) {
        let backup = self.backups.choose(&mut self.random).cloned();
        self.restart_the_server(backup);
    }

    fn copy_a_folder(&mut self) {
        self.play();
        let copy = self.devices[0].copy();
        copy.outcome().unwrap();
        self.shelved.push(std::mem::replace(&mut self.devices[1], copy));
    }

    fn let_the_token_expire(&mut self) {
        self.play();
        self.replace(|device, storage| device.after_days([2, 0], storage));
    }

    fn replace(&mut self, restart: impl FnOnce(Device, &Storage) -> Device) {
        let device = restart(self.devices.remove(0), &self.storage);
        device.outcome().unwrap();
        self.devices.push(device);
    }

    fn restart_the_server(&mut self, from: Option<PathBuf>) {
        self.network.lead_to(None);
        self.host.kill();
        from.inspect(|backup| self.storage.restore(backup));
        self.host = Host::start(&self.storage, OPEN);
        self.network.lead_to(Some(&self.host));
        assert!(self.devices.iter().all(|device| device.client.wait_until_idle(PATIENCE)));
    }

    fn assert_convergence(mut self) {
        self.devices.append(&mut self.shelved);
        self.devices.push(Device::new().signed_in(&self.network.url));
        // One round to send, one to receive, and one for achievements that the sum has earned.
        for device in self.devices.iter().cycle().take(3 * self.devices.len()) {
            device.sync().unwrap();
        }
        let mut newcomer = self.devices.pop().unwrap();
        let (records, summary) = (newcomer.records(), newcomer.summary());
        assert_eq!(summary.stats().games_played, self.games);
        assert!(self.unknown.iter().all(|record| records.contains(record)));
        for device in &mut self.devices {
            assert!(device.records() == records);
            let theirs = device.summary();
            assert_eq!(
                (theirs.stats(), theirs.progress.xp),
                (summary.stats(), summary.progress.xp)
            );
            assert_eq!(device.settings, newcomer.settings);
        }
    }
}
