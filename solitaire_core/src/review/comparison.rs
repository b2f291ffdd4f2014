//! Compares a move with others, by the cards seen.

use super::{
    budget,
    trials::{self, Lead},
};
use crate::rules::{Move, Position};

/// The most rounds of games.
const ROUNDS: usize = 3;

/// The fewest games in a round.
const LEAST_GAMES: usize = 16;

/// A lead of this many standard errors needs no further round.
const BEYOND_DOUBT: f32 = 3.5;

/// How a move did against the best of some others.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// The share of the games that were won after the move.
    pub chance: f32,
    /// The best of the others.
    pub rival: Move,
    /// The lead of that one.
    pub lead: Lead,
}

/// Plays `mv` and each of `rivals` in the same games, for as long as it is open whether one leads
/// by `margin`. A negative margin asks whether `mv` does. It is `None` if there are no rivals.
///
/// The games are not those of the position's chance, which would only confirm what they suggested.
pub fn compare(
    position: &Position,
    mv: Move,
    rivals: &[Move],
    margin: f32,
    cancelled: &dyn Fn() -> bool,
) -> Option<Comparison> {
    let size = budget::games(position).max(LEAST_GAMES);
    let mut rivals = Vec::from_iter(rivals.iter().map(|&rival| (rival, Vec::new())));
    let (mut own, mut best) = (Vec::new(), None);
    for round in (1..=ROUNDS).take(if rivals.is_empty() { 0 } else { ROUNDS }) {
        let play =
            |mv| trials::play(position, Some(mv), round * size..(round + 1) * size, cancelled);
        own.extend(play(mv));
        rivals.iter_mut().for_each(|(rival, games)| games.extend(play(*rival)));
        rivals.sort_by(|(_, a), (_, b)| trials::share(b).total_cmp(&trials::share(a)));
        rivals.truncate(1);
        let (rival, games) = rivals.first()?;
        let lead = Lead::of(games, &own);
        best = Some(Comparison { chance: trials::share(&own), rival: *rival, lead });
        if lead.gain / margin < 0.25 * round as f32 || lead.errors.abs() >= BEYOND_DOUBT {
            break;
        }
    }
    best
}
