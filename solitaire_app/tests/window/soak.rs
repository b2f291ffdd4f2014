//! A seeded monkey at the real window.
//! `FERROUS_SOAK_INPUTS` and `FERROUS_SOAK_SEED` give it a longer or another run.

use std::{collections::HashSet, fs};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::Value;
use solitaire_core::Variant;

use crate::desktop::*;

/// Without Esc or K, and with no click on the bar, it cannot reach Home and sign in somewhere.
const KEYS: &str = "d d d d d d u u r g g h v n n w w f f 1 2 3 4 5 6 7 1 2 3 4 5 6 7 8 9 0 x \
    p Tab Left Right Up Down Return";
const BELOW_THE_BAR: u32 = 110;
const SHORT_RUN: u64 = 100;

fn number(variable: &str, otherwise: u64) -> u64 {
    std::env::var(variable).map_or(otherwise, |text| text.parse().unwrap())
}

#[test]
#[ignore = "needs Xvfb"]
fn a_monkey_cannot_crash_or_jam_the_window() {
    let mut random = StdRng::seed_from_u64(number("FERROUS_SOAK_SEED", 9));
    let library: Vec<Variant> = Variant::all().filter(|game| !game.is_headliner()).collect();
    // A short run takes two games of the library, and a longer one takes them all.
    let inputs = number("FERROUS_SOAK_INPUTS", SHORT_RUN);
    let count = if inputs > SHORT_RUN { library.len() } else { 2 };
    let mut others: Vec<Variant> = library.sample(&mut random, count).copied().collect();
    let rule = others[0].house_rules().choose(&mut random).copied();
    others.push(others[0].with_house_rules(rule.as_slice()).unwrap());
    for variant in Variant::HEADLINERS.into_iter().chain(others) {
        let_the_monkey_play(variant, inputs, &mut random);
    }
}

fn let_the_monkey_play(variant: Variant, inputs: u64, random: &mut StdRng) {
    let desktop = Desktop::new();
    if let Some(description) = variant.text() {
        fs::create_dir_all(desktop.file("games")).unwrap();
        fs::write(desktop.file("games/own.toml"), description).unwrap();
    }
    let log = desktop.home.path().join("log");
    let mut game = desktop.show(
        desktop
            .command(GAME)
            .args(["--game", variant.id()])
            .stderr(fs::File::create(&log).unwrap()),
    );
    let window = desktop.xdotool("getactivewindow");
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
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
                let screen = ["s", "a", "l", "o", "F1"].choose(random).unwrap();
                let browsing =
                    [(); 4].map(|()| *["Tab", "Down", "Left", "Right"].choose(random).unwrap());
                format!("key {screen} {} {screen}", browsing.join(" "))
            }
            // A click on the shade closes the coach's verdict.
            6..9 => format!("mousemove --window {window} 2 {y} click 1"),
            9..15 => format!("{point} click 1"),
            15..19 => format!("{point} mousedown 1 mousemove_relative 150 30 mouseup 1"),
            19 => format!("{point} click {}", random.random_range(3..=5)),
            _ => format!("key {}", keys.choose(random).unwrap()),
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
    let played = if variant == Variant::default() { &stats } else { &stats[variant.id()] };
    assert_eq!(played["games_played"].as_u64().unwrap_or(0), games.len() as u64, "{variant:?}");
}
