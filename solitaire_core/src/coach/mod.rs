//! Hints that lead to a win, verdicts, the way back from a lost game, and winnable deals.
//!
//! [`useful_move`], [`is_dead_end`] and [`Coach::recall`] answer at once. Whatever takes
//! `cancelled` may search for seconds, within 64 MiB, and belongs on a background thread.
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
mod line;
mod rewind;

use self::line::{Line, same_position};
pub use self::{
    hint::{Hint, Reason},
    rewind::Rewind,
};
pub use crate::klondike::{is_dead_end, useful_move, winnable_deal};
use crate::{
    Board, Move,
    klondike::advice::explain,
    solver::{Limits, Verdict, solve_short},
};

/// Several seconds of search.
const PATIENCE: Limits = Limits::nodes(30_000_000);

/// Whether a position can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// The next move of the winning line, or without one the [`useful_move`].
    /// It is `None` in a won game and at a dead end.
    pub hint: Option<Hint>,
}

/// Keeps a winning line while the player is on it, so that hints never go in circles.
///
/// It knows positions by their cards, so one coach serves through undos and new deals.
#[derive(Clone, Debug)]
pub struct Coach {
    limits: Limits,
    line: Line,
    /// The latest position that a whole search found no win for.
    unwon: Option<(Board, Outlook)>,
}

impl Default for Coach {
    fn default() -> Self {
        Self::with_limits(PATIENCE)
    }
}

impl Coach {
    /// A coach that gives each search these limits.
    pub fn with_limits(limits: Limits) -> Self {
        Self { limits, line: Line::default(), unwon: None }
    }

    /// The verdict and the hint for `board`, searching only if they are not known already.
    pub fn advise(&mut self, board: &Board, cancelled: &dyn Fn() -> bool) -> Advice {
        if let Some(advice) = self.recall(board) {
            return advice;
        }
        let outlook = match solve_short(board, self.limits, cancelled).verdict {
            Verdict::Winnable(moves) => {
                let hint = explain(board, &moves);
                self.line = Line::new(board, moves);
                return Advice { outlook: Outlook::Winnable, hint };
            }
            Verdict::Unwinnable => Outlook::Unwinnable,
            Verdict::Unknown => Outlook::Unknown,
        };
        if !cancelled() {
            self.unwon = Some((board.clone(), outlook));
        }
        Advice { outlook, hint: useful_move(board) }
    }

    /// The advice for `board`, if it takes no search.
    pub fn recall(&self, board: &Board) -> Option<Advice> {
        if let Some(moves) = self.line(board) {
            return Some(Advice { outlook: Outlook::Winnable, hint: explain(board, moves) });
        }
        let &(_, outlook) = self.unwon.as_ref().filter(|(known, _)| same_position(known, board))?;
        Some(Advice { outlook, hint: useful_move(board) })
    }

    /// Every move from `board` to the win, once [`Coach::advise`] has called it winnable.
    pub fn line(&self, board: &Board) -> Option<&[Move]> {
        if board.is_won() { Some(&[]) } else { self.line.onward_from(board) }
    }
}
