//! The sync screens, against a real server in this process.

use std::thread;

use solitaire_core::SharedGame;
use solitaire_engine::{contract::*, kit::pasteboard::PrivateClipboard};
use solitaire_server::{Database, Registration, Server, Settings};

use crate::harness::*;

/// The address of a server that runs until the tests end.
fn server() -> (String, tempfile::TempDir) {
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

fn submit(table: &mut Table, way: &str, fields: [&str; 3]) {
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    table.press("esc");
    table.choose("Sync");
    table.choose(way);
    for text in fields {
        table.app.insert_resource(PrivateClipboard(format!("{text}\n")));
        table.press("tab ctrl-a ctrl-v");
    }
    assert!(!table.shows(fields[2]));
    table.press("enter");
}

fn sign_in(table: &mut Table, way: &str, address: &str) {
    submit(table, way, [address, "Ada", "correct horse"]);
    table.until(|table| matches!(table.get(), SyncStatusResource::LastSynced(_)));
    table.catch_up();
}

#[test]
fn games_achievements_and_preferences_arrive_and_open_screens_update() {
    let (address, _database) = server();
    let [mut desk, mut laptop] = [Table::with_deal(1), Table::with_deal(1)];
    sign_in(&mut desk, "Create account", &address);
    assert!(desk.shows("4 Jan 2027, 12:00"));
    sign_in(&mut laptop, "Sign in", &address);

    desk.record::<SyncCompleteEvent>();
    desk.press("esc esc o");
    desk.choose("Three cards");
    desk.press("esc");
    desk.win();
    desk.until(|desk| !desk.events::<SyncCompleteEvent>().is_empty());

    laptop.press("enter s");
    laptop.until(|laptop| laptop.figure("Won") == "1");
    assert_eq!(laptop.get::<SettingsResource>().rules.draw, DrawMode::Three);
    assert_eq!(laptop.get::<StatsResource>().progress, desk.get::<StatsResource>().progress);
}

#[test]
fn a_game_left_on_one_device_is_offered_on_the_other_and_the_one_it_displaces_is_no_loss() {
    let (address, _database) = server();
    let [mut desk, mut laptop] = [Table::with_deal(1), Table::with_deal(617)];
    desk.press("6 f 7 f");
    sign_in(&mut desk, "Create account", &address);
    laptop.press("d");
    sign_in(&mut laptop, "Sign in", &address);
    assert!(laptop.toasts().contains("can be continued") && laptop.moves() == "+");

    let practised = SharedGame { deal: laptop.game().deal, game: laptop.game().state.clone() };
    laptop.app.world_mut().trigger(PracticeRequestEvent(practised, 0));
    for moves in ["6f 7f", "+"] {
        laptop.app.world_mut().trigger(ScreenEvent::Open(Screen::Menu));
        laptop.frame();
        laptop.choose("Continue another game…");
        laptop.choose("Continue it here");
        assert_eq!((laptop.moves().as_str(), laptop.stats().games_played), (moves, 0));
    }
}

#[test]
fn errors_say_what_to_do_and_another_account_is_asked_about_first() {
    let (address, _database) = server();
    let mut table = Table::with_deal(1);
    table.press("d n");
    submit(&mut table, "Sign in", [&address, "Ada", "correct horse"]);
    table.until(|table| table.shows("The name or the password is wrong."));
    sign_in(&mut table, "Create account", &address);
    table.choose("Sign out");
    table.until(|table| table.shows("Create account"));

    submit(&mut table, "Create account", [&address, "Grace", "battery staple"]);
    table.until(|table| table.shows("This device last synced with Ada"));
    table.press("enter");
    table.until(|table| table.shows("Create account"));
}
