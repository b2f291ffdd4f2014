//! Klondike's solver, and its fair player.

mod card_order;
pub mod fair;
mod foundations;
mod last_pass;
mod lost_reserves;
mod macro_moves;
#[cfg(feature = "cli")]
pub(crate) mod objectives;
mod piles;
mod places;
mod progress;
mod ranking;
mod reach;
mod relaxed;
mod route;
mod search;
mod shorten;
mod solve;
mod state;
mod tableau;
mod talon;
mod transpositions;
mod writer;

pub(super) use self::reach::reach;
pub use self::shorten::published_length;
use self::{
    fair::FairPlayer,
    solve::{solve, solve_short},
};
pub(crate) use self::{
    piles::{COLUMNS, PILES},
    progress::nearest_progress,
    state::{MacroMove, State},
    writer::moves_for,
};
use super::{functions::Solver, verdict::Limits};

pub(super) const SOLVER: Solver = Solver {
    solve,
    solve_short,
    // This allows several seconds, which only the hardest deals take.
    par_limits: Limits::nodes(40_000_000),
    dealing_limits: Limits::nodes(30_000),
    is_slow_to_prove: false,
    is_dead_end: |position| nearest_progress(position).is_none(),
    wins_try: |position, attempt| FairPlayer::QUICK.wins(position, attempt.into()),
    fair_player_wins: |position| FairPlayer::STEADY.wins(position, 0),
};
