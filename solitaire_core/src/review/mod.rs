//! Which move lost a game, and whether the player could have known.
//!
//! Position `n` is the one after `n` moves, as in [`GameState::positions`](crate::GameState::positions).
//!
//! ```
//! use solitaire_core::review::{Finding, review};
//! use solitaire_core::{GameState, Rules};
//!
//! let mut game = GameState::new(Rules::default().deal("1".parse()?));
//! game.play_text("6f 7f")?;
//! let review = review(&game, &|done| println!("{:.0}%", 100.0 * done), &|| false);
//! assert!(review.is_some_and(|review| matches!(review.finding, Finding::StillWinnable(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod better_move;
mod boundary;
mod hindsight;
mod limits;
mod losing_move;
mod loss_kind;
mod missed_hint;
mod whole_game;

pub use self::{
    better_move::BetterMove,
    losing_move::{Cause, LosingMove, Odds},
    loss_kind::{LossKind, loss_kind},
    whole_game::{Finding, Review, review},
};
