//! The solver for any description.

mod decks;
mod games;
mod house_rules;
mod odds;
mod unpruned;
