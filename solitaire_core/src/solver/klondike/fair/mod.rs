//! A player that sees only what a person has seen: the face-up cards, and the stock once drawn.
//!
//! ```
//! use solitaire_core::{Rules, solver::klondike::fair::FairPlayer};
//!
//! let mut position = Rules::default().deal("1".parse()?);
//! for mv in FairPlayer::QUICK.play_out(&position, 0) {
//!     position.play(mv)?;
//! }
//! println!("{}", if position.is_won() { "won" } else { "gave up" });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod evaluation;
mod lookahead;
mod player;
mod trials;
mod weights;

pub(crate) use self::evaluation::evaluate;
pub use self::player::FairPlayer;
#[cfg(feature = "cli")]
pub(super) use self::{evaluation::evaluate_with, lookahead::Lookahead, weights::Weights};
