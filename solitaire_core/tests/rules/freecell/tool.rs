use serde_json::{Value, json};

use crate::tool::run;

/// What `fc-solve -m -snx -l lg` writes for deal 617.
const FC_SOLVE_617: &str = "7a 7b 7c b7 1b 71 7h 83 8h 4d 46 83 48 74 b7 2b 27 a2 82 8a \
    8h d8 48 4d 4h 1h d7 8d 8h d4 16 1h 48 21 a4 2d 24 2a 2h 8h 6h ch 8h 6h 6h d6 3c 3d 32 3h \
    d2 c2 3d 3c 3h 8h 6h 38 3h 6h 6h 53 5h 6h a6 51 5a 5h 5h ah 6h 1h ch 7a 7h 6c 6h 1h 6h dh \
    2h 1d 15 1h dh 3h bh 1d 1b 16 1h ch ah bh 6h 5h 7h 8h 4h 2h dh 4h 2h";

fn answer(arguments: &[&str], game: Value) -> Value {
    let output = run(env!("CARGO_BIN_EXE_freecell"), arguments, game.to_string().as_bytes());
    assert_eq!(output.status, i32::from(output.answers[0].get("error").is_some()));
    output.answers[0].clone()
}

fn wins(deal: u32, moves: &str) -> bool {
    answer(&["play"], json!({"deal": deal, "moves": moves}))["won"] == true
}

#[test]
fn a_solution_by_fc_solve_replays() {
    assert!(wins(617, FC_SOLVE_617));
}

#[test]
fn solve_and_coach_go_on_from_the_moves_given() {
    for command in [&["solve"][..], &["solve", "--short"], &["coach"]] {
        let found = answer(command, json!({"id": "x", "deal": 617, "moves": "7a 7b"}));
        assert!(found["id"] == "x" && (found["verdict"] == "winnable" || found["won"] == true));
        assert!(wins(617, &format!("7a 7b {}", found["moves"].as_str().unwrap())));
    }
}

#[test]
fn solve_tells_a_loss_from_running_out_of_time() {
    let lost = answer(&["solve"], json!({"deal": 11982}));
    assert_eq!((&lost["verdict"], &lost["moves"]), (&json!("unwinnable"), &Value::Null));
    assert_eq!(answer(&["solve", "--limit-ms", "0"], json!({"deal": 11982}))["verdict"], "unknown");
    assert_eq!(answer(&["coach"], json!({"deal": 11982}))["won"], false);
    let won = answer(&["solve"], json!({"deal": 617, "moves": FC_SOLVE_617}));
    assert_eq!((&won["verdict"], &won["moves"]), (&json!("winnable"), &json!("")));
}

#[test]
fn bad_input_is_named() {
    let cards = run(env!("CARGO_BIN_EXE_freecell"), &["deal", "1", "--json"], b"").stdout;
    for (game, cause) in [
        (cards.replace("JD", "AS").parse().unwrap(), "AS appears twice"),
        (cards.replace("\"JD\",", "").parse().unwrap(), "JD is missing"),
        (json!({"deal": 1, "moves": "1a 1h"}), "move 2 (1h) is illegal: 6D is not next"),
        (json!({"deal": 0}), "\"deal\" must be a whole number from 1 to 2147483647, not 0"),
    ] {
        for command in ["solve", "coach"] {
            let error = answer(&[command], Value::clone(&game))["error"].clone();
            assert!(error.as_str().unwrap().contains(cause), "{error}");
        }
    }
}
