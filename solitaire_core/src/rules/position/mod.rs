//! Where every card of a game is. One type plays every description.

mod deal;
mod piles;
mod play;
mod score;
mod setup;
mod state;
mod unseen;
mod validate;

pub use self::{
    score::time_bonus,
    setup::{Setup, SetupError},
    state::Position,
};
