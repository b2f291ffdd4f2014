//! The bad luck of a server and its network.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use rand::prelude::*;
use solitaire_sync::wire::route;

use super::{Medium, World};
use crate::harness::*;

pub struct Server {
    network: Network,
    host: Host,
    storage: Storage,
    backups: Vec<PathBuf>,
}

impl Server {
    pub fn start(storage: Storage) -> Self {
        let host = Host::start(&storage, OPEN);
        host.api().new_player("Ada");
        Self { network: Network::to(&host), host, backups: Vec::new(), storage }
    }
}

impl Medium for Server {
    const MISHAPS: &[fn(&mut World<Self>)] = &[
        World::cut_the_connection,
        World::cut_the_connection,
        World::kill_the_server_in_mid_push,
        World::back_up,
        World::restore,
        World::let_the_token_expire,
    ];

    fn join(&mut self, device: Device) -> Device {
        let device = device.signed_in(&self.network.url);
        self.backups = vec![self.storage.back_up()];
        device
    }
}

impl World<Server> {
    fn cut_the_connection(&mut self) {
        self.play();
        let reach = 1 << self.random.random_range(9..20);
        self.medium.network.set(Fault::CutAfter(self.random.random_range(0..reach)));
        self.devices[0].sync().ok();
        self.medium.network.set(Fault::None);
        if self.random.random() {
            self.restart();
        }
    }

    fn kill_the_server_in_mid_push(&mut self) {
        self.get_records_of_an_unknown_kind();
        let network = &self.medium.network;
        network.requests();
        self.devices[0].client.sync_now();
        wait_for(|| network.requests().into_iter().find(|path| path == route::PUSH));
        thread::sleep(Duration::from_micros(self.random.random_range(0..10_000)));
        self.restart_the_server(None);
    }

    fn back_up(&mut self) {
        self.medium.backups.push(self.medium.storage.back_up());
    }

    fn restore(&mut self) {
        let backup = self.medium.backups.choose(&mut self.random).cloned();
        self.restart_the_server(backup);
    }

    fn let_the_token_expire(&mut self) {
        self.play();
        self.replace(|device, server| device.after_days([2, 0], &server.storage));
    }

    fn restart_the_server(&mut self, from: Option<PathBuf>) {
        let server = &mut self.medium;
        server.network.lead_to(None);
        server.host.kill();
        from.inspect(|backup| server.storage.restore(backup));
        server.host = Host::start(&server.storage, OPEN);
        server.network.lead_to(Some(&server.host));
        assert!(self.devices.iter().all(|device| device.client.wait_until_idle(PATIENCE)));
    }
}
