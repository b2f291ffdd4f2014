//! The trait through which the coach and the review reach a variant's solver.

use crate::{
    Move, Position,
    coach::{Budgets, Hint, Idea},
    review::{BetterMove, LosingMove},
    solver::{Limits, Solution, Verdict},
};

/// A position that can be asked about its chances.
///
/// The provided methods claim only what the rules alone prove. So a variant with no solver
/// implements none of them, and its positions are of unknown outlook until the game ends.
///
/// `cancelled` is asked many times a second, and must stay true once it is.
pub trait Solvable: Position {
    /// Decides whether the position can be won, seeing the face-down cards.
    fn solve(&self, _limits: Limits, _cancelled: &dyn Fn() -> bool) -> Solution {
        let verdict = if self.is_won() {
            Verdict::Winnable(Vec::new())
        } else if self.is_dead_end() {
            Verdict::Unwinnable
        } else {
            Verdict::Unknown
        };
        Solution { verdict, nodes: 0 }
    }

    /// Like [`Self::solve`], with as short a line as it can find.
    fn solve_short(&self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
        self.solve(limits, cancelled)
    }

    /// The shortest win that the solver finds within fixed limits, whose length is the par.
    fn par_line(&self, _cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
        None
    }

    /// The search that a new deal gets to be proven winnable. One that needs more is passed over.
    fn dealing_limits(&self) -> Limits {
        Limits::nodes(30_000)
    }

    /// How far the coach and the review search.
    fn budgets(&self) -> Budgets {
        Budgets::default()
    }

    /// Whether the player that grades deals wins from here. Each `attempt` plays a little
    /// differently, and always the same way.
    fn wins_try(&self, _attempt: u32) -> bool {
        false
    }

    /// Whether it is plain without a search that the game is lost.
    fn is_dead_end(&self) -> bool {
        !self.is_won() && self.legal_moves().is_empty()
    }

    /// What a good player would think of doing, the best first. It must not depend on where the
    /// unseen cards lie. If the solver vetoes all of it, the hint comes from the solver's line.
    fn ideas(&self) -> Vec<Idea> {
        Vec::new()
    }

    /// Whether no moves after the legal move `mv` can lead back to this position.
    fn is_progress(&self, _mv: Move) -> bool {
        false
    }

    /// How many cards the player has not seen.
    fn unseen_count(&self) -> usize {
        self.grid().piles().map(|pile| self.face_down(pile)).sum()
    }

    /// Whether a game that cannot be won is still played for its score.
    fn pays_without_a_win(&self) -> bool {
        false
    }

    /// Where [`Self::pays_without_a_win`], the moves that end with the highest score that a search
    /// of some milliseconds finds, seeing the face-down cards.
    fn best_scoring_line(&self, _cancelled: &dyn Fn() -> bool) -> Vec<Move> {
        Vec::new()
    }

    /// The first move of `line`, explained by those that follow and naming no unseen card. A
    /// variant with a solver needs this, as the coach's hints come from it.
    fn explain(&self, _line: &[Move]) -> Option<Hint> {
        None
    }

    /// Whether the same lines of moves can be played from both positions, whatever the score.
    fn has_same_future(&self, other: &Self) -> bool {
        let is_same = |pile| {
            self.pile(pile) == other.pile(pile) && self.face_down(pile) == other.face_down(pile)
        };
        self.variant_rules() == other.variant_rules()
            && self.recycles_left() == other.recycles_left()
            && self.grid().piles().all(is_same)
    }

    /// Judges `played`, which lost the game from this winnable position. `index` is its place among
    /// the game's moves, `hints` are the coach's in order, and `progress` is told the share done.
    fn judge_losing_move(
        &self,
        _index: usize,
        _played: Move,
        _hints: &[BetterMove],
        _progress: &dyn Fn(f32),
        _cancelled: &dyn Fn() -> bool,
    ) -> Option<LosingMove> {
        None
    }
}
