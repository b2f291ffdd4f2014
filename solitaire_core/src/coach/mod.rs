//! Hints that lead to a win, verdicts, the way back from a lost game, and winnable deals.
//!
//! The [`Coach`] serves any [`Solvable`] position; the free functions are Klondike's. Whatever
//! takes `cancelled` may search for seconds, within 64 MiB, and belongs on a background thread.
//!
//! ```
//! use solitaire_core::coach::{Coach, Outlook, Rewind, winnable_deal};
//! use solitaire_core::{Board, GameState, Rules};
//!
//! let (rules, never) = (Rules::default(), &|| false);
//! let deal = winnable_deal(rules, &mut rand::rng());
//! let mut game = GameState::new(Board::deal(deal, rules));
//!
//! let mut coach = Coach::default();
//! assert_eq!(coach.advise(game.board(), never).outlook, Outlook::Winnable);
//! assert_eq!(coach.last_winnable(&game, never), Rewind::Undo(0));
//! while let Some(hint) = coach.advise(game.board(), never).hint {
//!     println!("{}: {:?}", hint.mv, hint.reason);
//!     game.play(hint.mv)?;
//! }
//! assert!(game.board().is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod hint;
mod rewind;
mod winning_line;

use self::winning_line::WinningLine;
pub use self::{
    hint::{Hint, Reason},
    rewind::Rewind,
};
pub use crate::klondike::{is_dead_end, useful_move, winnable_deal};
use crate::{
    Move, Solvable, klondike,
    solver::{Limits, Verdict},
};

/// This allows several seconds of search.
const DEFAULT_LIMITS: Limits = Limits::nodes(30_000_000);

/// Whether a position can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outlook {
    /// The coach has a line that wins, or the game is won.
    Winnable,
    /// It is proven that nothing wins.
    Unwinnable,
    /// The search gave up or was cancelled.
    Unknown,
}

/// What the coach says about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The verdict.
    pub outlook: Outlook,
    /// The next move of the winning line, or without one the [`Solvable::useful_move`].
    /// It is `None` in a won game, at a dead end, and in a variant that gives no advice.
    pub hint: Option<Hint>,
}

/// Keeps a winning line while the player is on it, so that hints never go in circles.
///
/// It knows positions by their cards, so one coach serves through undos and new deals.
#[derive(Clone, Debug)]
pub struct Coach<P = klondike::Board> {
    limits: Limits,
    line: Option<WinningLine<P>>,
    /// The latest position that a whole search found no win for.
    without_win: Option<(P, Outlook)>,
}

impl<P: Solvable> Default for Coach<P> {
    fn default() -> Self {
        Self::with_limits(DEFAULT_LIMITS)
    }
}

impl<P: Solvable> Coach<P> {
    /// A coach that gives each search these limits.
    pub fn with_limits(limits: Limits) -> Self {
        Self { limits, line: None, without_win: None }
    }

    /// The verdict and the hint for `board`, searching only if they are not known already.
    pub fn advise(&mut self, board: &P, cancelled: &dyn Fn() -> bool) -> Advice {
        if let Some(advice) = self.recall(board) {
            return advice;
        }
        let outlook = match board.solve_short(self.limits, cancelled).verdict {
            Verdict::Winnable(moves) => {
                let hint = board.explain(&moves);
                self.line = Some(WinningLine::new(board, moves));
                return Advice { outlook: Outlook::Winnable, hint };
            }
            Verdict::Unwinnable => Outlook::Unwinnable,
            Verdict::Unknown => Outlook::Unknown,
        };
        if !cancelled() {
            self.without_win = Some((board.clone(), outlook));
        }
        Advice { outlook, hint: board.useful_move() }
    }

    /// The advice for `board`, if it takes no search.
    pub fn recall(&self, board: &P) -> Option<Advice> {
        if let Some(moves) = self.line(board) {
            return Some(Advice { outlook: Outlook::Winnable, hint: board.explain(moves) });
        }
        let &(_, outlook) =
            self.without_win.as_ref().filter(|(known, _)| known.has_same_future(board))?;
        Some(Advice { outlook, hint: board.useful_move() })
    }

    /// Every move from `board` to the win, once [`Coach::advise`] has called it winnable.
    pub fn line(&self, board: &P) -> Option<&[Move]> {
        if board.is_won() { Some(&[]) } else { self.line.as_ref()?.onward_from(board) }
    }
}
