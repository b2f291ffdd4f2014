//! Moves, cards, deal numbers and lines of play.

use std::{fmt::Debug, str::FromStr};

use solitaire_core::{Card, DealNumber, GameState, PlayTextError, Rules, Variant};

use crate::mutator::{check_inputs, mutate};

const SAMPLES: [&str; 10] = [
    "3a",
    "41v3",
    "05v2",
    "w3",
    "HF",
    "10d",
    "AS",
    "#1,234,567",
    "6f 7f 71 72 74 + w3 53 15 51 + wf + w7 + + w7 + w1 + + + + wf 3f + w5 25",
    "6F\t7f u U r + + u r\n71",
];
const WORDS: &str = "+ u r w f c h 1 7 8 10 T K # ,000 \t+\t \tu\t \tr\t \tc1\t";

/// Whatever is read is written in a form that reads the same.
pub fn check(text: &str) {
    for rules in Variant::all().map(Rules::from) {
        if let Ok(mv) = rules.parse_move(text) {
            assert_eq!(rules.parse_move(&rules.write_move(mv)), Ok(mv));
        }
    }
    check_round_trip::<Card>(text);
    check_round_trip::<DealNumber>(text);

    let start = GameState::new(Rules::default().deal(DealNumber::MIN));
    let mut game = start.clone();
    if let Err(PlayTextError::Unreadable(number, _) | PlayTextError::Illegal(number, ..)) =
        game.play_text(text)
    {
        let accepted: Vec<_> = text.split_whitespace().take(number - 1).collect();
        let mut before = start.clone();
        before.play_text(&accepted.join(" ")).unwrap();
        assert_eq!(before, game, "a refused move changed the game");
    }
    let mut replayed = start;
    replayed.play_text(&Rules::default().write_moves(game.moves())).unwrap();
    assert!(replayed.positions().eq(game.positions()));
}

fn check_round_trip<T: FromStr + ToString + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

#[test]
fn mutated_notation_is_refused_or_survives_a_round_trip() {
    check_inputs(20_000, |rng| mutate(rng, &SAMPLES, WORDS), check);
}
