//! Puts each question to the solver that serves a position's rules.

use super::{
    freecell,
    functions::Solver,
    klondike, spider,
    verdict::{Limits, Solution, Verdict},
};
use crate::rules::{Move, Position, Rules, Variant};

fn solver_for(rules: Rules) -> Option<&'static Solver> {
    match rules.variant() {
        Variant::KLONDIKE => Some(&klondike::SOLVER),
        Variant::FREECELL => Some(&freecell::SOLVER),
        Variant::SPIDER => Some(&spider::SOLVER),
        _ => None,
    }
}

/// Whether any solver serves `rules`.
pub fn can_solve(rules: Rules) -> bool {
    solver_for(rules).is_some()
}

/// Decides whether `position` can be won, seeing the face-down cards.
pub fn solve(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let verdict = match solver_for(position.rules()) {
        Some(solver) => return (solver.solve)(position, limits, cancelled),
        None if position.is_won() => Verdict::Winnable(Vec::new()),
        None if is_dead_end(position) => Verdict::Unwinnable,
        None => Verdict::Unknown,
    };
    Solution { verdict, nodes: 0 }
}

/// Like [`solve`], and then looks for the shortest line. More memory allows a longer search.
///
/// If the nodes run out or it is cancelled, the line is the shortest so far, and still wins. The
/// same limits always give the same line.
pub fn solve_short(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    solver_for(position.rules()).map_or(solve as _, |it| it.solve_short)(
        position, limits, cancelled,
    )
}

/// The line that sets the par. It is `None` if no win is found or the search is cancelled, so that
/// one position always has one par.
pub fn par_line(position: &Position, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    match solve_short(position, solver_for(position.rules())?.par_limits, cancelled).verdict {
        Verdict::Winnable(line) if !cancelled() => Some(line),
        _ => None,
    }
}

/// The search that a new deal gets to be proven winnable. One that needs more is passed over.
pub fn dealing_limits(rules: Rules) -> Limits {
    solver_for(rules).map_or(Limits::nodes(0), |solver| solver.dealing_limits)
}

/// Whether finding a winnable deal can take long enough for a player to notice.
pub fn is_slow_to_prove(rules: Rules) -> bool {
    solver_for(rules).is_some_and(|solver| solver.is_slow_to_prove)
}

/// Whether it is plain that the game is lost, as no move is left that gets anywhere. This takes a
/// small search, which belongs on a background thread.
pub fn is_dead_end(position: &Position) -> bool {
    match solver_for(position.rules()) {
        _ if position.is_won() => false,
        Some(solver) => (solver.is_dead_end)(position),
        None => position.legal_moves().is_empty(),
    }
}

/// In how many of `tries` the player that grades deals wins from `position`. Each try plays a
/// little differently, and always the same way.
pub fn simple_player_wins(position: &Position, tries: u32) -> u32 {
    let wins = |solver: &Solver| (0..tries).filter(|&at| (solver.wins_try)(position, at)).count();
    solver_for(position.rules()).map_or(0, wins) as u32
}

/// Whether a steady player who sees no hidden card wins from `position`.
pub fn fair_player_wins(position: &Position) -> bool {
    solver_for(position.rules()).is_some_and(|solver| (solver.fair_player_wins)(position))
}
