//! The trait through which the coach and the review reach a variant's solver.

use crate::{
    Move, Position,
    coach::Hint,
    review::LosingMove,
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

    /// Like [`Self::solve`], with a line short enough for a person to follow.
    fn solve_short(&self, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
        self.solve(limits, cancelled)
    }

    /// Whether it is plain without a search that the game is lost.
    fn is_dead_end(&self) -> bool {
        !self.is_won() && self.legal_moves().is_empty()
    }

    /// The most useful move, found at once and with no promise of a win.
    fn useful_move(&self) -> Option<Hint> {
        None
    }

    /// The first move of `line`, explained by those that follow. A variant with a solver needs
    /// this, as the coach's hints come from it.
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
    /// the game's moves, and `progress` is told the share done.
    fn judge_losing_move(
        &self,
        _index: usize,
        _played: Move,
        _progress: &dyn Fn(f32),
        _cancelled: &dyn Fn() -> bool,
    ) -> Option<LosingMove> {
        None
    }
}
