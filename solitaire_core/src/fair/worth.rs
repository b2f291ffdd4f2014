//! How promising a position looks, from the cards in sight.

use crate::{
    DrawMode,
    solver::{
        Layout, Position, Tableau,
        cards::{Cards, DECK, KINGS, each, next_up, pairs, stacked, tally, twins},
        talon::places,
    },
};

const ACES_TO_FOURS: Cards = 0xffff;

/// The worth of `position` once `moved`, a base or nothing, has left the card under it.
///
/// A base is the first face-up card of a column. The weights were tuned together by self-play, so
/// one means little alone.
pub fn worth(layout: &Layout, position: &Position, moved: Cards) -> i32 {
    let Position { tableau, stock, talon, peaks, .. } = *position;
    let (bases, loose) = (tableau.bases ^ moved, tableau.loose | moved);
    let tableau = Tableau { bases, loose, ..tableau };
    let up = if moved == 0 { peaks } else { tableau.seating().peaks(tableau.ceiling()) }.union();
    let built = loose & !up;
    let hidden = DECK & !(bases | loose | stock);
    let count = |cards: Cards| cards.count_ones() as i32;
    let depths = |bases| each(bases).map(|base| i32::from(layout.depth(base))).sum::<i32>();

    let empty_columns = i32::from(tableau.vacancies) - count(built & KINGS);
    let seats = pairs(tally(bases | built) & !(tally(built) << 4));
    let playable = next_up(up) | seats >> 4 | if empty_columns > 0 { KINGS } else { 0 };
    let playable_with = |helpers| chain(playable | next_up(stacked(loose | helpers)), helpers);
    let reached = match layout.draw {
        DrawMode::One => stock,
        DrawMode::Three => layout.cards_at(places(talon.reach)),
    };
    let (soon, later) = (playable_with(reached), playable_with(stock));

    // Each sign with its weight in draw one and in draw three.
    let signs = [
        // What is about to be turned up.
        (depths(moved), 70, 62),
        (i32::from(depths(moved) == 1), -19, -100),
        // What has been kept in hand.
        (count(stock), 80, 4),
        (count(stock & ACES_TO_FOURS), 0, 48),
        (count(stock & pairs(hidden) << 4), 0, 75),
        (count(stock & pairs(bases) << 4), -17, -22),
        (count(bases), 70, 117),
        (count(bases & ACES_TO_FOURS), 7, -50),
        (empty_columns.min(count(KINGS & !loose)), -65, -178),
        // What can move next.
        (count(up), 13, 48),
        (count(playable & reached), 0, 45),
        (count(soon & reached).min(3), 0, 62),
        (count(soon & bases), 34, 46),
        (depths(bases & !later), -6, -20),
        (count(playable & hidden), -10, -16),
        (count(later & hidden), 3, 61),
        // Places taken from a twin that may need them.
        (count(twins(built) & hidden), -71, -76),
        (count(twins(built) & bases), -37, -12),
        (count(twins(built) & stock), -5, -28),
    ];
    match layout.draw {
        DrawMode::One => signs.iter().map(|(sign, weight, _)| sign * weight).sum(),
        DrawMode::Three => signs.iter().map(|(sign, _, weight)| sign * weight).sum(),
    }
}

/// The `playable` cards, and all that can follow them by lying on `helpers`.
fn chain(playable: Cards, helpers: Cards) -> Cards {
    let more = playable | pairs(playable & helpers) >> 4;
    if more == playable { playable } else { chain(more, helpers) }
}
