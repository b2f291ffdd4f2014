//! A device whose disk is full. It runs in a process of its own, which the system restricts.

use std::env;
use std::process::{self, Command};

use solitaire_data::Update;

use crate::harness::*;

const SERVER: &str = "FERROUS_TEST_SERVER_OF_FULL_DEVICE";

#[test]
fn games_go_up_and_come_down_while_the_disk_is_full() {
    if let Ok(url) = env::var(SERVER) {
        return play_on_a_full_disk(&url);
    }
    let host = Host::start(&Storage::sqlite(), OPEN);
    let mut desk = Device::registered(&host.url());
    let mut test = Command::new("sh");
    test.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#]).arg(env::current_exe().unwrap());
    test.args(["full_device::games_go_up_and_come_down_while_the_disk_is_full", "--exact"]);
    let report = String::from_utf8(test.env(SERVER, host.url()).output().unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
    desk.sync().unwrap();
    assert_eq!(desk.games(), 5);
}

fn play_on_a_full_disk(url: &str) {
    let [laptop, tablet] = [(); 2].map(|()| Device::new().signed_in(url));
    tablet.lose(2);
    tablet.sync().unwrap();
    limit_files_to("10");
    laptop.lose(3);
    assert_eq!(laptop.sync(), Ok((2, 3)));
    assert!(!laptop.store.flush(PATIENCE));
    let shows_all =
        |update: &Update| matches!(update, Update::Summary(all) if all.stats().games_played == 5);
    assert!(laptop.store.poll().iter().any(shows_all));

    // The games that it could not save come back from the server.
    let mut laptop = laptop.restart(|| limit_files_to("unlimited"));
    laptop.outcome().unwrap();
    assert_eq!(laptop.games(), 5);
}

fn limit_files_to(bytes: &str) {
    let arguments = [format!("--pid={}", process::id()), format!("--fsize={bytes}:")];
    assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
}
