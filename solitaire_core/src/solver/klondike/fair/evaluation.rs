//! How promising a position looks, from the cards in sight.

use super::weights::Weights;
use crate::{
    rules::DrawMode,
    solver::{
        card_set::CardSet,
        klondike::{card_order::CardOrder, state::State, tableau::Tableau},
    },
};

/// The value of `state` once `moved`, a base or nothing, has left the card under it.
///
/// A base is the first face-up card of a column.
pub fn evaluate(order: &CardOrder, state: &State, moved: CardSet) -> i32 {
    evaluate_with(&Weights::FITTED, order, state, moved)
}

/// [`evaluate`] with any weights. It is inlined so that the fitted ones become constants.
#[inline(always)]
pub fn evaluate_with(weights: &Weights, order: &CardOrder, state: &State, moved: CardSet) -> i32 {
    let State { tableau, stock, talon, foundations, .. } = *state;
    let (bases, loose) = (tableau.bases ^ moved, tableau.loose | moved);
    let tableau = Tableau { bases, loose, ..tableau };
    let up = match moved.is_empty() {
        true => foundations.union(),
        false => tableau.space().max_foundations(tableau.foundation_limit()).union(),
    };
    let built = loose & !up;
    let hidden = CardSet::DECK & !(bases | loose | stock);
    let count = |cards: CardSet| cards.len() as i32;
    let depths =
        |bases: CardSet| -> i32 { bases.iter().map(|base| i32::from(order.depth(base))).sum() };

    let empty_columns = i32::from(tableau.vacancies) - count(built & CardSet::KINGS);
    let with_room = (bases | built).pairs_with_room(built);
    let kings = if empty_columns > 0 { CardSet::KINGS } else { CardSet::EMPTY };
    let playable = up.next_up() | with_room.fitting_on_pairs() | kings;
    let playable_with = |helpers: CardSet| {
        chain(playable | (loose | helpers).buildable_foundations().next_up(), helpers)
    };
    let reached = match order.draw {
        DrawMode::One => stock,
        DrawMode::Three => order.cards_at(talon.reach.places()),
    };
    let (soon, later) = (playable_with(reached), playable_with(stock));

    let column = usize::from(order.draw == DrawMode::Three);
    weights.depth_moved[column] * depths(moved)
        + weights.last_face_down[column] * i32::from(depths(moved) == 1)
        + weights.stock[column] * count(stock)
        + weights.low_stock[column] * count(stock & CardSet::ACES_TO_FOURS)
        + weights.stock_holding_hidden[column] * count(stock & hidden.holders())
        + weights.stock_holding_bases[column] * count(stock & bases.holders())
        + weights.bases[column] * count(bases)
        + weights.low_bases[column] * count(bases & CardSet::ACES_TO_FOURS)
        + weights.empty_columns[column] * empty_columns.min(count(CardSet::KINGS & !loose))
        + weights.up[column] * count(up)
        + weights.playable_stock[column] * count(playable & reached)
        + weights.soon_playable_stock[column] * count(soon & reached).min(3)
        + weights.soon_playable_bases[column] * count(soon & bases)
        + weights.depth_of_stuck_bases[column] * depths(bases & !later)
        + weights.playable_hidden[column] * count(playable & hidden)
        + weights.later_playable_hidden[column] * count(later & hidden)
        + weights.hidden_twins[column] * count(built.twins() & hidden)
        + weights.base_twins[column] * count(built.twins() & bases)
        + weights.stock_twins[column] * count(built.twins() & stock)
}

/// The `playable` cards, and all that can follow them by lying on `helpers`.
fn chain(playable: CardSet, helpers: CardSet) -> CardSet {
    let more = playable | (playable & helpers).pairs().fitting_on_pairs();
    if more == playable { playable } else { chain(more, helpers) }
}
