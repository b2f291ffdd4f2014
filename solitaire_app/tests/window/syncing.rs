//! Two real windows, with a real server or a shared folder.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
};

use crate::desktop::*;

/// From the table, by keys alone.
fn sign_in(desktop: &Desktop, address: &str, create: bool) {
    // Backwards on Home: past Klondike's options and the bar, then Quit and Help.
    desktop.press(&format!("Escape {} Return", "Up ".repeat(9)));
    if create {
        desktop.press("shift+Tab Right Tab");
    }
    for (text, next) in [(address, "Tab"), ("Ada", "Tab"), ("correct-horse", "Return")] {
        desktop.xdotool(&format!("type {text}"));
        desktop.press(next);
    }
    until("the sign-in", || desktop.saved("sync-tokens.json").as_object().map(drop));
}

#[test]
#[ignore = "needs Xvfb, and the server to be built"]
fn games_played_in_two_windows_count_in_both() {
    let [first, second] = [Desktop::new(), Desktop::new()];
    let program = Path::new(GAME).with_file_name("ferrous-solitaire-server");
    let mut server = isolated(program.to_str().unwrap(), first.home.path());
    server.current_dir(first.home.path()).args([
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
    desk.press("6 f");
    laptop.expect("game_state.json", "moves", "6f");
    laptop.press("7 f Escape");
    desk.expect("game_state.json", "moves", "6f 7f");
}
