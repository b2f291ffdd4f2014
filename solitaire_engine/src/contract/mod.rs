//! What plugins share: events, published resources, screens and the order of a frame.

mod action;
mod chord;
mod frame;
mod game;
mod input;
mod last_steps;
mod players;
mod requests;
mod resources;
mod screens;
mod services;
mod shown_table;
mod state;
mod waker;

pub use self::{
    action::*, chord::*, frame::*, game::*, input::*, last_steps::*, players::*, requests::*,
    resources::*, screens::*, services::*, shown_table::*, state::*, waker::*,
};
