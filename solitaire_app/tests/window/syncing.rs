//! Two real windows, with a real server or a shared folder.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
};

use crate::desktop::*;

/// From the table, by keys alone.
fn sign_in(desktop: &Desktop, address: &str, create: bool) {
    // Backwards on Home: past Klondike's options, then Quit and Help.
    desktop.press("Escape Up Up Left Left Return");
    if create {
        desktop.press("shift+Tab Right Tab");
    }
    for (text, next) in [(address, "Tab"), ("Ada", "Tab"), ("correct-horse", "Return")] {
        desktop.xdotool(&format!("type {text}"));
        desktop.press(next);
    }
    until("the sign-in", || desktop.saved("sync-tokens.json").as_object().map(drop));
}

/// A server with a database in the home of `desktop`, and its address.
fn serve(desktop: &Desktop) -> (Running, String) {
    let program = Path::new(GAME).with_file_name("ferrous-solitaire-server");
    let mut server = isolated(program.to_str().unwrap(), desktop.home.path());
    server.current_dir(desktop.home.path()).args([
        "serve",
        "--listen",
        "127.0.0.1:0",
        "--registration",
        "open",
    ]);
    let mut server = Running(server.stderr(Stdio::piped()).spawn().unwrap());
    let mut log = BufReader::new(server.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let port = log.find_map(|line| {
        Some(
            line.split_once("127.0.0.1:")?
                .1
                .chars()
                .take_while(char::is_ascii_digit)
                .collect::<String>(),
        )
    });
    let address = format!("http://127.0.0.1:{}", port.unwrap());
    std::thread::spawn(move || log.for_each(drop));
    (server, address)
}

/// Plays deal 1 on each window in turn, and then gives it up.
fn play_in_turn(desk: &Desktop, laptop: &Desktop, come_to: impl Fn(&Desktop, &str)) {
    desk.press("6 f");
    come_to(laptop, "6f");
    laptop.press("7 f");
    come_to(desk, "6f 7f");
    desk.press("n");
    come_to(laptop, "");
    for desktop in [desk, laptop] {
        desktop.expect("stats.json", "games_played", 1);
        let history = std::fs::read_to_string(desktop.file("history.jsonl")).unwrap();
        assert_eq!(history.matches(r#""moves""#).count(), 1);
    }
}

#[test]
#[ignore = "needs Xvfb, and the server to be built"]
fn games_played_in_two_windows_count_in_both() {
    let [first, second] = [Desktop::new(), Desktop::new()];
    let (_server, address) = serve(&first);
    let mut game = first.start("");
    first.press("d n d n d n");
    sign_in(&first, &address, true);
    until("the first sync", || first.saved("sync.json")["last_success"].as_str().map(drop));

    let _other = second.start("");
    sign_in(&second, &address, false);
    second.press("Escape Escape d n d n");
    second.expect("stats.json", "games_played", 5);

    first.press("ctrl+q");
    game.ends_well();
    let _again = first.start("");
    first.expect("stats.json", "games_played", 5);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_follows_the_player_between_two_open_windows_through_a_folder() {
    let ([desk, laptop], shared) = ([Desktop::new(), Desktop::new()], tempfile::tempdir().unwrap());
    let sync = format!("--sync-folder {}", shared.path().display());
    let _games = [desk.start(&format!("--deal 1 {sync}")), laptop.start(&sync)];
    play_in_turn(&desk, &laptop, |desktop, moves| {
        desktop.expect("game_state.json", "moves", moves)
    });
}

#[test]
#[ignore = "needs Xvfb, and the server to be built"]
fn a_game_follows_the_player_between_two_open_windows_through_a_server() {
    let [desk, laptop] = [Desktop::new(), Desktop::new()];
    let (_server, address) = serve(&desk);
    let _games = [desk.start("--deal 1"), laptop.start("")];
    for (desktop, create) in [(&desk, true), (&laptop, false)] {
        sign_in(desktop, &address, create);
        until("the first sync", || desktop.saved("sync.json")["last_success"].as_str().map(drop));
        desktop.press("Escape Escape");
    }
    play_in_turn(&desk, &laptop, |desktop, moves| {
        let window = desktop.xdotool("getactivewindow");
        // A window fetches what is new when it gets the focus.
        until(&format!("the moves to be {moves:?}"), || {
            desktop.xdotool(&format!("windowminimize --sync {window}"));
            desktop.xdotool(&format!("windowactivate --sync {window}"));
            std::thread::sleep(std::time::Duration::from_secs(1));
            (desktop.saved("game_state.json")["moves"] == moves).then_some(())
        });
    });
}
