//! What plugins share: events, published resources, screens and the order of a frame.

mod frame;
mod input;
mod launch;
mod requests;
mod resources;
mod screens;
mod stage;
mod state;

pub use self::{
    frame::*, input::*, launch::*, requests::*, resources::*, screens::*, stage::*, state::*,
};
// Defined beside its only writer, so that privacy keeps everyone else to reading.
pub use crate::plugins::game::GameStateResource;
