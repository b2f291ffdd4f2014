//! Games of patience, with no window, files or clock.
//!
//! A game is a [`Description`], which a [`Variant`] names. [`Rules`] add the player's options, a
//! [`Position`] plays by them, and [`GameState`] adds undo and the [`TableView`] that is drawn.
//!
//! ```
//! use solitaire_core::{GameState, Rules, Variant};
//!
//! let rules = Rules::from("golf".parse::<Variant>()?);
//! let mut game = GameState::new(rules.deal("1".parse()?));
//! game.play_text("+ +")?;
//! game.undo()?;
//! for pile in game.view().piles {
//!     println!("{} has {} cards", pile.place.pile, pile.cards.len());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module uses only those above it in this list:
//!
//! | Module | Job |
//! |---|---|
//! | `cards` | Cards, packs and numbered shuffles. |
//! | `rules` | Descriptions, positions, moves and their notation. |
//! | [`solver`] | Verdicts, short wins and simulated players. |
//! | [`coach`] | Hints with reasons. |
//! | [`review`] | The chance to win, a grade for each move, and why a game was lost. |
//! | `modes` | The ways to play, and their deals. |
//! | `share` | A game as one line of text, and FreeCell boards. |
//! | [`puzzles`] | Positions with a goal, their ratings, and the search that checks them. |
//! | [`course`] | Lessons in strategy. |
//! | [`session`] | Every unfinished game. |
//! | `progress` | XP, goals, achievements and what they unlock. |
//! | `cli` | The command-line tools. |

mod cards;
#[cfg(feature = "cli")]
pub mod cli;
pub mod coach;
pub mod course;
mod modes;
mod progress;
pub mod puzzles;
pub mod review;
mod rules;
pub mod session;
mod share;
pub mod solver;

pub use self::{cards::*, modes::*, progress::*, rules::*, share::*};
