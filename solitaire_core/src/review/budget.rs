//! How much work a review does. It is counted in games and nodes, so that reviews repeat.

use crate::{
    coach,
    rules::{Position, Variant},
    solver::{Limits, fair_player::Family},
};

/// The search for each position in which every card has been seen.
pub const SEEN_LIMITS: Limits = Limits::nodes(60_000);

/// The search for each position in a first look for the losing move.
pub const FIRST_LOOK_LIMITS: Limits = Limits::nodes(30_000);

/// The search for the cause of a loss, which takes up to about a second.
pub const CAUSE_LIMITS: Limits = Limits::nodes(4_000_000);

/// The search for each position that the losing move is looked for in.
pub fn limits(position: &Position) -> Limits {
    Limits::nodes(coach::budgets(position).review)
}

/// How many games are played on from a position for its chance. The slower the rules' fair player
/// is, the fewer it gets, so that a whole review takes two or three seconds.
pub fn games(position: &Position) -> usize {
    match (position.rules().variant(), Family::of(position.description())) {
        (Variant::KLONDIKE, _) => 192,
        (_, Family::Streaks) => 128,
        (_, Family::Pairs) => 96,
        (Variant::FREECELL, _) | (_, Family::Groups) => 64,
        (Variant::SPIDER, _) | (_, Family::Chain) => 32,
        (_, Family::SingleCards | Family::NoStock) => 24,
        (_, Family::Runs) => 20,
        (_, Family::WholeSuits) => 12,
    }
}

/// Whether half of the games go to the varied players who grade deals, so that no whim of the
/// steady one passes for a feature of the position. Spider's are too weak for that.
pub fn varies_player(position: &Position) -> bool {
    position.rules().variant() != Variant::SPIDER
}

/// How many tries make one game. Where no card is hidden, a good player thinks several ways through
/// before giving up. FreeCell's varied player looks least far ahead, so it needs the most. A game
/// of pairs hides only its stock, and that for one pass.
pub fn tries(position: &Position) -> u32 {
    match (position.rules().variant(), Family::of(position.description())) {
        (Variant::FREECELL, _) => 10,
        (_, Family::Pairs) => 3,
        _ if position.description().hides_cards() => 1,
        _ => 3,
    }
}
