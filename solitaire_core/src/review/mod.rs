//! The review of a game: the chance to win, a grade for each move, and why the game was lost.
//!
//! Position `n` is the one after `n` moves, as in [`GameState::positions`](crate::GameState::positions),
//! so the move with index `n` is made in position `n`. Whatever takes `cancelled` searches, and
//! belongs on a background thread. `cancelled` must stay true once it is.
//!
//! ```
//! use solitaire_core::review::{Finding, review};
//! use solitaire_core::{GameState, Rules};
//!
//! let mut game = GameState::new(Rules::default().deal("1".parse()?));
//! game.play_text("6f 7f")?;
//! let show = |so_far: &_| println!("{so_far:?}");
//! let review = review(&game, &show, &|| false).ok_or("cancelled")?;
//! assert_eq!((review.chances.len(), review.accuracy), (3, Some(100)));
//! assert!(matches!(review.finding, Some(Finding::StillWinnable(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To get | Use |
//! |---|---|
//! | The review, and each part of it as it comes | [`review`], which gives a [`Review`] |
//! | The graph | [`Review::chances`], and [`Review::outlook`] for what could truly be won |
//! | What to say of any one move | Its [`GradedMove`]: the [`Grade`], the best move, the [`Habit`] and the [`Luck`] |
//! | The move that lost, and why | [`Review::losing_move`], whose [`LosingMove`] has the [`Cause`] |
//! | The moves to stop at | [`Review::key_moments`] |
//! | How good a move is that the player tries there | [`Review::judge_attempt`] |
//! | A win to step through, with reasons | [`winning_line`] |
//! | Why any move loses, given a win | [`losing_cause`] |
//! | What a trap in a hint risks | [`trap_cause`] |
//! | The mistakes to try again | [`Review::mistakes`] |
//! | What the statistics keep | [`Review::summary`] |
//!
//! The chances, the grades and the accuracy depend only on the cards that had been seen. The
//! [`Finding`] and the outlook come from the solver, which sees every card.
//!
//! # Messages
//!
//! | Id | Variables |
//! |---|---|
//! | `habit-NAME`, `habit-NAME-advice` | None |
//! | `cause-NAME` in a review, `cause-NAME-risk` for a trap | [`Cause::cards`] as `$first`, `$second` and `$third`, and their number as `$count` |
//! | `cause-card`, which words each of those cards, in German with its article | `$card`, the text of `card`, and its `$rank` |

mod attempt;
mod better_move;
mod boundary;
mod budget;
mod cause;
mod cause_search;
mod cause_text;
mod comparison;
mod graded_move;
mod grader;
pub(crate) mod habit;
mod harmless;
mod hindsight;
mod last_partner;
mod losing_move;
mod loss;
mod mistake;
mod summary;
pub(crate) mod transfer;
mod trap;
pub(crate) mod trials;
mod wasted;
mod whole_game;

pub use self::{
    attempt::{Attempt, AttemptGrade},
    better_move::{BetterMove, winning_line},
    cause::Cause,
    cause_search::losing_cause,
    graded_move::{Grade, GradedMove, Luck},
    habit::Habit,
    losing_move::{LosingMove, Odds},
    mistake::Mistake,
    summary::{GameSummary, HabitCost, LossKind},
    trap::trap_cause,
    whole_game::{Finding, Review, review},
};
pub(crate) use self::{harmless::is_harmless, mistake::judge_retry};
pub use crate::coach::NamedCard;
