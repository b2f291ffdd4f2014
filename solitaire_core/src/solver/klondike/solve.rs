//! Decides a position, and finds a short win.

use super::{
    search::Search,
    shorten::{EstimateWeights, shorten},
    state::State,
    writer::moves_for,
};
use crate::{
    rules::Position,
    solver::{
        budget::Stopped,
        verdict::{Limits, Solution, Verdict},
    },
};

/// Decides `position`.
pub fn solve(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let (order, start) = State::of(position);
    let mut search = Search::new(&order, limits, cancelled);
    Solution { verdict: verdict(position, &start, &mut search), nodes: search.budget.nodes }
}

/// Like [`solve`], and then looks for the shortest line, counting each draw and no recycle. In the
/// default memory that takes about half a second.
pub fn solve_short(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_short_with(EstimateWeights::FITTED, position, limits, cancelled)
}

/// [`solve_short`], with these weights for its beams.
pub fn solve_short_with(
    weights: EstimateWeights,
    position: &Position,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Solution {
    let (order, start) = State::of(position);
    // The beams take the last quarter of the memory.
    let mut search =
        Search::new(&order, Limits { bytes: limits.bytes / 4 * 3, ..limits }, cancelled);
    search.records_wins = true;
    let verdict = match verdict(position, &start, &mut search) {
        Verdict::Winnable(line) => {
            Verdict::Winnable(shorten(position, &start, &mut search, weights, limits, line))
        }
        no_win => no_win,
    };
    Solution { verdict, nodes: search.budget.nodes }
}

fn verdict(position: &Position, start: &State, search: &mut Search) -> Verdict {
    match search.decide(start) {
        Ok(Some(plan)) => moves_for(position, &plan).map_or(Verdict::Unknown, Verdict::Winnable),
        Ok(None) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU8;

    use super::*;
    use crate::{
        rules::{Choice, DrawMode, Rules},
        solver::klondike::{places::ROW, relaxed::Relaxation},
    };

    // Small positions are decided before a relaxed game is asked, so these get their own check.
    #[test]
    fn no_relaxed_game_is_lost_anywhere_along_a_win() {
        let (limits, mut asked) = (Limits::nodes(10_000), 0);
        for deal in 1..=300 {
            let draw = [DrawMode::One, DrawMode::Three][deal as usize % 2];
            let passes = NonZeroU8::new([0, 0, 1, 2, 3][deal as usize % 5]);
            let rules = Rules::default().with(Choice::Draw(draw)).with(Choice::Passes(passes));
            let mut position = rules.deal(deal.try_into().unwrap());
            let Verdict::Winnable(line) = solve(&position, limits, &|| false).verdict else {
                continue;
            };
            for (at, mv) in line.into_iter().enumerate().take(80) {
                let (order, state) = State::of(&position);
                if let Some(easier) = Relaxation::keeping(at * 7 % ROW).apply(&order, &state) {
                    let outcome = Search::new(&order, limits, &|| false).attempt(&easier, 1000);
                    assert!(!matches!(outcome, Ok(None)), "deal {deal}, move {at}");
                    asked += usize::from(outcome.is_ok());
                }
                position.play(mv).unwrap();
            }
        }
        assert!(asked > 5000, "{asked}");
    }
}
