//! Puzzles: a position from real play, with a goal that a search has checked.
//!
//! ```
//! use solitaire_core::Variant;
//! use solitaire_core::puzzles::{Judgement, stored_puzzles};
//!
//! let stored = stored_puzzles(Variant::FREECELL).next();
//! let puzzle = stored.and_then(|it| it.puzzle()).ok_or("no puzzle")?.puzzle;
//! assert_eq!(puzzle.judge(&puzzle.solution, &|| false), Some(Judgement::Solved));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A rated puzzle's solution moves only cards that are on the screen at the start, and no line is
//! shorter on the true cards, even one that draws.
//!
//! # Messages
//!
//! `$within` is [`Goal::within`]. `$card`, `$other` and `$count` are the fields of
//! [`Goal::mentions`] or [`Miss::mentions`]. Each card is worded by `cause-card`, as in a cause.
//!
//! | Id | `ID` | Variables |
//! |---|---|---|
//! | `puzzle-goal-ID`, `puzzle-goal-ID-detail` | `keep-win` | None |
//! | | `empty-column`, `empty-cells`, `finish-suit`, `clear-row`, `win` | `$within` |
//! | | `free-card`, `send-home`, `take-card` | `$within`, `$card` |
//! | | `turn-up`, `build-run`, `clear-cards`, `streak` | `$within`, `$count` |
//! | `puzzle-theme-ID` | Each [`Theme::id`] | None |
//! | `puzzle-miss-ID` | `too-slow` | `$within`, `$count` |
//! | | `streak-ends`, `falls-short`, `too-many` | `$count` |
//! | | `needed`, `cell-needed`, `column-needed`, `covers` | `$card`, `$other` |
//! | | `stuck`, `idle` | `$card` |
//! | | `out-of-reach` | `$within` |
//! | | `drew` | None |
//!
//! [`Miss::Loses`] and [`Miss::Habit`] take the review's words.

mod difficulty;
mod find;
mod goal;
mod judge;
mod keep_win;
mod kind;
mod line;
mod miss;
mod mistakes;
mod natural;
mod players;
mod puzzle;
mod rated;
mod search;
mod setter;
mod shortfall;
mod sight;
mod stored;
mod theme;
mod trivial;

pub use self::{
    find::{find_puzzle, find_puzzle_with},
    goal::{Goal, Target},
    judge::Judgement,
    kind::GoalKind,
    miss::Miss,
    puzzle::Puzzle,
    rated::RatedPuzzle,
    stored::{StoredPuzzle, stored_puzzles, todays_puzzle},
    theme::Theme,
};
