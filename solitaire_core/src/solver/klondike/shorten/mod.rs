//! Finds a short way to win, with beam searches of growing width.

mod arrangement;
mod beam;
mod candidate;
mod estimate;
mod quotas;

use self::{beam::Beam, candidate::Candidate, estimate::Estimator};
use super::{search::Search, state::State, writer::write_steps};
use crate::{
    rules::{Move, Position},
    solver::{Limits, card_set::CardSet},
};

const FIRST_WIDTH: usize = 16;
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 4;
/// A beam gets one candidate for so many of [`Limits::bytes`], and takes a quarter of them at most.
const BYTES_PER_CANDIDATE: usize = 12 << 10;

/// The shortest of the winning `line` and of those that the beams find within `limits`.
pub fn shorten(
    board: &Position,
    start: &State,
    search: &mut Search,
    limits: Limits,
    mut line: Vec<Move>,
) -> Vec<Move> {
    let estimator = Estimator::new(search.order, start);
    let first = Candidate::start(board, search.order, start);
    let widest = FIRST_WIDTH.max(limits.bytes / BYTES_PER_CANDIDATE);
    let mut width = FIRST_WIDTH;
    while width <= widest && !search.must_stop() {
        let bound = cost(board, &line);
        let mut beam = Beam::new(&estimator, width, bound);
        let found = beam.run(search, &first).and_then(|steps| write_steps(board, &steps));
        if let Some(shorter) = found.filter(|found| cost(board, found) < bound) {
            line = shorter;
        }
        if !beam.overflowed {
            break;
        }
        width *= WIDENING;
    }
    line
}

/// How many of the moves of `line`, played from `board`, are not recycles.
pub fn length(board: &Position, line: &[Move]) -> u32 {
    let mut end = board.clone();
    let played = line.iter().take_while(|&&mv| end.play(mv).is_ok()).count() as u32;
    played - (end.recycles() - board.recycles())
}

/// The [`Candidate::cost`] of a winning line.
fn cost(board: &Position, line: &[Move]) -> u32 {
    let to_go_up = CardSet::DECK & !CardSet::on_foundations(board);
    length(board, line).saturating_sub(to_go_up.len())
}
