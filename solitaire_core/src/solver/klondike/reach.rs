//! The bases and the stock cards that can still be moved.

use std::collections::HashSet;

use super::{piles::COLUMNS, state::State};
use crate::{
    cards::Card,
    rules::{PileType, Position},
    solver::{
        budget::{Budget, Stopped},
        card_set::CardSet,
        reach::{Reach, for_each_state, set_of},
    },
};

/// Tries every order of macro moves. It follows the cards that lie on a face-down one, and those of
/// the stock unless each can be had at any time, as such a card waits until it is needed.
pub fn reach(position: &Position, budget: &mut Budget) -> Result<Reach, Stopped> {
    let (order, start) = State::of(position);
    let (mut sets, mut from_stock) = (HashSet::new(), CardSet::EMPTY);
    let mut waits = CardSet::EMPTY;
    for_each_state(
        (start, CardSet::EMPTY),
        budget,
        |(state, _)| state.key().wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26),
        |(a, _), (b, _)| {
            a.key() == b.key()
                && a.talon.recycles >= b.talon.recycles
                && b.talon.reach.is_subset_of(a.talon.reach)
        },
        |&(state, moved), children| {
            sets.insert((moved & !start.stock).bits());
            from_stock |= moved & start.stock;
            if state.talon.is_open(order.draw) {
                waits |= state.stock;
            }
            let safe = state.safe_base().or_else(|| state.safe_stock_card(&order));
            let among = safe.map_or_else(|| state.candidates(&order), |mv| mv.card);
            for mv in state.macro_moves(&order, among) {
                state.visit_children(&order, mv, |child, _| {
                    children.push((*child, moved | mv.card));
                    None::<()>
                });
            }
        },
    )?;

    // With one pack, a card's id is its index.
    let ids = |bits| {
        let cards = Card::ALL.into_iter().filter(|&card| CardSet::single(card).bits() & bits != 0);
        cards.fold(0, |set, card| set | 1_u128 << card.index())
    };
    let sets = sets.into_iter().map(|bits| ids(bits | (from_stock | waits).bits())).collect();
    let on_hidden = COLUMNS.map(|pile| position.card_ids(pile).get(1..=position.face_down(pile)));
    let talon = [PileType::Stock, PileType::Waste].map(|pile| set_of(position.card_ids(pile)));
    Ok(Reach::new(sets, on_hidden.into_iter().flatten().map(set_of).sum(), talon.iter().sum()))
}
