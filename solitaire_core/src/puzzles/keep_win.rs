//! Finds the positions in which most moves lose, and a player can see that they do.

use std::collections::HashSet;

use super::{
    difficulty::rating,
    natural::{Candidate, candidates, misleads},
    search::position_key,
    sight::Sight,
};
use crate::{
    review::is_harmless,
    rules::{Move, Position},
    solver::{self, Limits, budget::Budget},
};

/// A move that loses must run out of moves within this many positions, or nobody could see why.
const LONGEST_DEAD_END: usize = 300;
/// The natural move must do so within this many.
const PLAIN_DEAD_END: usize = 100;
/// Seeing through the dead ends is rated like finding a line of this many moves.
const AS_DEEP_AS: usize = 5;
/// The search for a win after one move.
pub const WIN_LIMITS: Limits = Limits::nodes(30_000);

/// The legal moves that keep the win in `start`, which must hide no card, and the rating of finding
/// one. It is `None` unless most moves lose, the natural one among them.
pub fn winning_moves(
    start: &Position,
    budget: &mut Budget,
    cancelled: &dyn Fn() -> bool,
) -> Option<(Vec<Move>, u16)> {
    // With more room than this, hardly a move leads to a dead end that can be seen.
    if start.free_cells() > 2 || start.empty_columns() > 0 || start.safe_move().is_some() {
        return None;
    }
    let (harmless, risky): (Vec<Move>, Vec<Move>) =
        start.legal_moves().into_iter().partition(|&mv| is_harmless(start, mv));
    let most_lose = |good: usize| risky.len() > harmless.len() + 2 * good;
    if !most_lose(1) {
        return None;
    }
    let mut candidates = candidates(start, Sight::of(start), None);
    candidates.retain(|it| risky.contains(&it.mv));
    let is_plain = |it: &Candidate| dead_end_size(&it.after, PLAIN_DEAD_END, budget).is_some();
    if !misleads(&candidates, is_plain) {
        return None;
    }
    let (mut sizes, mut good) = (Vec::new(), Vec::new());
    for it in &candidates {
        let size = dead_end_size(&it.after, LONGEST_DEAD_END, budget);
        sizes.push((it.appeal, size));
        if size.is_none() {
            // A candidate stands for the same move to every other empty cell.
            let key = |mv: Move| start.after(&[mv]).map(|it| position_key(&it));
            good.extend(risky.iter().filter(|&&mv| key(mv) == key(it.mv)));
            let verdict = || solver::solve(&it.after, WIN_LIMITS, cancelled).verdict;
            if !most_lose(good.len()) || !verdict().is_winnable() {
                return None;
            }
        }
    }
    let rating = rating(start, AS_DEEP_AS, |player| {
        // A move stays in the running until the player has seen the whole of its dead end, of which
        // each line that it thinks through covers one more position.
        let covered = f32::from(player.lines);
        let doubt = |size: usize| size as f32 / (size as f32 + covered);
        let running = sizes.iter().map(|(appeal, size)| appeal * size.map_or(1.0, doubt));
        let winning = sizes.iter().filter(|it| it.1.is_none()).map(|it| it.0);
        winning.sum::<f32>() / running.sum::<f32>()
    });
    (!good.is_empty()).then_some((good, rating))
}

/// How many positions any moves from `start` lead to, if none is won and they number at most `most`.
fn dead_end_size(start: &Position, most: usize, budget: &mut Budget) -> Option<usize> {
    let (mut known, mut waiting) = (HashSet::from([position_key(start)]), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        if position.is_won() || known.len() > most {
            return None;
        }
        for next in position.distinct_moves().into_iter().filter_map(|mv| position.after(&[mv])) {
            budget.spend(0).ok()?;
            if known.insert(position_key(&next)) {
                waiting.push(next);
            }
        }
    }
    Some(known.len())
}
