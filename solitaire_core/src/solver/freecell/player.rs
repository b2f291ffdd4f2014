//! The player that grades deals. It looks only a few moves ahead, and never takes a move back.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{evaluation::Evaluator, lookahead::Lookahead, state::State, weights::PERSON};
use crate::rules::Position;

const LOOKAHEAD: Lookahead = Lookahead { width: 5, depth: 3 };
/// The most that the seed adds to or takes from the value of moving each run that was dealt.
const NOISE: i32 = 40;

/// Whether it wins from `position`. Each seed plays a little differently, as people do.
pub fn wins(position: &Position, seed: u64) -> bool {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (layers, start) = State::of(position);
    let evaluator = Evaluator::with_noise(&layers, &PERSON, || rng.random_range(-NOISE..=NOISE));
    let mut state = start.with_safe_cards_up(&layers);
    while !state.is_won() {
        let before = state;
        let Some(prospect) = LOOKAHEAD.best(&before, &before, &evaluator, |_, _| true) else {
            return false;
        };
        // It thinks again as soon as it has made progress, so every game ends.
        for step in prospect.steps {
            state = state.after(step, &layers);
            if state.is_progress_from(&before) {
                break;
            }
        }
    }
    true
}
