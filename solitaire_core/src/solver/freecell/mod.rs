//! FreeCell's solver, and the player that grades its deals.

mod beam;
mod dead_end;
mod decide;
mod evaluation;
mod layers;
mod legal_steps;
mod lookahead;
#[cfg(feature = "cli")]
pub(crate) mod objectives;
mod piles;
mod player;
mod relaxed;
mod shortcuts;
mod shorten;
mod solve;
mod state;
mod step;
mod weights;
mod writer;

use self::solve::{solve, solve_short};
pub(crate) use self::{
    evaluation::Evaluator,
    layers::Layers,
    lookahead::Lookahead,
    state::State,
    step::{FreeCellStep, Place},
    weights::PERSON,
    writer::Writer,
};
use super::{functions::Solver, verdict::Limits};

pub(super) const SOLVER: Solver = Solver {
    solve,
    solve_short,
    par_limits: Limits::nodes(u64::MAX),
    dealing_limits: Limits::nodes(30_000),
    is_slow_to_prove: false,
    is_dead_end: dead_end::is_dead_end,
    wins_try: |position, attempt| player::wins(position, attempt.into()),
    fair_player_wins: |position| player::wins(position, 0),
};
