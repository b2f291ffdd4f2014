//! The solver for any description: one search, and a model of the game for each family of rules.

mod answers;
pub(crate) mod any_rules;
mod building;
mod clearing;
mod dead_end;
mod model;
mod reach;
mod search;

pub(super) use self::answers::best_score_line;
#[cfg(feature = "cli")]
pub(crate) use self::building::objectives;
pub(crate) use self::dead_end::runs_out;
pub(super) use self::reach::reach;
use super::{fair_player::FairPlayer, functions::Solver, verdict::Limits};
use crate::rules::Rules;

/// The general solver, with the limits that suit `rules`.
pub(super) fn solver_for(rules: Rules) -> &'static Solver {
    match rules.description().packs {
        // A player's own rules may have hardly any winnable deals.
        _ if !rules.variant().is_built_in() => &Solver { is_slow_to_prove: true, ..SOLVER },
        1 => &SOLVER,
        // Few deals of two packs are proven lost, so it is quicker to go on to the next one early.
        _ => const { &Solver { dealing_limits: Limits::nodes(20_000), ..SOLVER } },
    }
}

const SOLVER: Solver = Solver {
    solve: answers::solve,
    solve_short: answers::solve_short,
    par_limits: Limits::nodes(20_000_000),
    dealing_limits: Limits::nodes(50_000),
    is_slow_to_prove: false,
    is_dead_end: dead_end::is_dead_end,
    wins_try: |position, number| FairPlayer::erratic(position.description(), number).wins(position),
    fair_player_wins: |position| FairPlayer::steady(position.description()).wins(position),
};
