//! A position of Klondike, FreeCell or Spider as `play` answers it, given back.

use serde_json::{Value, json};
use solitaire_core::solver::{Limits, Verdict, solve};

use super::*;
use crate::tool::patience;

fn answers(command: &str, lines: &[Value]) -> Vec<Value> {
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    patience(&[command], input.as_bytes()).answers
}

#[test]
fn an_answer_is_the_same_position_with_the_same_way_to_win() {
    let vegas = json!({"variant": "klondike", "draw": 3, "passes": 3, "scoring": "vegas"});
    for (fields, rules) in [
        (json!({"variant": "klondike"}), Rules::default()),
        (vegas, rules(3, 3, Scoring::Vegas)),
        (json!({"variant": "freecell"}), Variant::FREECELL.into()),
        (json!({"variant": "spider", "suits": 2}), spider_rules(Suits::Two)),
    ] {
        let win =
            |deal| match solve(game(deal, rules, "").board(), Limits::nodes(300_000), &|| false)
                .verdict
            {
                Verdict::Winnable(line) => Some((deal, line)),
                _ => None,
            };
        let (deal, line) = (1..20).find_map(win).unwrap();
        let with_moves = |mut game: Value, moves: &[Move]| {
            game["moves"] = rules.write_moves(moves).into();
            game
        };
        let mut start = fields;
        start["deal"] = deal.into();
        let games: Vec<_> =
            (0..=line.len()).map(|done| with_moves(start.clone(), &line[..done])).collect();
        let positions = answers("play", &games);
        assert_eq!(answers("play", &positions), positions);

        let played_on: Vec<_> =
            (0..).zip(&positions).map(|(done, it)| with_moves(it.clone(), &line[done..])).collect();
        assert!(answers("play", &played_on).iter().all(|end| Some(end) == positions.last()));
        let some: Vec<_> = positions.into_iter().step_by(20).collect();
        assert!(answers("solve", &some).iter().all(|it| it["verdict"] == "winnable"));
    }
}

#[test]
fn a_position_that_cannot_be_is_refused_with_the_cause() {
    for (variant, field, value, cause) in [
        ("klondike", "down", json!([0, 1]), "\"down\" must be 7 whole numbers"),
        ("klondike", "down", json!([0, 1, 2, 3, 4, 5, 0]), "column 7 are not a run"),
        ("klondike", "down", json!([9, 1, 2, 3, 4, 5, 6]), "that many cards face down"),
        ("klondike", "foundations", json!({"C": 14}), "numbers from 0 to 13"),
        ("freecell", "foundations", json!({"C": 1}), "AC appears twice"),
        ("freecell", "cells", json!([null, null, null, null, "AC"]), "has no pile"),
        ("spider", "completed", json!(1), "do not make that many suits"),
    ] {
        let mut position = answers("play", &[json!({"variant": variant, "deal": 1})]).remove(0);
        position[field] = value;
        let error = answers("solve", &[position])[0]["error"].clone();
        assert!(error.as_str().is_some_and(|it| it.contains(cause)), "{field}: {error}");
    }
}
