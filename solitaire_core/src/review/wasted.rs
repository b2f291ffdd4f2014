//! The moves that a game would have been the same without.

use super::transfer::Transfer;
use crate::rules::{Move, PileType, Position};

/// A card's next move is looked for among this many.
const DETOUR_WITHIN: usize = 30;

/// For each of `moves`, whether it is part of a circle or a detour. `positions` has one more.
///
/// Neither goes past a card that turns up, so no move is wasted by bad luck.
pub fn wasted_moves(positions: &[Position], moves: &[Move]) -> Vec<bool> {
    let mut wasted = vec![false; moves.len()];
    // The positions since the last new card, without those of the circles found so far.
    let mut path: Vec<usize> = Vec::new();
    for (at, position) in positions.iter().enumerate() {
        if path.last().is_some_and(|&it| positions[it].unseen_count() > position.unseen_count()) {
            path.clear();
        }
        if let Some(start) = path.iter().rposition(|&it| positions[it].has_same_future(position)) {
            wasted[path[start]..at].fill(true);
            path.truncate(start);
        }
        path.push(at);
    }
    mark_idle_passes(positions, moves, &mut wasted);
    for at in 0..moves.len() {
        if let Some((last, goes_back)) = detour(&positions[at..], &moves[at..]) {
            wasted[at] = true;
            wasted[at + last] |= goes_back;
        }
    }
    wasted
}

/// Marks the draws of each round of the stock that shows no new card and plays none, whatever
/// happens in the columns meanwhile.
fn mark_idle_passes(positions: &[Position], moves: &[Move], wasted: &mut [bool]) {
    let sizes =
        |at: usize| [PileType::Stock, PileType::Waste].map(|it| positions[at].pile(it).len());
    let mut draws: Vec<usize> = Vec::new();
    for (at, &mv) in moves.iter().enumerate() {
        let shows_card = positions[at + 1].unseen_count() < positions[at].unseen_count();
        if shows_card || mv != Move::Draw && sizes(at) != sizes(at + 1) {
            draws.clear();
        } else if mv == Move::Draw {
            draws.push(at);
            let start = draws.iter().position(|&draw| sizes(draw) == sizes(at + 1));
            draws.drain(start.unwrap_or(draws.len())..).for_each(|draw| wasted[draw] = true);
        }
    }
}

/// The move that takes the cards of the first one on, if they could have waited for it where they
/// were, and whether it only takes them back.
fn detour(positions: &[Position], moves: &[Move]) -> Option<(usize, bool)> {
    // A card from the waste scores more by way of a column.
    let first = Transfer::of(&positions[0], moves[0]).filter(|it| it.from != PileType::Waste)?;
    let mut without = positions[0].clone();
    for (at, &mv) in moves.iter().enumerate().take(DETOUR_WITHIN).skip(1) {
        if positions[at + 1].unseen_count() < positions[0].unseen_count() {
            break;
        }
        if let Some(next) = Transfer::of(&positions[at], mv).filter(|it| it.card == first.card) {
            let goes_back = next.to == first.from;
            if !goes_back {
                without.play(without.validate(first.from, next.to, first.count).ok()?).ok()?;
            }
            return without.has_same_future(&positions[at + 1]).then_some((at, goes_back));
        }
        without.play(mv).ok()?;
    }
    None
}
