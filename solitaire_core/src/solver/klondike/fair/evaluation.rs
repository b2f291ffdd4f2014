//! How promising a position looks, from the cards in sight.

use crate::{
    rules::DrawMode,
    solver::klondike::{CardOrder, CardSet, State, Tableau},
};

/// The value of `state` once `moved`, a base or nothing, has left the card under it.
///
/// A base is the first face-up card of a column. The weights were tuned together by self-play, so
/// one means little alone.
pub fn evaluate(order: &CardOrder, state: &State, moved: CardSet) -> i32 {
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

    // Each feature comes with its weight in draw one and in draw three.
    let features = [
        // What is about to be turned up.
        (depths(moved), 70, 62),
        (i32::from(depths(moved) == 1), -19, -100),
        // What has been kept in hand.
        (count(stock), 80, 4),
        (count(stock & CardSet::ACES_TO_FOURS), 0, 48),
        (count(stock & hidden.holders()), 0, 75),
        (count(stock & bases.holders()), -17, -22),
        (count(bases), 70, 117),
        (count(bases & CardSet::ACES_TO_FOURS), 7, -50),
        (empty_columns.min(count(CardSet::KINGS & !loose)), -65, -178),
        // What can move next.
        (count(up), 13, 48),
        (count(playable & reached), 0, 45),
        (count(soon & reached).min(3), 0, 62),
        (count(soon & bases), 34, 46),
        (depths(bases & !later), -6, -20),
        (count(playable & hidden), -10, -16),
        (count(later & hidden), 3, 61),
        // Places taken from a twin that may need them.
        (count(built.twins() & hidden), -71, -76),
        (count(built.twins() & bases), -37, -12),
        (count(built.twins() & stock), -5, -28),
    ];
    match order.draw {
        DrawMode::One => features.iter().map(|(feature, weight, _)| feature * weight).sum(),
        DrawMode::Three => features.iter().map(|(feature, _, weight)| feature * weight).sum(),
    }
}

/// The `playable` cards, and all that can follow them by lying on `helpers`.
fn chain(playable: CardSet, helpers: CardSet) -> CardSet {
    let more = playable | (playable & helpers).pairs().fitting_on_pairs();
    if more == playable { playable } else { chain(more, helpers) }
}
