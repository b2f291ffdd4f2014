//! Verdicts, short wins and simulated players.
//!
//! Any position can be asked about. Klondike, FreeCell and Spider each have a tuned search, which
//! serves exactly the rules that it was proven on. One general search serves every other game.
//!
//! `cancelled` is asked many times a second, and must stay true once it is.
//!
//! ```
//! use solitaire_core::Rules;
//! use solitaire_core::solver::{Limits, Verdict, solve};
//!
//! let start = Rules::default().deal("1".parse()?);
//! let Verdict::Winnable(line) = solve(&start, Limits::default(), &|| false).verdict else {
//!     unreachable!("deal 1 can be won");
//! };
//! assert!(start.is_won_by(&line));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod beam;
mod bit_set;
pub(crate) mod budget;
pub(crate) mod card_set;
pub mod fair_player;
pub(crate) mod freecell;
mod functions;
pub(crate) mod general;
mod idea;
pub mod klondike;
#[cfg(feature = "cli")]
pub(crate) mod objective;
mod odds;
pub(crate) mod path_tree;
mod reach;
mod service;
pub(crate) mod spider;
mod verdict;

pub use self::{
    idea::Idea,
    odds::{Odds, known_odds, sample_odds},
    reach::Reach,
    service::{
        best_score_line, dealing_limits, fair_player_wins, is_dead_end, is_slow_to_prove, par_line,
        reach, simple_player_wins, solve, solve_short, wins_try,
    },
    verdict::{Limits, Solution, Verdict},
};
