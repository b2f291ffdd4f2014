//! The way back to the last position that could be won.

use super::{adviser, state::Coach};
use crate::{rules::GameState, solver::Verdict};

/// How far back a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Rewind {
    /// This many undos reach the latest position that is proven winnable; 0 is the present one.
    Undo(usize),
    /// It is proven that the deal could never be won.
    NeverWinnable,
    /// No position was proven winnable, or the search was cancelled.
    Unknown,
}

impl Coach {
    /// Finds the last winnable position of `game`.
    pub fn last_winnable(&self, game: &GameState, cancelled: &dyn Fn() -> bool) -> Rewind {
        let positions = game.moves().len() + 1;
        // Whatever leads to a winnable position is winnable, so the boundary can be bisected.
        let known =
            game.positions().enumerate().filter(|(_, board)| self.memory.is_winnable(board));
        let (mut winnable, mut end) = (known.last().map_or(0, |(at, _)| at + 1), positions);
        let mut otherwise = Rewind::Unknown;
        while winnable < end {
            let at = winnable.midpoint(end);
            let board = game.position(at);
            match self.solve(&board, adviser::budgets(&board).verdict, cancelled) {
                Verdict::Winnable(_) => winnable = at + 1,
                Verdict::Unwinnable => (end, otherwise) = (at, Rewind::NeverWinnable),
                Verdict::Unknown if cancelled() => return Rewind::Unknown,
                Verdict::Unknown => (end, otherwise) = (at, Rewind::Unknown),
            }
        }
        if winnable == 0 { otherwise } else { Rewind::Undo(positions - winnable) }
    }
}
