//! The moves that are chosen for the player: for a click, at no risk, and to finish.

mod click;
mod finish;
mod safe;
mod single_moves;
mod standard;

pub(crate) use self::safe::{is_safe, is_spare};
