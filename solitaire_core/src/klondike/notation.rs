//! Moves as text: `+ w3 35 6f h4`.

use crate::{Column, Move, ParseMoveError, PileType, Suit, notation::letters};

const HOW_TO_WRITE: &str =
    "write + to draw, or a source (w, 1-7, c, d, h, s) and a target (1-7, f)";

/// Writes moves of Klondike as one line, separated by spaces.
pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads one move of Klondike.
pub fn parse_move(text: &str) -> Result<Move, ParseMoveError> {
    let parsed = match letters(text)[..] {
        ['+'] => Some(Move::Draw),
        [from, 'f'] => parse_source(from).map(Move::ToFoundation),
        [from, to] => {
            parse_source(from).zip(parse_column(to)).map(|(from, to)| Move::ToColumn(from, to))
        }
        _ => None,
    };
    parsed.ok_or_else(|| ParseMoveError::new(text, HOW_TO_WRITE))
}

fn parse_source(letter: char) -> Option<PileType> {
    if letter == 'w' {
        return Some(PileType::Waste);
    }
    let foundation = Suit::from_letter(letter).map(PileType::Foundation);
    foundation.or_else(|| parse_column(letter).map(PileType::Tableau))
}

fn parse_column(digit: char) -> Option<Column> {
    Column::from_digit(digit).filter(|column| Column::ALL.contains(column))
}
