//! What a move is good for, as the moves after it show.

use super::reason::Reason as Own;
use crate::{
    cards::Card,
    coach::{
        hint::{Hint, Reason},
        moved_cards::MovedCards,
        played::Played,
    },
    rules::{Move, Position, is_safe},
};

/// The first move of `line`, with its purpose. A move that only changes a cell or an empty column
/// for another has none.
pub fn explain(position: &Position, line: &[Move]) -> Option<Hint> {
    let played = Vec::from_iter(Played::along(position, line));
    let (first, later) = played.split_first()?;
    let reason = if first.to.is_foundation() {
        going_up(position, first, later)
    } else if first.from.is_cell() {
        leaving_cell(first, later)?
    } else {
        leaving_column(position, first, later)?
    };
    Some(Hint { mv: first.mv, reason })
}

fn going_up(position: &Position, first: &Played, later: &[Played]) -> Reason {
    let follower = later.first().filter(|next| next.to == first.to);
    if is_safe(position, first.cards.head) {
        Reason::SafeToGoUp
    } else if let Some(follower) = follower {
        Reason::LetsGoUp(follower.cards.head)
    } else if first.from.is_cell() {
        Reason::FreeCell(Own::FreesCell)
    } else if let Some(uncovered) = first.after.top(first.from) {
        put_on(uncovered, later).map_or(Reason::BuildsFoundation, Reason::LeavesRoomFor)
    } else {
        Reason::EmptiesColumn
    }
}

fn leaving_cell(first: &Played, later: &[Played]) -> Option<Reason> {
    let reason = put_on(first.top.card, later).map(Reason::MakesPlaceFor);
    let frees_cell = first.to.is_column();
    frees_cell.then(|| reason.unwrap_or(Reason::FreeCell(Own::FreesCell)))
}

fn leaving_column(position: &Position, first: &Played, later: &[Played]) -> Option<Reason> {
    let Some(uncovered) = first.after.top(first.from) else {
        let fills_another = first.to.is_column() && first.onto.is_none();
        return (!fills_another).then_some(Reason::EmptiesColumn);
    };
    let left = &position.pile(first.from)[..position.pile(first.from).len() - first.count];
    let is_next = |card: &Card| position.foundation_for(*card).is_some();
    // The moves that go on digging in this column, until one covers it again.
    let digging = later.iter().take_while(|next| next.to != first.from);
    let mut digging = digging.filter(|next| next.from == first.from);
    let splits_run = first.cards.head.fits_on(uncovered);

    let own = if is_next(&uncovered) && goes_up(uncovered, later) {
        Own::UncoversToGoUp(uncovered)
    } else if let Some(dug_out) = digging.clone().find(|next| next.to.is_foundation()) {
        Own::DigsFor(dug_out.cards.head)
    } else if digging.clone().any(|next| next.after.top(next.from).is_none()) {
        Own::StepsTowardEmptyColumn
    } else if let Some(cards) = put_on(uncovered, later).filter(|it| it.head != first.cards.head) {
        return Some(Reason::LeavesRoomFor(cards));
    } else if let Some(cards) = put_on(first.top.card, later) {
        return Some(Reason::MakesPlaceFor(cards));
    } else if let Some(rest) = digging.next().filter(|next| splits_run && next.count > 1) {
        Own::ShortensRun(rest.cards)
    } else if is_next(&uncovered) {
        Own::UncoversToGoUp(uncovered)
    } else if first.onto.is_some() && !splits_run {
        Own::BuildsRun
    } else if let Some(&next) = left.iter().rev().take(NEAR).find(|card| is_next(card)) {
        Own::DigsFor(next)
    } else {
        return Some(Reason::Uncovers(uncovered));
    };
    Some(Reason::FreeCell(own))
}

/// A card that is next for its foundation is a reason to dig if it is among this many at the top.
const NEAR: usize = 4;

fn goes_up(card: Card, later: &[Played]) -> bool {
    later.iter().any(|next| next.cards.head == card && next.to.is_foundation())
}

/// The cards that `later` put on `holder` in a column, before that moves.
fn put_on(holder: Card, later: &[Played]) -> Option<MovedCards> {
    let mut while_it_stays = later.iter().take_while(|next| next.top.card != holder);
    let found = while_it_stays
        .find(|next| next.onto.is_some_and(|it| it.card == holder) && !next.to.is_foundation());
    found.map(|next| next.cards)
}
