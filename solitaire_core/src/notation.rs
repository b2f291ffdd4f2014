//! What the variants' notations have in common: `+` draws, and any other move is a source and a
//! target, perhaps with a count.
//!
//! Stored games use these notations, so what they mean never changes.

use std::fmt;

use crate::{Column, Move, PileType, Rank};

/// Text that names no move of a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a move: {how_to_write}")]
pub struct ParseMoveError {
    text: String,
    how_to_write: &'static str,
}

impl ParseMoveError {
    pub(crate) fn new(text: &str, how_to_write: &'static str) -> Self {
        Self { text: text.chars().take(20).collect(), how_to_write }
    }
}

/// The character that names `pile` as the source of a move.
fn source_letter(pile: PileType) -> char {
    match pile {
        PileType::Stock => '+',
        PileType::Waste => 'w',
        PileType::Foundation(suit) => suit.letter().to_ascii_lowercase(),
        PileType::Tableau(column) => column.digit(),
        PileType::Cell(cell) => cell.letter(),
        PileType::Completed(_) => 'f',
    }
}

/// Reads a move between two of `columns`: `47`, or with a count in hexadecimal, `41v3`.
pub(crate) fn parse_column_move(letters: &[char], columns: &[Column]) -> Option<Move> {
    let column = |digit| Column::from_digit(digit).filter(|column| columns.contains(column));
    match *letters {
        [from, to] => Some(Move::ToColumn(PileType::Tableau(column(from)?), column(to)?)),
        [from, to, 'v', count] => {
            let count = count.to_digit(16)? as u8;
            let mv = Move::RunToEmptyColumn { from: column(from)?, to: column(to)?, count };
            (2..=Rank::KING.value()).contains(&count).then_some(mv)
        }
        _ => None,
    }
}

/// The characters of a move, in lower case.
pub(crate) fn letters(text: &str) -> Vec<char> {
    text.trim().chars().map(|letter| letter.to_ascii_lowercase()).collect()
}

/// Writes moves separated by spaces, with `foundation` as the target of a card that goes up.
pub(crate) fn write_line(moves: &[Move], foundation: char) -> String {
    let mut line = String::with_capacity(4 * moves.len());
    for &mv in moves {
        match mv {
            Move::Draw => line.push('+'),
            Move::ToFoundation(from) => line.extend([source_letter(from), foundation]),
            Move::ToColumn(from, to) => line.extend([source_letter(from), to.digit()]),
            Move::ToCell(from, to) => line.extend([source_letter(from), to.letter()]),
            Move::RunToEmptyColumn { from, to, count } => {
                line.extend([from.digit(), to.digit(), 'v']);
                line.extend(char::from_digit(count.into(), 16));
            }
        }
        line.push(' ');
    }
    line.pop();
    line
}

/// This is the common notation. A variant may differ from it, so what is stored or shown is
/// written by [`Position::write_move`](crate::Position::write_move).
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_line(&[*self], 'f'))
    }
}
