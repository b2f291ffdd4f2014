//! The solver for any description: one search, and a model of the game for each family of rules.

mod answers;
mod any_rules;
mod building;
mod clearing;
mod dead_end;
mod model;
mod search;

pub(super) use self::answers::best_score_line;
use super::{fair_player::FairPlayer, functions::Solver, verdict::Limits};

pub(super) const SOLVER: Solver = Solver {
    solve: answers::solve,
    solve_short: answers::solve_short,
    par_limits: Limits::nodes(20_000_000),
    dealing_limits: Limits::nodes(50_000),
    is_slow_to_prove: false,
    is_dead_end: dead_end::is_dead_end,
    wins_try: |position, number| FairPlayer::erratic(position.description(), number).wins(position),
    fair_player_wins: |position| FairPlayer::steady(position.description()).wins(position),
};
