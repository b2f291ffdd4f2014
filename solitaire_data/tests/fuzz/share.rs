//! Shared lines, and the messages around them.

use solitaire_core::{ShareError, SharedGame};

use crate::mutator::{check_inputs, mutate};

const GAME: &str = "ferrous1-1-1s-nfbg-h2hf";
const MESSAGES: [&str; 4] = [
    GAME,
    "ferrous1-617-3v3-t8rs",
    "Ferrous Solitaire daily: won in 2:03. (FERROUS1-617-3V3-T8RS), well-played!",
    "> try `ferrous1–1–1s–nf\r\n> bg–h2hf` or https://example.org/?ferrous1%2D617%2D3v3%2Dt8rs",
];
const WORDS: &str = "ferrous ferrous1- ferrous2 - — %2d \\- \n> 1s 3v3 1n255 zzzz 0000 ｆ";

/// A game that is read can be shared again, and no text hides a good line that follows it.
pub fn check(text: &str) {
    let found = text.parse::<SharedGame>();
    if let Ok(shared) = &found {
        let line = SharedGame::game_line(shared.deal, &shared.game).unwrap();
        assert_eq!(line.parse(), found);
    }
    if matches!(found, Err(ShareError::Empty | ShareError::NotAGame | ShareError::CutOff)) {
        assert_eq!(format!("{text} {GAME}").parse::<SharedGame>(), GAME.parse());
    }
    assert_eq!(format!("{GAME} {text}").parse::<SharedGame>(), GAME.parse());
}

/// Gives a line the right check, so that the deal, the rules and the moves are read.
pub fn with_check(start: &str) -> String {
    let sum = start.bytes().fold(0, |sum, byte| (sum * 131 + usize::from(byte)) % 1_048_573);
    let digit = |shift: usize| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[sum >> shift & 31]);
    format!("{start}-{}", String::from_iter([15, 10, 5, 0].map(digit)))
}

#[test]
fn a_mutated_message_is_refused_or_holds_a_game_that_can_be_shared_again() {
    check_inputs(5000, |rng| mutate(rng, &MESSAGES, WORDS), check);
}

#[test]
fn a_mutated_line_with_the_right_check_is_refused_or_can_be_shared_again() {
    let parts = ["617-3v3", "1-1s-nfbg", "2147483647-1n255-8"];
    check_inputs(
        5000,
        |rng| with_check(&format!("ferrous1-{}", mutate(rng, &parts, WORDS))),
        check,
    );
}
