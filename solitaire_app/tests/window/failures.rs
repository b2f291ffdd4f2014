//! A program that cannot start or go on.

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    process::Command,
    time::{Duration, SystemTime},
};

use crate::{desktop::*, faulty_driver::FaultyDriver};

/// Runs the game to its failure, and returns the arguments that the dialog's program was given.
fn dialog(desktop: &Desktop, game: &mut Command) -> String {
    let (home, path) = (desktop.home.path(), env::var("PATH").unwrap());
    fs::write(home.join("zenity"), "#!/bin/sh\necho \"$@\" >\"$HOME/dialog\"\n").unwrap();
    fs::set_permissions(home.join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let output = game.env("PATH", format!("{}:{path}", home.display())).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    fs::read_to_string(home.join("dialog")).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_graphics_driver_a_dialog_says_what_to_install() {
    let desktop = Desktop::new();
    let mut game = desktop.command(GAME);
    let said = dialog(&desktop, game.env("VK_ICD_FILENAMES", "/no/driver.json"));
    assert!(said.contains("no graphics driver") && said.contains("mesa-vulkan-drivers"), "{said}");
    assert!(!desktop.file("crash.log").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_back_end_that_fails_is_followed_by_the_next() {
    let desktop = Desktop::new();
    let _game =
        desktop.show(desktop.command(GAME).env("WGPU_BACKEND", "dx12").args(["--deal", "1"]));
    desktop.press("6 f");
    desktop.expect("game_state.json", "moves", "6f");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_idle_game_whose_surface_or_device_is_lost_opens_again_with_no_input() {
    for fault in ["lose-surface", "lose-device"] {
        let desktop = Desktop::new();
        let driver = FaultyDriver::build(desktop.home.path());
        let mut game =
            desktop.show(desktop.command(GAME).envs(driver.variable()).args(["--deal", "1"]));
        desktop.xdotool("mousemove 900 900 sleep 4");
        driver.prepare(fault);
        desktop.xdotool("mousemove 901 900");
        game.restarts();
        desktop.wait_for_window(&game);
        desktop.press("6 f");
        desktop.expect("game_state.json", "moves", "6f");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_adapter_that_failed_is_not_tried_first_again_for_a_week() {
    let desktop = Desktop::new();
    let driver = FaultyDriver::build(desktop.home.path());
    let launch = || {
        let mut game = Running(desktop.command(GAME).envs(driver.variable()).spawn().unwrap());
        until("the cards", || desktop.shows_cards().then_some(()));
        game.signal("TERM");
        game.ends_well();
        until("the window to go", || (!desktop.shows_cards()).then_some(()));
    };
    driver.prepare("lose-device");
    launch();
    launch();
    assert_eq!(driver.times_opened(), 1);

    let list = fs::File::open(desktop.file("failed-graphics.txt")).unwrap();
    list.set_modified(SystemTime::now() - Duration::from_secs(8 * 24 * 60 * 60)).unwrap();
    launch();
    assert_eq!(driver.times_opened(), 2);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_ends_a_game_whose_driver_hangs() {
    let desktop = Desktop::new();
    let driver = FaultyDriver::build(desktop.home.path());
    let mut game =
        desktop.show(desktop.command(GAME).envs(driver.variable()).args(["--deal", "1"]));
    desktop.press("6 f");
    desktop.expect("game_state.json", "moves", "6f");
    driver.prepare("hang");
    driver.wait_for("hang");
    game.signal("TERM");
    game.ends_well();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_panic_leaves_a_log_which_the_next_launch_mentions_once() {
    let desktop = Desktop::new();
    let said = dialog(&desktop, desktop.command(GAME).env("WINIT_X11_SCALE_FACTOR", "banana"));
    assert!(said.contains(desktop.file("crash.log").to_str().unwrap()), "{said}");
    assert!(fs::read_to_string(desktop.file("crash.log")).unwrap().contains("banana"));
    assert!(desktop.file("crash.unseen").exists());
    let _game = desktop.start("");
    assert!(desktop.file("crash.log").exists() && !desktop.file("crash.unseen").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_log_of_a_stripped_game_gets_its_names_from_the_symbols() {
    let desktop = Desktop::new();
    let shell = |line: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(desktop.home.path()).env("GAME", GAME);
        shell.env("SCRIPTS", concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts"));
        let output = shell.env("LOG", desktop.file("crash.log")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    shell(r#"strip -o stripped "$GAME" && "$SCRIPTS/list-symbols" "$GAME" >symbols.gz"#);
    let mut game = desktop.command(desktop.home.path().join("stripped").to_str().unwrap());
    dialog(&desktop, game.env("WINIT_X11_SCALE_FACTOR", "banana"));

    assert!(!shell(r#"cat "$LOG""#).contains("ferrous_solitaire::play"));
    let named = shell(r#""$SCRIPTS/name-crash" "$LOG" symbols.gz"#);
    assert!(named.contains("winit::") && named.contains("ferrous_solitaire::play"), "{named}");
}
