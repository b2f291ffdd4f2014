//! Finds a short way to win, with beam searches of growing width.

mod arrangement;
mod beam;
mod candidate;
mod estimate;
mod quotas;

pub use self::estimate::EstimateWeights;
use self::{beam::Beam, candidate::Candidate, estimate::Estimator};
use super::{search::Search, state::State, writer::write_steps};
use crate::{
    rules::{Move, Position},
    solver::{card_set::CardSet, verdict::Limits},
};

const FIRST_WIDTH: usize = 16;
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 4;
/// The widest beam has one candidate for this many of [`Limits::bytes`]. A candidate takes at most a
/// quarter of that.
const BYTES_PER_CANDIDATE: usize = 12 << 10;

/// The shortest of the winning `line` and of those that the beams find within `limits`.
pub fn shorten(
    position: &Position,
    start: &State,
    search: &mut Search,
    weights: EstimateWeights,
    limits: Limits,
    mut line: Vec<Move>,
) -> Vec<Move> {
    let estimator = Estimator::new(search.order, start, weights);
    let first = Candidate::start(position, search.order, start);
    let widest = FIRST_WIDTH.max(limits.bytes / BYTES_PER_CANDIDATE);
    let mut width = FIRST_WIDTH;
    while width <= widest && !search.budget.is_spent() {
        let bound = cost(position, &line);
        let mut beam = Beam::new(&estimator, width, bound);
        let found = beam.run(search, &first).and_then(|steps| write_steps(position, &steps));
        if let Some(shorter) = found.filter(|found| cost(position, found) < bound) {
            line = shorter;
        }
        if !beam.overflowed {
            break;
        }
        width *= WIDENING;
    }
    line
}

/// The length of `line`, counting each draw and no recycle, as published minimums do.
pub fn published_length(position: &Position, line: &[Move]) -> u32 {
    let mut end = position.clone();
    let played = line.iter().take_while(|&&mv| end.play(mv).is_ok()).count() as u32;
    played - (end.recycles() - position.recycles())
}

/// The [`Candidate::cost`] of a winning line.
fn cost(position: &Position, line: &[Move]) -> u32 {
    let to_go_up = CardSet::DECK & !CardSet::on_foundations(position);
    published_length(position, line).saturating_sub(to_go_up.len())
}
