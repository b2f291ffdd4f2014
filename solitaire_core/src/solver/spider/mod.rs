//! Spider's solver, and its fair player.

mod beam;
mod evaluation;
mod exhaustive;
mod face;
mod fair;
mod frontier;
mod hash;
mod line;
mod model;
#[cfg(feature = "cli")]
pub(crate) mod objectives;
mod progress;
mod relaxed;
mod runs;
mod solve;
mod steps;
mod weights;

use self::solve::{solve, solve_short};
pub use self::{fair::FairPlayer, model::COLUMNS, progress::nearest_progress};
use super::{functions::Solver, verdict::Limits};

/// The search that proves a new deal. A node takes about 0.6 µs.
pub const DEALING_NODES: u64 = 300_000;

pub(super) const SOLVER: Solver = Solver {
    solve,
    solve_short,
    // This allows a few seconds, which only the hardest deals take.
    par_limits: Limits::nodes(6_000_000),
    dealing_limits: Limits::nodes(DEALING_NODES),
    is_slow_to_prove: true,
    is_dead_end: progress::is_dead_end,
    wins_try: fair::wins_try,
    fair_player_wins: |position| FairPlayer::STEADY.wins(position),
};
