//! Moves as text: `47 + 05v2`.

use super::COLUMNS;
use crate::{
    Move, ParseMoveError,
    notation::{letters, parse_column_move},
};

const HOW_TO_WRITE: &str = "Spider takes + to deal, or a source and a target (1-9, 0), \
    then v and a count (2-9, a-c) for a run into an empty column";

pub fn parse_move(text: &str) -> Result<Move, ParseMoveError> {
    let parsed = match letters(text)[..] {
        ['+'] => Some(Move::Draw),
        ref letters => parse_column_move(letters, &COLUMNS),
    };
    parsed.ok_or_else(|| ParseMoveError::new(text, HOW_TO_WRITE))
}
