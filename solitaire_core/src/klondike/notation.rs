//! Moves as text: `+ w3 35 6f h4`.
//!
//! Stored games use this notation, so what it means never changes.

use std::{fmt, str::FromStr};

use crate::{Column, Move, PileType, Suit};

/// Text that names no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a move: write + to draw, or a source (w, 1-7, c, d, h, s) and a target (1-7, f)"
)]
pub struct ParseMoveError(String);

/// Writes moves as one line, separated by spaces.
pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn source_letter(pile: PileType) -> char {
    match pile {
        PileType::Stock => '+',
        PileType::Waste => 'w',
        PileType::Foundation(suit) => suit.letter().to_ascii_lowercase(),
        PileType::Tableau(column) => column.digit(),
    }
}

fn parse_source(letter: char) -> Option<PileType> {
    (letter.eq_ignore_ascii_case(&'w').then_some(PileType::Waste))
        .or_else(|| Suit::from_letter(letter).map(PileType::Foundation))
        .or_else(|| Column::from_digit(letter).map(PileType::Tableau))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Draw => f.write_str("+"),
            Self::ToFoundation(from) => write!(f, "{}f", source_letter(from)),
            Self::ToColumn(from, column) => write!(f, "{}{}", source_letter(from), column.digit()),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut letters = text.trim().chars();
        let parsed = match (letters.next(), letters.next(), letters.next()) {
            (Some('+'), None, _) => Some(Self::Draw),
            (Some(from), Some('f' | 'F'), None) => parse_source(from).map(Self::ToFoundation),
            (Some(from), Some(to), None) => parse_source(from)
                .zip(Column::from_digit(to))
                .map(|(from, column)| Self::ToColumn(from, column)),
            _ => None,
        };
        parsed.ok_or_else(|| ParseMoveError(text.chars().take(20).collect()))
    }
}
