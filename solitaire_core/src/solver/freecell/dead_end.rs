//! Whether a game is plainly lost.

use super::state::State;
use crate::rules::Position;

/// A person sees at a glance that this many positions lead nowhere.
const MOST_POSITIONS: usize = 16;

/// Whether no move is left, or only moves that go to and fro among a few positions.
pub fn is_dead_end(position: &Position) -> bool {
    let (layers, start) = State::of(position);
    let mut reached = vec![start];
    for index in 0..MOST_POSITIONS {
        let Some(&state) = reached.get(index) else { break };
        for step in state.steps() {
            let next = state.after(step, &layers);
            if next.is_progress_from(&start) {
                return false;
            }
            if !reached.iter().any(|known| known.is_same(&next)) {
                reached.push(next);
            }
        }
    }
    reached.len() <= MOST_POSITIONS && !start.is_won()
}
