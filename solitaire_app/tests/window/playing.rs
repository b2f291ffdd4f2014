//! Whole games in a real window.

use bevy::prelude::*;
use solitaire_core::{
    GameState, Move, PileType, Rules,
    solver::{Limits, Verdict, solve_short},
};
use solitaire_engine::{
    contract::CardRun,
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
    let mut state = GameState::new(Rules::default().deal("1".parse().unwrap()));
    let Verdict::Winnable(line) = solve_short(state.board(), Limits::default(), &|| false).verdict
    else {
        panic!()
    };
    for (index, mv) in line.into_iter().enumerate() {
        let (from, to, count) = state.board().resolve(mv).unwrap();
        let point = |pile, count| {
            let at =
                Placement { view: &state.view(), layout }.head(CardRun { pile, count }).min + 12.0;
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
            _ => Rules::default()
                .write_move(mv)
                .chars()
                .fold("key".into(), |keys, key| format!("{keys} {key}")),
        });
        state.play(mv).unwrap();
        if state.board().finishing_moves().is_some() {
            break;
        }
        desktop.expect("game_state.json", "moves", Rules::default().write_moves(state.moves()));
    }
    desktop.expect("stats.json", "games_won", 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_copy_raises_the_first_and_a_killed_game_resumes() {
    let desktop = Desktop::new();
    let game = desktop.start("--deal 1");
    desktop.press("6 f d d");
    desktop.expect("game_state.json", "moves", "6f + +");
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!("windowminimize --sync {window}"));
    let second = desktop.command(GAME).output().unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("already running"));
    until("the window to return", || (desktop.xdotool("getactivewindow") == window).then_some(()));

    drop(game);
    let mut game = desktop.start("");
    desktop.press("u 7 f ctrl+q");
    game.ends_well();
    assert_eq!(desktop.saved("game_state.json")["moves"], "6f + 7f");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_in_each_mode_outlasts_a_kill_and_none_is_lost() {
    let desktop = Desktop::new();
    let games = [("classic", "+"), ("daily", "+ +"), ("zen", "+ + +"), ("challenge", "+ + + +")];
    for (mode, moves) in games {
        let _killed = desktop.start(&format!("--mode {mode}"));
        desktop.expect("game_state.json", "moves", "");
        desktop.press(&moves.replace('+', "d"));
        desktop.expect("game_state.json", "moves", moves);
    }
    for (mode, moves) in games {
        let _killed = desktop.start(&format!("--mode {mode}"));
        desktop.expect("game_state.json", "moves", moves);
    }
    let mut game = desktop.start("");
    desktop.press("alt+F4");
    game.ends_well();
    assert!(!desktop.file("history.jsonl").exists());
}
