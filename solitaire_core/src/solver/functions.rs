//! What a solver consists of.

use super::verdict::{Limits, Solution};
use crate::rules::Position;

/// A search for a win, within limits and until it is cancelled.
pub type Search = fn(&Position, Limits, &dyn Fn() -> bool) -> Solution;

/// The functions of one solver. `service.rs` says what each must do.
pub struct Solver {
    pub solve: Search,
    pub solve_short: Search,
    pub par_limits: Limits,
    pub dealing_limits: Limits,
    pub is_slow_to_prove: bool,
    pub is_dead_end: fn(&Position) -> bool,
    /// Whether the player that grades deals wins in one numbered try.
    pub wins_try: fn(&Position, u32) -> bool,
    pub fair_player_wins: fn(&Position) -> bool,
}
