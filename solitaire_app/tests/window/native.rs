//! What a desktop expects of its programs.

use std::{fs, process::Stdio};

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
    // Openbox can leave a request lying until the next one comes.
    until("the focus to go", || {
        desktop.xdotool(&format!("windowminimize --sync {window} sleep 1"));
        (desktop.xdotool("getactivewindow") != window).then_some(())
    });
    // In one command with the window's id, xdotool would send the keys straight to that window.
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
        [("TERM", "key F11", "full_screen"), ("HUP", maximise, "maximised")]
    {
        let desktop = Desktop::new();
        let is_wide = || desktop.xdotool("getactivewindow getwindowgeometry").contains(" 1920x");
        // Under `nohup`, the game would inherit an ignored HUP.
        let mut game = desktop.show(desktop.command("env").args(["--default-signal=HUP", GAME]));
        desktop.xdotool(input);
        desktop.expect("settings.json", setting, true);
        game.signal(signal);
        game.ends_well();

        let _again = desktop.start("");
        until("the window to be as it was", || is_wide().then_some(()));
        if setting == "full_screen" {
            desktop.press("F11");
            let size = || desktop.xdotool("getactivewindow getwindowgeometry");
            until("its size before that", || size().contains("1280x800").then_some(()));
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_c_closes_an_idle_game_and_pressing_it_again_loses_nothing() {
    for (keys, presses) in [("Shift_L", 1), ("6 f", 3)] {
        let desktop = Desktop::new();
        let mut game = desktop.show(desktop.command("env").args([
            "--default-signal=INT",
            GAME,
            "--deal",
            "1",
        ]));
        desktop.press(keys);
        desktop.xdotool("sleep 3");
        (0..presses).for_each(|_| game.signal("INT"));
        game.ends_well();
        assert_eq!(desktop.saved("game_state.json")["moves"] == "6f", presses > 1);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn under_nohup_the_game_outlasts_its_terminal() {
    let desktop = Desktop::new();
    let game =
        desktop.show(desktop.command("nohup").args([GAME, "--deal", "1"]).stdout(Stdio::null()));
    game.signal("HUP");
    desktop.xdotool("sleep 1");
    desktop.press("6 f");
    desktop.expect("game_state.json", "moves", "6f");
}

#[test]
#[ignore = "needs Xvfb"]
fn when_the_desktop_ends_first_the_game_still_ends_well() {
    let mut desktop = Desktop::new();
    let mut game = desktop.start("--deal 1");
    desktop.press("d d");
    desktop.expect("game_state.json", "moves", "+ +");
    desktop.server.0.kill().unwrap();
    game.ends_well();
    assert!(!desktop.file("crash.log").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_beside_a_taskbar_at_any_scale() {
    for scale in ["1", "1.25", "2"] {
        let desktop = Desktop::with_screen("1366x768");
        run(&desktop, "xprop", "-root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,0,1366,720");
        let game = desktop.command(GAME).env("WINIT_X11_SCALE_FACTOR", scale).spawn();
        let _game = Running(game.unwrap());
        until(&format!("the window to fit at scale {scale}"), || {
            let window = desktop.xdotool("getactivewindow");
            // With no id, xwininfo would wait for a click.
            let window = window.lines().next()?;
            let report = desktop.command("xwininfo").args(["-id", window]).output().unwrap();
            let report = String::from_utf8(report.stdout).unwrap();
            let number = |label| -> Option<i32> {
                report.split_once(label)?.1.split_whitespace().next()?.parse().ok()
            };
            let (left, top) = (number("upper-left X:")?, number("upper-left Y:")?);
            let (right, bottom) = (left + number("Width:")?, top + number("Height:")?);
            (left >= 0 && top > 0 && right <= 1366 && (600..=720).contains(&bottom)).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paste_comes_from_another_program_and_play_goes_on_while_that_hangs() {
    let desktop = Desktop::new();
    let owner = desktop.start("--deal 617");
    desktop.press("ctrl+c d");
    desktop.expect("game_state.json", "moves", "+");

    let folder = desktop.file("other");
    let _game = desktop.start(&format!("--deal 1 --data-dir {}", folder.display()));
    desktop.expect("other/game_state.json", "deal", 1);
    desktop.press("ctrl+v");
    desktop.expect("other/game_state.json", "deal", 617);

    owner.signal("STOP");
    // Each read takes 4 s to give up, so a game that waited would outlast the test's patience.
    desktop.press(&format!("{} d", "ctrl+v ".repeat(20)));
    desktop.expect("other/game_state.json", "moves", "+");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dead_key_puts_its_accent_on_the_next_letter_in_a_field() {
    let desktop = Desktop::new();
    let _game = desktop.start("");
    run(&desktop, "setxkbmap", "fr");
    desktop.press("ctrl+p");
    desktop.press("Z o dead_diaeresis e Return");
    until("the name", || (desktop.saved("players/2/player.json")["name"] == "Zoë").then_some(()));
}
