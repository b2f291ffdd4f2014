//! What Klondike's weights are fitted to.

use std::num::NonZeroU8;

use super::{
    fair::{FairPlayer, Lookahead, Weights, evaluate_with},
    ranking::MoveWeights,
    search::Search,
    shorten::{EstimateWeights, published_length},
    solve::solve_short_with,
    state::State,
};
use crate::{
    rules::{Choice, DrawMode, Rules},
    solver::{
        objective::{LOSSES, NODES, Objective, node_cost},
        verdict::{Limits, Verdict},
    },
};

/// The order of the moves in the search that decides a position.
pub const SEARCH: Objective<MoveWeights> = Objective {
    shipped: MoveWeights::FITTED,
    measure: NODES,
    rules: || both_draws(&[0, 1, 3]),
    cost: |weights, position| {
        let (order, start) = State::of(position);
        let mut search = Search::new(&order, Limits::nodes(20_000), &|| false);
        search.weights = *weights;
        search.decide(&start).ok();
        node_cost(search.budget.nodes)
    },
};

/// The estimate that ranks the candidates for a short win.
pub const SHORT: Objective<EstimateWeights> = Objective {
    shipped: EstimateWeights::FITTED,
    measure: "moves in a win, or 0 for a deal with none",
    rules: || both_draws(&[0, 1, 3]),
    cost: |weights, position| {
        // This memory allows beams up to 64 wide. Whether a win is found does not depend on them.
        let limits = Limits { nodes: 300_000, bytes: 1 << 20 };
        match solve_short_with(*weights, position, limits, &|| false).verdict {
            Verdict::Winnable(line) => published_length(position, &line).into(),
            Verdict::Unwinnable | Verdict::Unknown => 0.0,
        }
    },
};

/// The fair player's evaluation, in games whose stock it has seen.
pub const FAIR: Objective<Weights> = Objective {
    shipped: Weights::FITTED,
    measure: LOSSES,
    rules: || both_draws(&[0]),
    cost: |weights, position| {
        let (order, start) = State::of(position);
        let evaluate = |order: &_, state: &_, moved| evaluate_with(weights, order, state, moved);
        let mut player = Lookahead::new(&evaluate, FairPlayer::STEADY.breadth, 0, 0);
        f64::from(!player.wins(&order, start))
    },
};

/// Both draws with each of these numbers of passes, where 0 is no limit.
fn both_draws(passes: &[u8]) -> Vec<Rules> {
    let draws =
        [DrawMode::One, DrawMode::Three].map(|draw| Rules::default().with(Choice::Draw(draw)));
    let limits = passes.iter().map(|&count| Choice::Passes(NonZeroU8::new(count)));
    limits.flat_map(|limit| draws.map(|rules| rules.with(limit))).collect()
}
