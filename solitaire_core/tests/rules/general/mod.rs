//! The solver for any description.

mod games;
mod house_rules;
mod odds;
mod unpruned;
