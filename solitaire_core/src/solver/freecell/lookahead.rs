//! Looking a few moves ahead, as a person does.

use super::{beam::Beam, evaluation::Evaluator, state::State, step::FreeCellStep};

/// How far to look.
#[derive(Clone, Copy, Debug)]
pub struct Lookahead {
    /// How many states are kept after each move.
    pub width: usize,
    /// How many moves are made, besides those to the foundations.
    pub depth: usize,
}

/// The best way forward that was seen.
pub struct Prospect {
    /// Steps that make progress.
    pub steps: Vec<FreeCellStep>,
    /// By how many moves they fall short of the depth, because no move could follow them. For a win,
    /// it is minus the number of moves that were not needed.
    pub shortfall: i32,
    /// The cost of the state that they lead to.
    pub cost: i32,
}

impl Lookahead {
    /// The best line from `state` that is progress from `origin`, which is that state or an
    /// earlier one. It keeps to states for which `is_wanted` holds, given the moves to them.
    pub fn best(
        self,
        origin: &State,
        state: &State,
        evaluator: &Evaluator,
        is_wanted: impl Fn(&State, usize) -> bool,
    ) -> Option<Prospect> {
        let mut beam = Beam::new(state, evaluator, self.width);
        let mut best = None;
        for moves_left in (0..=self.depth as i32).rev() {
            let mut candidates = beam.candidates().iter();
            if let Some(&found) = candidates.find(|found| found.item.state.is_progress_from(origin))
            {
                let is_won = found.item.state.is_won();
                best = Some((found, if is_won { -moves_left } else { moves_left }));
                if is_won {
                    break;
                }
            }
            if moves_left > 0 {
                let moves = self.depth + 1 - moves_left as usize;
                beam.advance(|state| is_wanted(state, moves));
            }
        }
        best.map(|(end, shortfall)| Prospect {
            steps: beam.steps_to(&end.item),
            shortfall,
            cost: end.cost,
        })
    }
}
