//! A real AT-SPI client, on a private bus.

use crate::desktop::*;

#[test]
#[ignore = "needs Xvfb, D-Bus and AT-SPI"]
fn a_client_that_cannot_see_wins_a_deal() {
    let desktop = Desktop::new();
    let player = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/unseeing_player.py");
    // Debian's Python is the one that has the AT-SPI bindings.
    let session = ["--", "/usr/bin/python3", player, GAME, "--deal", "22"];
    let output = desktop.command("dbus-run-session").args(session).output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
    );
    assert_eq!(desktop.saved("stats.json")["games_won"], 1);
}
