//! Puts each question to the solver that serves a position's rules.

use super::{
    budget::Budget,
    freecell,
    functions::Solver,
    general, klondike,
    reach::Reach,
    spider,
    verdict::{Limits, Solution, Verdict},
};
use crate::rules::{Move, Position, Rules, Variant};

fn solver_for(rules: Rules) -> &'static Solver {
    match rules.variant() {
        Variant::KLONDIKE => &klondike::SOLVER,
        Variant::FREECELL => &freecell::SOLVER,
        Variant::SPIDER => &spider::SOLVER,
        _ => general::solver_for(rules),
    }
}

/// Decides whether `position` can be won, seeing the face-down cards.
pub fn solve(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    (solver_for(position.rules()).solve)(position, limits, cancelled)
}

/// Like [`solve`], and then looks for the shortest line. More memory allows a longer search.
///
/// If the nodes run out or it is cancelled, the line is the shortest so far, and still wins. The
/// same limits always give the same line.
pub fn solve_short(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    (solver_for(position.rules()).solve_short)(position, limits, cancelled)
}

/// The line that sets the par. It is `None` if no win is found or the search is cancelled, so that
/// one position always has one par.
pub fn par_line(position: &Position, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    match solve_short(position, solver_for(position.rules()).par_limits, cancelled).verdict {
        Verdict::Winnable(line) if !cancelled() => Some(line),
        _ => None,
    }
}

/// A line that is proven to end with the highest score, whether it wins or not.
///
/// There is one for games that are only cleared and scored by their cards, streaks, rows and peaks,
/// as Pyramid and TriPeaks are. It is `None` for others, and if the search is cancelled.
pub fn best_score_line(position: &Position, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    general::best_score_line(position, Limits { bytes: 96 << 20, ..Limits::default() }, cancelled)
}

/// The search that a new deal gets to be proven winnable. One that needs more is passed over.
pub fn dealing_limits(rules: Rules) -> Limits {
    solver_for(rules).dealing_limits
}

/// Whether finding a winnable deal can take long enough for a player to notice.
pub fn is_slow_to_prove(rules: Rules) -> bool {
    solver_for(rules).is_slow_to_prove
}

/// Whether it is plain that the game is lost, as no move is left that gets anywhere. This takes a
/// small search, which belongs on a background thread.
pub fn is_dead_end(position: &Position) -> bool {
    !position.is_won() && (solver_for(position.rules()).is_dead_end)(position)
}

/// Whether the player that grades deals wins from `position` in one numbered try. Each try plays a
/// little differently, and always the same way.
pub fn wins_try(position: &Position, number: u32) -> bool {
    (solver_for(position.rules()).wins_try)(position, number)
}

/// In how many of `tries` that player wins from `position`.
pub fn simple_player_wins(position: &Position, tries: u32) -> u32 {
    (0..tries).filter(|&number| wins_try(position, number)).count() as u32
}

/// Whether a steady player who sees no hidden card wins from `position`.
pub fn fair_player_wins(position: &Position) -> bool {
    (solver_for(position.rules()).fair_player_wins)(position)
}

/// Which cards any moves from `position` can free. It is `None` if there are too many positions to
/// try them all within `limits`, or the search is cancelled.
pub fn reach(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Option<Reach> {
    let is_tuned = position.rules().variant() == Variant::KLONDIKE;
    let search = if is_tuned { klondike::reach } else { general::reach };
    search(position, &mut Budget::new(limits, cancelled)).ok()
}
