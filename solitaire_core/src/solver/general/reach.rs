//! The cards that can still be freed under any rules, found by playing real moves.

use std::collections::HashSet;

use super::{any_rules::different_moves, clearing};
use crate::{
    rules::{FoundationRule, PileType, Position},
    solver::{
        budget::{Budget, Stopped},
        reach::{Reach, set_of},
    },
};

/// A move on a real position takes about as long as this many steps of a model.
const NODES_PER_MOVE: usize = 10;

/// Tries every move from `start`, in a quicker model if there is one.
pub fn reach(start: &Position, budget: &mut Budget) -> Result<Reach, Stopped> {
    if let Some(found) = clearing::reach(start, budget) {
        return found;
    }
    let game = start.description();
    let is_layout = !game.columns.takes_cards();
    let piles = game.column_piles().chain([PileType::Reserve]);
    let followed = piles.flat_map(|pile| start.card_ids(pile).iter().skip(usize::from(!is_layout)));
    let followed = Vec::from_iter(followed.copied());
    let gives_cards = game.has(PileType::Waste) && game.waste_takes.is_none();
    let talon = |position: &Position| {
        let piles = [PileType::Stock, PileType::Waste].into_iter().filter(|_| gives_cards);
        piles.map(|pile| set_of(position.card_ids(pile))).sum::<u128>()
    };

    let first = Key::of(start, is_layout);
    let (mut met, mut open) = (HashSet::from([first.clone()]), vec![start.clone()]);
    let (mut sets, mut ever_out) = (HashSet::from([0]), 0);
    while let Some(position) = open.pop() {
        for mv in different_moves(&position) {
            let bytes = 2 * met.len() * size_of::<Key>() + size_of_val(&open[..]);
            (0..NODES_PER_MOVE).try_for_each(|_| budget.spend(bytes))?;
            let Some(mut next) = position.after(&[mv]) else { continue };
            let safe_move = |next: &Position| next.safe_move().filter(|_| !mv.takes_back());
            while safe_move(&next).is_some_and(|safe| next.play(safe).is_ok()) {}
            let key = Key::of(&next, is_layout);
            let moved =
                followed.iter().filter(|id| key.below[id.index()] != first.below[id.index()]);
            let moved = moved.fold(0, |set, id| set | 1_u128 << id.index());
            if met.insert(key) {
                sets.insert(moved);
                ever_out |= !talon(&next);
                open.push(next);
            }
        }
    }
    Ok(Reach::new(sets, set_of(&followed), talon(start) & !ever_out))
}

/// A position, but for which cell or column is which where that makes no difference.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    /// For each card, the id of the one that it lies on, or a greater number for its pile.
    below: [u8; u128::BITS as usize],
    face_down: u128,
    recycles_left: Option<u32>,
}

impl Key {
    const HOME: u8 = u8::MAX;

    fn of(position: &Position, is_layout: bool) -> Self {
        let game = position.description();
        let has_rows = game.deals_rows() && position.top(PileType::Stock).is_some();
        let columns_differ = is_layout || has_rows || game.grid.has_covers;
        let (mut below, mut face_down) = ([Self::HOME; u128::BITS as usize], 0);
        for pile in position.grid().piles() {
            let mut cards = position.card_ids(pile);
            face_down |= set_of(&cards[..position.face_down(pile)]);
            let mut under = match pile {
                PileType::Tableau(column) if columns_differ => 128 + column,
                PileType::Tableau(_) => 249,
                PileType::Stock => 250,
                PileType::Waste => 251,
                PileType::Reserve => 252,
                PileType::Cell(_) => 253,
                PileType::Foundation(_) => {
                    let top_counts =
                        matches!(game.foundations, Some(FoundationRule::Neighbours(_)));
                    cards = &cards[cards.len().saturating_sub(top_counts.into())..];
                    254
                }
            };
            for id in cards {
                below[id.index()] = std::mem::replace(&mut under, id.index() as u8);
            }
        }
        Self { below, face_down, recycles_left: position.recycles_left() }
    }
}
