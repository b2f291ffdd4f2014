//! Moves as text: `3a 3h 27 41v3`. This is what `fc-solve -m -snx` writes.

use super::COLUMNS;
use crate::{
    Cell, Column, Move, ParseMoveError, PileType,
    notation::{letters, parse_column_move, write_line},
};

const HOW_TO_WRITE: &str = "FreeCell takes a source (1-8, a-d) and a target (1-8, a-d, h), \
    then v and a count (2-9, a-d) for a run into an empty column";

pub fn write_moves(moves: &[Move]) -> String {
    write_line(moves, 'h')
}

pub fn parse_move(text: &str) -> Result<Move, ParseMoveError> {
    let parsed = match letters(text)[..] {
        [from, to] => parse_source(from).and_then(|from| parse_target(from, to)),
        ref with_count => parse_column_move(with_count, &COLUMNS),
    };
    parsed.ok_or_else(|| ParseMoveError::new(text, HOW_TO_WRITE))
}

fn parse_source(letter: char) -> Option<PileType> {
    let column = parse_column(letter).map(PileType::Tableau);
    column.or_else(|| Cell::from_letter(letter).map(PileType::Cell))
}

fn parse_target(from: PileType, letter: char) -> Option<Move> {
    if letter == 'h' {
        return Some(Move::ToFoundation(from));
    }
    let to_column = parse_column(letter).map(|column| Move::ToColumn(from, column));
    to_column.or_else(|| Cell::from_letter(letter).map(|cell| Move::ToCell(from, cell)))
}

fn parse_column(digit: char) -> Option<Column> {
    Column::from_digit(digit).filter(|column| COLUMNS.contains(column))
}
