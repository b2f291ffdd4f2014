//! Whole games in a real window.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    Board, GameState, Move, PileType, Rules,
    solver::{Limits, Verdict, solve_short},
    write_moves,
};
use solitaire_engine::{
    contract::Run,
    kit::{layout::compute_layout, placement::Placement},
};

use crate::desktop::*;

#[test]
#[ignore = "needs Xvfb"]
fn a_numbered_deal_is_won_by_mouse_and_keys() {
    let desktop = Desktop::new();
    let _game = desktop.start("--deal 1");
    assert_eq!(desktop.xdotool("getactivewindow getwindowname"), "Ferrous Solitaire\n");
    assert!(desktop.xdotool("getactivewindow getwindowgeometry").contains("1280x800"));

    let window = desktop.xdotool("getactivewindow");
    let layout = &compute_layout(Vec2::new(1280.0, 800.0), 1.0, default());
    let mut state = GameState::new(Board::deal("1".parse().unwrap(), Rules::default()));
    let Verdict::Winnable(line) = solve_short(state.board(), Limits::default(), &|| false).verdict
    else {
        panic!()
    };
    for (index, mv) in line.into_iter().enumerate() {
        let (from, to, count) = state.board().resolve(mv).unwrap();
        let point = |pile, count| {
            let at = Placement { state: &state, layout }.head(Run { pile, count }).min + 12.0;
            format!("mousemove --window {window} {} {}", at.x, at.y)
        };
        let by_mouse = index % 2 == 0 || matches!(from, PileType::Foundation(_));
        desktop.xdotool(&match mv {
            Move::Draw if by_mouse => {
                format!("{} click 1", point(PileType::Stock, 1))
            }
            Move::Draw => "key d".into(),
            _ if by_mouse => {
                format!("{} mousedown 1 {} mouseup 1", point(from, count), point(to, 1))
            }
            _ => mv.to_string().chars().fold("key".into(), |keys, key| format!("{keys} {key}")),
        });
        state.play(mv).unwrap();
        if state.board().finishing_moves().is_some() {
            break;
        }
        desktop.expect("game_state.json", "moves", write_moves(state.moves()));
    }
    desktop.expect("stats.json", "games_won", 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_copy_is_turned_away_and_a_killed_game_resumes() {
    let desktop = Desktop::new();
    let game = desktop.start("--deal 1");
    desktop.press("6 f d d");
    desktop.expect("game_state.json", "moves", "6f + +");
    let second = desktop.command(GAME).output().unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("already running"));

    drop(game);
    let mut game = desktop.start("");
    desktop.press("u 7 f ctrl+q");
    assert!(game.0.wait().unwrap().success());
    assert_eq!(desktop.saved("game_state.json")["moves"], "6f + 7f");
}

/// `FERROUS_SOAK_INPUTS` gives it a longer run.
#[test]
#[ignore = "needs Xvfb"]
fn a_monkey_cannot_crash_or_jam_the_window() {
    let desktop = Desktop::new();
    let mut game = desktop.start("--deal 1");
    let window = desktop.xdotool("getactivewindow");
    let mut random = StdRng::seed_from_u64(9);
    let keys: Vec<&str> =
        "d d d u r g h v n w f 1 2 3 4 5 6 7 s a l o F1 Tab Left Right Down".split(' ').collect();
    for _ in 0..std::env::var("FERROUS_SOAK_INPUTS").map_or(200, |count| count.parse().unwrap()) {
        let point = format!(
            "mousemove --window {window} {} {}",
            random.random_range(0..800),
            random.random_range(55..600)
        );
        desktop.xdotool(&match random.random_range(0..20) {
            0 => format!(
                "windowsize {window} {} {}",
                random.random_range(800..1300),
                random.random_range(600..850)
            ),
            // This closes every screen. Esc would open the menu, where it could quit or sign in.
            1..3 => "key s s a a l l o o F1 F1".into(),
            3..6 => format!("{point} click 1"),
            6..8 => {
                format!("{point} mousedown 1 mousemove_relative 150 30 mouseup 1")
            }
            _ => format!("key {}", keys.choose(&mut random).unwrap()),
        });
    }
    desktop.press("ctrl+q");
    assert!(until("the game to quit", || game.0.try_wait().unwrap()).success());
}
