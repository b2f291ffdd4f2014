//! Hints, verdicts, and the way back from a lost game.
//!
//! An adviser ranks its [`Idea`](crate::solver::Idea)s by the cards seen, and the solver only vetoes those that lose.
//! Whatever takes `cancelled` may search for seconds, within 64 MiB, and belongs on a background
//! thread.
//!
//! ```
//! use solitaire_core::coach::{Coach, Outlook, Rewind};
//! use solitaire_core::{GameState, Rules};
//!
//! let (rules, never) = (Rules::default(), &|| false);
//! let mut game = GameState::new(rules.deal("1".parse()?));
//!
//! let mut coach = Coach::default();
//! assert_eq!(coach.advise(game.board(), never).outlook, Outlook::Winnable);
//! assert_eq!(coach.last_winnable(&game, never), Rewind::Undo(0));
//! while let Some(hint) = coach.advise(game.board(), never).hint {
//!     println!("{}: {:?}", rules.write_move(hint.mv), hint.reason);
//!     game.play(hint.mv)?;
//! }
//! assert!(game.board().is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod adviser;
mod budgets;
mod dead_end;
mod follow;
pub mod freecell;
mod functions;
pub mod general;
mod hint;
pub mod klondike;
mod memory;
mod moved_cards;
mod named_card;
mod other_ideas;
mod plan;
mod planner;
mod played;
mod principle;
mod purpose;
mod reuse;
mod rewind;
pub mod spider;
mod state;
mod study;
mod told_traps;
mod veto;

pub(crate) use self::reuse::adapted_line;
pub use self::{
    advice::{Advice, Outlook},
    adviser::{best_scoring_line, budgets, explain, ideas, is_progress},
    budgets::Budgets,
    hint::{Hint, Mentions, Reason},
    moved_cards::{MovedCards, MovedKind},
    named_card::NamedCard,
    principle::Principle,
    rewind::Rewind,
    state::Coach,
    told_traps::ToldTraps,
};
