//! What a set of weights is fitted to.

use crate::rules::{Position, Rules};

/// A set of weights, and the measure that `patience tune` makes as low as it can.
pub struct Objective<W> {
    /// The weights that the game ships.
    pub shipped: W,
    /// What `cost` measures, for the report.
    pub measure: &'static str,
    /// The rules that deals are played under, each in turn.
    pub rules: fn() -> Vec<Rules>,
    /// How badly some weights do on one deal.
    pub cost: fn(&W, &Position) -> f64,
}

/// The measure of [`node_cost`].
pub const NODES: &str = "natural logarithm of the nodes to decide a deal";
/// The measure of a player, who costs 1 for each game lost.
pub const LOSSES: &str = "share of games lost";

/// The cost of a search. It is a logarithm, so that the rare hard deals do not outweigh all others.
pub fn node_cost(nodes: u64) -> f64 {
    (nodes as f64).ln_1p()
}
