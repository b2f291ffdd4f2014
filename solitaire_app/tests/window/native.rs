//! What a desktop expects of its programs.

use std::{fs, process::Command};

use crate::desktop::*;

fn run(desktop: &Desktop, program: &str, arguments: &str) {
    let status = desktop.command(program).args(arguments.split(' ')).status().unwrap();
    assert!(status.success(), "{program}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_that_was_down_before_the_focus_came_does_nothing() {
    let desktop = Desktop::new();
    let _game = desktop.start("--deal 1");
    desktop.press("6 f");
    desktop.expect("game_state.json", "moves", "6f");
    let window = desktop.xdotool("getactivewindow");
    // In one command with the window's id, xdotool would send the keys straight to that window.
    desktop.xdotool(&format!("windowminimize --sync {window} sleep 1"));
    desktop.xdotool("keydown n sleep 1");
    desktop.xdotool(&format!("windowactivate --sync {window} sleep 2"));
    desktop.xdotool("keyup n key d");
    desktop.expect("game_state.json", "moves", "6f +");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sticky_ctrl_counts_for_the_next_key_alone() {
    let desktop = Desktop::new();
    let _game = desktop.start("--deal 1");
    run(&desktop, "xkbset", "sticky -twokey -latchlock");
    desktop.press("d d Control_L z 6 f");
    desktop.expect("game_state.json", "moves", "+ 6f");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_desktop_that_gives_no_dpi_gets_a_normal_window() {
    let desktop = Desktop::new();
    let resources = desktop.home.path().join("resources");
    fs::write(&resources, "Xft.dpi: 0\n").unwrap();
    run(&desktop, "xrdb", &format!("-nocpp {}", resources.display()));
    let _game = desktop.show(desktop.command(GAME).env_remove("WINIT_X11_SCALE_FACTOR"));
    assert!(desktop.xdotool("getactivewindow getwindowgeometry").contains("1280x800"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_closes_the_game_as_usual_and_its_window_comes_back_as_it_was() {
    let maximise = "getactivewindow mousemove --window %1 400 0 mousemove_relative -- 0 -10 click --repeat 2 1";
    for (signal, input, setting) in
        [("-TERM", "key F11", "full_screen"), ("-HUP", maximise, "maximised")]
    {
        let desktop = Desktop::new();
        let is_wide = || desktop.xdotool("getactivewindow getwindowgeometry").contains(" 1920x");
        let mut game = desktop.start("");
        desktop.xdotool(input);
        desktop.expect("settings.json", setting, true);
        Command::new("kill").args([signal, &game.0.id().to_string()]).status().unwrap();
        assert!(game.0.wait().unwrap().success());

        let _again = desktop.start("");
        until("the window to be as it was", || is_wide().then_some(()));
    }
}
