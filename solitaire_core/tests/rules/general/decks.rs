//! Pyramid and TriPeaks, against what solitaire-player found for its decks.

use serde_json::{Value, json};

use crate::tool::patience;

/// The decks with their shortest wins at Pyramid, where the checkout has them beside it.
fn decks() -> Option<Vec<Value>> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/pyramid-decks.jsonl");
    let text = std::fs::read_to_string(path).ok()?;
    Some(text.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

/// The line for `deck` in a game that deals 28 places, and then `in_waste` cards.
fn line(variant: &str, deck: &Value, in_waste: usize) -> String {
    let cards: Vec<&str> = deck["deck"].as_str().unwrap().split(' ').collect();
    let (waste, stock) = cards[28..].split_at(in_waste);
    let mut piles = json!({"w": waste, "s": stock});
    (1..=28).zip(&cards).for_each(|(place, card)| piles[format!("t{place}")] = json!([card]));
    format!("{}\n", json!({"variant": variant, "piles": piles}))
}

#[test]
fn the_short_line_of_pyramid_is_the_published_shortest() {
    let Some(decks) = decks() else { return };
    let sample = Vec::from_iter(decks.iter().step_by(15));
    let input: String = sample.iter().map(|deck| line("pyramid", deck, 0)).collect();
    let answers = patience(&["solve", "--short"], input.as_bytes()).answers;
    assert_eq!(answers.len(), 100);
    for (deck, answer) in sample.iter().zip(answers) {
        let moves = answer["moves"].as_str().map(|moves| moves.split(' ').count());
        assert!(json!(moves) == deck["shortest"] && answer["verdict"] != "unknown", "{deck}");
    }
}

#[test]
fn tripeaks_is_won_with_as_many_decks_as_was_published() {
    let Some(decks) = decks() else { return };
    let input: String = decks.iter().map(|deck| line("tripeaks", deck, 1)).collect();
    let answers = patience(&["solve"], input.as_bytes()).answers;
    let count = |verdict| answers.iter().filter(|answer| answer["verdict"] == verdict).count();
    assert_eq!(["winnable", "unwinnable"].map(count), [1457, 43]);
}

#[test]
fn the_best_score_comes_with_moves_that_reach_it() {
    let input = b"{\"variant\": \"tripeaks\", \"deal\": 1}\n{\"variant\": \"yukon\", \"deal\": 2}";
    let answers = patience(&["solve", "--best-score"], input).answers;
    let game = json!({"variant": "tripeaks", "deal": 1, "moves": answers[0]["best_moves"]});
    let end = patience(&["play"], game.to_string().as_bytes()).answers.remove(0);
    assert!(end["score"] == answers[0]["best_score"] && end["score"].as_i64() > Some(6500));
    assert_eq!(answers[1].get("best_score"), Some(&Value::Null));
    assert_eq!(patience(&["solve"], input).answers[0].get("best_score"), None);
}
