//! `patience puzzles`.

use serde_json::{Value, json};

use crate::tool::{Output, patience};

fn puzzles(arguments: &str) -> Output {
    patience(&Vec::from_iter(["puzzles"].into_iter().chain(arguments.split(' '))), b"")
}

/// The empty columns after the moves of `puzzle` and these further ones, as `play` has them.
fn empty_columns(puzzle: &Value, further: &str) -> usize {
    let mut line = puzzle.clone();
    line["moves"] = json!(format!("{} {further}", puzzle["moves"].as_str().unwrap()));
    let answer = patience(&["play"], line.to_string().as_bytes()).answers.remove(0);
    answer["tableau"].as_array().unwrap().iter().filter(|&it| *it == json!([])).count()
}

#[test]
fn a_puzzle_is_a_line_that_play_takes() {
    let found = puzzles("freecell --count 3 --from 20 --goal empty-column").answers;
    assert_eq!(found.len(), 3);
    for puzzle in found {
        let solution = puzzle["solution"].as_str().unwrap();
        let goal = json!({"kind": "empty-column", "within": solution.split(' ').count()});
        assert_eq!((&puzzle["variant"], &puzzle["goal"]), (&json!("freecell"), &goal));
        assert!(puzzle["deal"].as_u64() >= Some(20));
        assert!(puzzle["theme"].is_string() && puzzle["rating"].is_u64());
        assert_eq!(empty_columns(&puzzle, solution), empty_columns(&puzzle, "") + 1);
    }
}

#[test]
fn a_games_options_can_be_chosen() {
    assert_eq!(puzzles("spider --count 1 --suits 4").answers[0]["suits"], 4);
    assert_eq!(puzzles("klondike --count 1 --draw 3").answers[0]["draw"], 3);
}

#[test]
fn what_cannot_be_had_is_refused_with_what_can() {
    for (arguments, error) in [
        ("golf", "golf has no puzzles; these games do: klondike, freecell"),
        ("pyramid --goal streak", "no puzzles of the kind streak; it has: free-card"),
        ("pyramid --goal fly", "possible values: keep-win"),
        ("freecell --suits 2", "freecell has no option --suits"),
        ("tripeaks --from 2147483647 --count 2", "found up to deal 2147483647"),
    ] {
        let refused = puzzles(arguments);
        assert!(refused.status != 0 && refused.stderr.contains(error), "{}", refused.stderr);
    }
}
