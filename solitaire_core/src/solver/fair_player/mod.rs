//! A player of any description, who sees only what a person has seen.
//!
//! ```
//! use solitaire_core::{Rules, Variant, solver::fair_player::FairPlayer};
//!
//! let start = Rules::from("yukon".parse::<Variant>()?).deal("1".parse()?);
//! let moves = FairPlayer::steady(start.description()).play_out(&start);
//! let is_won = start.is_won_by(&moves);
//! println!("{}", if is_won { "won" } else { "gave up" });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod building;
mod clearing;
mod family;
mod features;
pub(crate) mod hash;
mod lookahead;
#[cfg(feature = "cli")]
pub(crate) mod objectives;
mod player;
mod progress;
mod seen;
mod steps;
mod weights;

pub use self::player::FairPlayer;
pub(crate) use self::{
    family::Family,
    progress::{first_purpose, is_progress},
    seen::Seen,
    steps::takes,
};
