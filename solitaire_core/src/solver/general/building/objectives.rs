//! What each set of weights is fitted to.

use super::{game::BuildingGame, weights::Weights};
use crate::{
    rules::{Position, Rules, Variant},
    solver::{
        budget::Budget,
        general::{model::Goal, search::search},
        objective::{Objective, node_cost},
        verdict::Limits,
    },
};

/// The nodes that a deal gets.
const NODES: u64 = 30_000;
/// What it costs to have stayed a whole deck away from a win.
const WHOLE_DECK: f64 = 4.0;

pub const ANY_CARD: Objective<Weights> = of(Weights::ANY_CARD, || games(&["yukon"]));
pub const WHOLE_SUITS: Objective<Weights> = of(Weights::WHOLE_SUITS, || games(&["simple-simon"]));
pub const LIMITED_STOCK: Objective<Weights> =
    of(Weights::LIMITED_STOCK, || games(&["forty-thieves"]));
pub const ENDLESS_STOCK: Objective<Weights> = of(Weights::ENDLESS_STOCK, || games(&["canfield"]));
pub const ROWS: Objective<Weights> = of(Weights::ROWS, || games(&["easthaven"]));
pub const NO_STOCK: Objective<Weights> =
    of(Weights::NO_STOCK, || games(&["bakers-game", "eight-off", "seahaven"]));

const fn of(shipped: Weights, rules: fn() -> Vec<Rules>) -> Objective<Weights> {
    Objective {
        shipped,
        measure: "logarithm of the nodes, plus 4 times the share of the deck left if undecided",
        rules,
        cost: |&weights, it| {
            cost::<52>(weights, it).or_else(|| cost::<104>(weights, it)).unwrap_or(0.0)
        },
    }
}

fn games(ids: &[&str]) -> Vec<Rules> {
    ids.iter().flat_map(|id| id.parse::<Variant>()).map(Rules::from).collect()
}

fn cost<const N: usize>(weights: Weights, position: &Position) -> Option<f64> {
    let mut game = BuildingGame::<N>::with_weights(position, Goal::AnyWin, |_| weights)?;
    let mut budget = Budget::new(Limits::nodes(NODES), &|| false);
    let is_decided = search(&mut game, i32::MAX, &mut budget).is_proven;
    let left = if is_decided { 0.0 } else { f64::from(game.fewest_left) / N as f64 };
    Some(node_cost(budget.nodes) + WHOLE_DECK * left)
}
