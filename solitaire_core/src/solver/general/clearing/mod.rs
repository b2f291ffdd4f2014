//! Games of one pack in which cards only ever leave the columns, so a position is a set of cards.

mod free_talon;
mod layout;
mod neighbours;
mod pairs;
mod reach;

pub use self::{neighbours::NeighbourGame, pairs::PairGame, reach::reach};
