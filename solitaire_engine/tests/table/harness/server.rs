//! A real sync server in this process, and signing in to it.

use std::thread;

use solitaire_engine::{
    contract::{ScreenEvent, SyncStatusResource},
    plugins::clipboard::PrivateClipboard,
};
use solitaire_server::{Database, Registration, Server, Settings};

use super::Table;

pub const ACCOUNT: [&str; 2] = ["Ada", "correct horse"];

/// The address of a server that runs until the tests end.
pub fn server() -> (String, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let location = format!("sqlite://{}/sync.db", folder.path().display()).parse().unwrap();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let serve = async move || {
        let settings = Settings { registration: Registration::Open, ..Settings::default() };
        let server = Server::new(Database::create(&location).await.unwrap(), settings).await;
        server.unwrap().run(listener, std::future::pending()).await;
    };
    thread::spawn(move || runtime.block_on(serve()));
    (address, folder)
}

impl Table {
    /// Sends the sync form with an address, a name and a password. `way` is its button.
    pub fn submit(&mut self, way: &str, fields: [&str; 3]) {
        self.app.world_mut().trigger(ScreenEvent::CloseAll);
        self.press("esc");
        self.choose("Sync");
        self.choose(way);
        for text in fields {
            self.app.insert_resource(PrivateClipboard(format!("{text}\n")));
            self.press("tab ctrl-a ctrl-v");
        }
        assert!(!self.shows(fields[2]));
        self.press("enter");
    }

    pub fn sign_in(&mut self, way: &str, address: &str) {
        self.sign_in_as(ACCOUNT[0], way, address);
    }

    pub fn sign_in_as(&mut self, name: &str, way: &str, address: &str) {
        self.submit(way, [address, name, ACCOUNT[1]]);
        self.until(|table| {
            let status = table.get::<SyncStatusResource>();
            status.signed_in && status.last_success.is_some() && status.busy.is_none()
        });
        self.catch_up();
    }
}
