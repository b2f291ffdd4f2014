//! A seeded monkey at the real window.
//! `FERROUS_SOAK_INPUTS` and `FERROUS_SOAK_SEED` give it a longer or another run.

use std::{collections::HashSet, fs};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::Value;

use crate::desktop::*;

/// Without Esc or K, and with no click on the bar, it cannot reach Home and sign in somewhere.
const KEYS: &str = "d d d d d d u u r g g h v n n w w f f 1 2 3 4 5 6 7 1 2 3 4 5 6 7 8 9 0 x \
    p Tab Left Right Up Down Return";
const BELOW_THE_BAR: u32 = 110;

fn number(variable: &str, otherwise: u64) -> u64 {
    std::env::var(variable).map_or(otherwise, |text| text.parse().unwrap())
}

#[test]
#[ignore = "needs Xvfb"]
fn a_monkey_cannot_crash_or_jam_the_window() {
    for variant in ["klondike", "freecell", "spider"] {
        let_the_monkey_play(variant);
    }
}

fn let_the_monkey_play(variant: &str) {
    let desktop = Desktop::new();
    let log = desktop.home.path().join("log");
    let mut game = desktop.show(
        desktop.command(GAME).args(["--game", variant]).stderr(fs::File::create(&log).unwrap()),
    );
    let window = desktop.xdotool("getactivewindow");
    let mut random = StdRng::seed_from_u64(number("FERROUS_SOAK_SEED", 9));
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let inputs = number("FERROUS_SOAK_INPUTS", 200);
    for input in 1..=inputs {
        let (x, y) = (random.random_range(0..800), random.random_range(BELOW_THE_BAR..600));
        let point = format!("mousemove --window {window} {x} {y}");
        desktop.xdotool(&match random.random_range(0..40) {
            0..2 => format!(
                "windowsize {window} {} {}",
                random.random_range(800..1300),
                random.random_range(600..850)
            ),
            2 => format!("windowminimize --sync {window} windowactivate --sync {window}"),
            // A screen's own key closes it again.
            3..6 => {
                let screen = ["s", "a", "l", "o", "F1"].choose(&mut random).unwrap();
                let browsing = [(); 4]
                    .map(|()| *["Tab", "Down", "Left", "Right"].choose(&mut random).unwrap());
                format!("key {screen} {} {screen}", browsing.join(" "))
            }
            // A click on the shade closes the coach's verdict.
            6..9 => format!("mousemove --window {window} 2 {y} click 1"),
            9..15 => format!("{point} click 1"),
            15..19 => format!("{point} mousedown 1 mousemove_relative 150 30 mouseup 1"),
            19 => format!("{point} click {}", random.random_range(3..=5)),
            _ => format!("key {}", keys.choose(&mut random).unwrap()),
        });
        assert!(game.0.try_wait().unwrap().is_none(), "the game ended at input {input}");
    }
    // As the window's own button would, since the monkey may have changed the keys.
    desktop.press("alt+F4");
    assert!(until("the game to quit", || game.0.try_wait().unwrap()).success());
    let log = fs::read_to_string(log).unwrap();
    assert!(!log.contains("panicked"), "{log}");

    let history = fs::read_to_string(desktop.file("history.jsonl")).unwrap_or_default();
    let records = history.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let bodies: Vec<Value> = records.map(|mut record| record["body"].take()).collect();
    let reset = bodies.iter().filter(|body| body["kind"] == "reset").count() as u64;
    let saved = desktop.saved("game_state.json");
    let in_play: Vec<&Value> = saved["kept"]
        .as_array()
        .unwrap()
        .iter()
        .chain([&saved])
        .map(|game| &game["game"])
        .collect();
    let counted = bodies.iter().filter(|body| {
        body["reset"]["counter"].as_u64().unwrap_or(0) == reset
            && (body["outcome"] == "won"
                || body["outcome"] == "lost" && !in_play.contains(&&body["game"]))
    });
    let games: HashSet<&Value> = counted.map(|body| &body["game"]).collect();
    println!("{inputs} inputs, {} games", games.len());
    let stats = desktop.saved("stats.json");
    let played = [&stats, &stats["freecell"], &stats["spider"]]
        .map(|it| it["games_played"].as_u64().unwrap_or(0));
    assert_eq!(played.iter().sum::<u64>(), games.len() as u64);
}
