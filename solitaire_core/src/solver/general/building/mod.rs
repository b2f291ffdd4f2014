//! Games that build in the columns, and send cards home by suit or as whole suits.

mod board;
mod estimate;
mod facts;
mod free_talon;
mod game;
#[cfg(feature = "cli")]
pub mod objectives;
mod play;
mod steps;
mod stuck;
mod weights;
mod writer;

pub use self::game::BuildingGame;
