//! Turns a win from one position into a win from the next, with no search.

use crate::rules::{Move, Position};

/// How many moves into a line the player may rejoin it.
const REJOIN_WITHIN: usize = 12;

/// The move that leads from `before` to `board`, if one does.
pub(super) fn move_between(before: &Position, board: &Position) -> Option<Move> {
    let leads_there = |&mv: &Move| before.after(&[mv]).is_some_and(|b| b.has_same_future(board));
    before.legal_moves().into_iter().find(leads_there)
}

/// A line that wins from `board`, which is one move on from where `line` wins.
///
/// That move may be a later one of the line, or not matter to it. Failing that, one more move may
/// rejoin the line, if only by taking the move back.
pub(crate) fn adapted_line(
    before: &Position,
    line: &[Move],
    board: &Position,
) -> Option<Vec<Move>> {
    let played = move_between(before, board)?;
    let places = (0..line.len()).filter(|&at| line[at] == played);
    let transposed = places.map(|at| [&line[..at], &line[at + 1..]].concat());
    let wins = |line: &Vec<Move>| board.is_won_by(line);
    transposed.chain([line.to_vec()]).find(wins).or_else(|| {
        (0..line.len().min(REJOIN_WITHIN)).rev().find_map(|done| {
            let (start, rest) = line.split_at(done);
            Some([&[move_between(board, &before.after(start)?)?], rest].concat())
        })
    })
}
