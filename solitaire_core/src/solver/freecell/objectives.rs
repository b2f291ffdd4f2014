//! What FreeCell's weights are fitted to.

use super::{
    decide::{FAST, StepWeights, Whole, decide},
    evaluation::Evaluator,
    shorten::{MOST_MOVES, win_within},
    state::State,
    step::Place,
    weights::{self, Weights},
};
use crate::{
    rules::{Position, Variant},
    solver::{
        budget::Budget,
        objective::{NODES, Objective, node_cost},
        verdict::Limits,
    },
};

/// The order of the search that decides a position.
pub const SEARCH: Objective<StepWeights> = Objective {
    shipped: FAST,
    measure: NODES,
    rules: || vec![Variant::FREECELL.into()],
    cost: |weights, position| {
        let (layers, start) = State::of(position);
        let mut budget = Budget::new(Limits::nodes(20_000), &|| false);
        decide(Whole, &start.with_safe_cards_up(&layers), &layers, weights, &mut budget, |_, _| {
            Ok(true)
        })
        .ok();
        node_cost(budget.nodes)
    },
};

/// The evaluation of the beams that look for a short win.
pub const SHORT: Objective<Weights> = Objective {
    shipped: weights::SHORT,
    measure: "moves to a column or a cell in a win",
    rules: SEARCH.rules,
    cost: |weights, position| cost_of_win(weights, position, 64, 0.0),
};

/// The evaluation of the hints, and of the player that grades deals.
pub const PERSON: Objective<Weights> = Objective {
    shipped: weights::PERSON,
    measure: "moves to a column or a cell in a win, each a quarter more for each cell in use",
    rules: SEARCH.rules,
    cost: |weights, position| cost_of_win(weights, position, 12, 0.25),
};

/// What the win of one beam costs. Finding none costs as much as the longest win could.
fn cost_of_win(weights: &Weights, position: &Position, width: usize, per_cell: f64) -> f64 {
    let (layers, given) = State::of(position);
    let (mut state, evaluator) =
        (given.with_safe_cards_up(&layers), Evaluator::new(&layers, weights));
    let Some(steps) = win_within(&state, &evaluator, width, MOST_MOVES, &mut Budget::unlimited())
    else {
        return MOST_MOVES as f64 * (1.0 + 4.0 * per_cell);
    };
    let mut cost = 0.0;
    for step in steps {
        if step.to != Place::FOUNDATION {
            cost += 1.0 + per_cell * f64::from(state.cells.len());
        }
        state = state.after(step, &layers);
    }
    cost
}
