//! What Spider's weights are fitted to.

use super::{
    fair::FairPlayer,
    solve::{decide, short_win},
    weights::Weights,
};
use crate::{
    cards::Suits,
    rules::{Choice, Rules, Variant},
    solver::{
        budget::Budget,
        objective::{LOSSES, NODES, Objective, node_cost},
        verdict::Limits,
    },
};

/// What it costs that a beam finds no win. Its wins take far fewer moves.
const NO_WIN: f64 = 400.0;

/// The score of the beams that look for any win.
pub const SEARCH: Objective<Weights> = Objective {
    shipped: Weights::WINNING,
    measure: NODES,
    rules: || with_suits([Suits::Two, Suits::Four]),
    cost: |weights, position| {
        let mut budget = Budget::new(Limits::nodes(50_000), &|| false);
        decide(position, *weights, &mut budget).ok();
        node_cost(budget.nodes)
    },
};

/// The score of the beams that look for a short win.
pub const SHORT: Objective<Weights> = Objective {
    shipped: Weights::SHORT,
    measure: "moves in a win",
    rules: || with_suits([Suits::One, Suits::Two]),
    cost: |weights, position| {
        let line = short_win(position, *weights, 30, &mut Budget::unlimited());
        line.ok().flatten().map_or(NO_WIN, |line| line.len() as f64)
    },
};

/// The score of the fair player.
pub const FAIR: Objective<Weights> = Objective {
    shipped: Weights::FAIR,
    measure: LOSSES,
    rules: SEARCH.rules,
    cost: |&weights, position| {
        f64::from(!FairPlayer { weights, ..FairPlayer::STEADY }.wins(position))
    },
};

fn with_suits(suits: [Suits; 2]) -> Vec<Rules> {
    suits.map(|suits| Rules::from(Variant::SPIDER).with(Choice::Suits(suits))).into()
}
