//! Decides a position, and finds a short win.

use super::{
    decide::{FAST, Packed, Whole, decide},
    evaluation::Evaluator,
    layers::Layers,
    relaxed::RelaxedGame,
    shortcuts::without_detours,
    shorten,
    state::State,
    step::FreeCellStep,
    weights::SHORT,
    writer::write_steps,
};
use crate::{
    rules::Position,
    solver::{
        budget::{Budget, Stopped},
        verdict::{Limits, Solution, Verdict},
    },
};

/// Decides `position`.
pub fn solve(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_and(position, Budget::new(limits, cancelled), |_, _, steps, _| steps)
}

/// Like [`solve`], and then looks for the shortest line. More memory allows a longer search.
pub fn solve_short(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solve_and(position, Budget::new(limits, cancelled), |layers, start, steps, budget| {
        shorten::shorten(start, &Evaluator::new(layers, &SHORT), steps, budget)
    })
}

/// Decides `position`, and lets `improve` change the steps of a win before they are written.
fn solve_and(
    position: &Position,
    mut budget: Budget,
    improve: impl FnOnce(&Layers, &State, Vec<FreeCellStep>, &mut Budget) -> Vec<FreeCellStep>,
) -> Solution {
    let (layers, given) = State::of(position);
    let start = given.with_safe_cards_up(&layers);
    let verdict = match search(&start, &layers, &mut budget) {
        Ok(Some(steps)) => {
            let steps = improve(&layers, &start, steps, &mut budget);
            Verdict::Winnable(write_steps(position, &layers, &given, &steps))
        }
        Ok(None) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    };
    Solution { verdict, nodes: budget.nodes }
}

/// The steps of a win, or `None` for a proven loss. Each search is tried only if the one before it
/// runs out of memory.
fn search(
    start: &State,
    layers: &Layers,
    budget: &mut Budget,
) -> Result<Option<Vec<FreeCellStep>>, Stopped> {
    let (usual, no_pruning) = (Limits::default().bytes, |_: &State, _: &mut Budget| Ok(true));
    let quickly = |budget: &mut Budget| {
        decide(Whole, start, layers, &FAST, budget, no_pruning).or_else(|Stopped| {
            shorten::any_win(start, &Evaluator::new(layers, &SHORT), budget)
                .map(Some)
                .ok_or(Stopped)
        })
    };
    let packed =
        |budget: &mut Budget| decide(Packed::new(layers), start, layers, &FAST, budget, no_pruning);
    let pruned = |budget: &mut Budget| {
        let mut relaxed = RelaxedGame::new(layers);
        decide(Packed::new(layers), start, layers, &FAST, budget, |state, budget| {
            relaxed.can_win(state, budget)
        })
    };
    budget.with_at_most(usual, quickly).or_else(|Stopped| {
        // The relaxed game and the real one take half of the memory each.
        let found = budget
            .with_at_most(usual, packed)
            .or_else(|Stopped| budget.with_at_most(budget.bytes() / 2, pruned))?;
        Ok(found.map(|steps| without_detours(start, layers, &steps, budget).unwrap_or(steps)))
    })
}
