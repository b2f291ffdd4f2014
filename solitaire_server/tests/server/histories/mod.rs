//! Three devices, living through seeded runs of bad luck, must end up the same and lose nothing.
//! The same histories run against a server and against a shared folder.

mod folder;
mod server;

use std::env;

use rand::prelude::*;
use solitaire_data::sync::SyncError;
use solitaire_sync::Record;

use crate::harness::*;

/// `FERROUS_TEST_HISTORIES` asks for more.
const HISTORIES: u64 = 2;
/// Each history has every step this many times over, in its own order.
const ROUNDS: usize = 3;

/// What the devices sync through, and its own kinds of bad luck.
trait Medium: Sized + 'static {
    const MISHAPS: &[fn(&mut World<Self>)];

    /// The device, set up to sync and synced.
    fn join(&mut self, device: Device) -> Device;

    /// Lets all that is on its way arrive.
    fn deliver(&mut self) {}
}

struct World<M> {
    random: StdRng,
    /// The first is the one that the step happens to.
    devices: Vec<Device>,
    /// Devices that were replaced by a copy of another. They come back at the end.
    shelved: Vec<Device>,
    medium: M,
    games: u64,
    unknown: Vec<Record>,
}

fn seeds() -> impl Iterator<Item = u64> {
    let count =
        env::var("FERROUS_TEST_HISTORIES").map_or(HISTORIES, |count| count.parse().unwrap());
    (0..count).inspect(|seed| println!("Seed {seed}"))
}

/// A sync may end by saying that files have yet to arrive.
#[track_caller]
pub fn assert_works<T>(outcome: Result<T, SyncError>) {
    if let Err(error) = outcome {
        use SyncError::{FolderFileUnread, FolderLacksGames};
        assert!(matches!(error, FolderFileUnread(_) | FolderLacksGames(_)), "{error}");
    }
}

#[test]
fn three_devices_converge_through_a_server_whatever_goes_wrong() {
    for seed in seeds() {
        on_each_database(|storage| World::new(server::Server::start(storage), seed).live());
    }
}

#[test]
fn three_devices_converge_through_a_folder_whatever_goes_wrong() {
    seeds().for_each(|seed| World::new(folder::Copies::default(), seed).live());
}

impl<M: Medium> World<M> {
    const STEPS: [fn(&mut Self); 8] = [
        Self::play,
        Self::change_a_setting,
        Self::get_records_of_an_unknown_kind,
        Self::sync,
        Self::sync_after_each_game,
        Self::sync_all_at_once,
        Self::restart,
        Self::copy_a_data_folder,
    ];

    fn new(mut medium: M, seed: u64) -> Self {
        let devices = [2026, 2027, 2028].map(|year| medium.join(Device::in_year(year))).into();
        let random = StdRng::seed_from_u64(seed);
        Self { random, devices, shelved: vec![], medium, games: 0, unknown: vec![] }
    }

    fn live(mut self) {
        let mut steps = [&Self::STEPS, M::MISHAPS].concat().repeat(ROUNDS);
        steps.shuffle(&mut self.random);
        for step in steps {
            self.devices.shuffle(&mut self.random);
            step(&mut self);
        }
        self.assert_convergence();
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

    /// Large enough for a sync with a server to take several pages.
    fn get_records_of_an_unknown_kind(&mut self) {
        let records: Vec<_> = (0..8).map(|n| record(self.unknown.len() + n, 40_000)).collect();
        self.unknown.extend(records.clone());
        self.devices[0].store.history().append(records).unwrap();
    }

    fn sync(&mut self) {
        self.play();
        assert_works(self.devices[0].sync());
    }

    /// Often enough for a shared folder to be compacted.
    fn sync_after_each_game(&mut self) {
        (0..12).for_each(|_| self.sync());
    }

    fn sync_all_at_once(&mut self) {
        for _ in 0..3 {
            self.devices.rotate_left(1);
            self.play();
        }
        self.devices.iter().for_each(|device| device.client.sync_now());
        self.devices.iter().for_each(|device| assert_works(device.outcome()));
    }

    fn restart(&mut self) {
        self.replace(|device, _| device.restart(|| ()));
    }

    fn copy_a_data_folder(&mut self) {
        self.play();
        let copy = self.devices[0].copy();
        assert_works(copy.outcome());
        self.shelved.push(std::mem::replace(&mut self.devices[1], copy));
    }

    fn replace(&mut self, restart: impl FnOnce(Device, &M) -> Device) {
        let device = restart(self.devices.remove(0), &self.medium);
        assert_works(device.outcome());
        self.devices.push(device);
    }

    fn assert_convergence(mut self) {
        self.devices.append(&mut self.shelved);
        self.devices.push(self.medium.join(Device::new()));
        // One round to send, one to receive, and one for achievements that the sum has earned.
        for device in self.devices.iter().cycle().take(3 * self.devices.len()) {
            self.medium.deliver();
            assert_works(device.sync());
        }
        let mut newcomer = self.devices.pop().unwrap();
        let (records, summary) = (newcomer.records(), newcomer.summary());
        assert_eq!(summary.stats().games_played, self.games);
        assert!(self.unknown.iter().all(|record| records.contains(record)));
        for device in &mut self.devices {
            device.sync().unwrap();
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
