//! What a move is good for, as the moves after it show.

use super::reason::Reason as Own;
use crate::{
    cards::Card,
    coach::{
        hint::{Hint, Reason},
        moved_cards::MovedCards,
    },
    rules::{Move, PileType, Position, is_safe},
};

/// The first move of `line`, with its purpose. A move that only changes a cell or an empty column
/// for another has none.
pub fn explain(position: &Position, line: &[Move]) -> Option<Hint> {
    let mut end = position.clone();
    let transfers: Vec<_> = line.iter().map_while(|&mv| Transfer::make(&mut end, mv)).collect();
    let ((first, later), &mv) = transfers.split_first().zip(line.first())?;
    let reason = if first.to.is_foundation() {
        going_up(position, first, later)
    } else if matches!(first.from, PileType::Cell(_)) {
        leaving_cell(first, later)?
    } else {
        leaving_column(position, first, later)?
    };
    Some(Hint { mv, reason })
}

/// What a move did.
struct Transfer {
    from: PileType,
    to: PileType,
    cards: MovedCards,
    /// The lowest of the cards that moved.
    top: Card,
    count: usize,
    /// The card that they came off.
    uncovered: Option<Card>,
    /// The card that they were put on.
    onto: Option<Card>,
}

impl Transfer {
    fn make(position: &mut Position, mv: Move) -> Option<Self> {
        let (from, to, count) = position.resolve(mv).ok()?;
        let cards = MovedCards::on_top(position, from, count)?;
        let (top, onto) = (position.top(from)?, position.top(to));
        position.play(mv).ok()?;
        Some(Self { from, to, cards, top, count, uncovered: position.top(from), onto })
    }
}

fn going_up(position: &Position, first: &Transfer, later: &[Transfer]) -> Reason {
    let follower = later.first().filter(|next| next.to == first.to);
    if is_safe(position, first.cards.head) {
        Reason::SafeToGoUp
    } else if let Some(follower) = follower {
        Reason::LetsGoUp(follower.cards.head)
    } else if matches!(first.from, PileType::Cell(_)) {
        Reason::FreeCell(Own::FreesCell)
    } else if let Some(uncovered) = first.uncovered {
        put_on(uncovered, later).map_or(Reason::BuildsFoundation, Reason::LeavesRoomFor)
    } else {
        Reason::EmptiesColumn
    }
}

fn leaving_cell(first: &Transfer, later: &[Transfer]) -> Option<Reason> {
    let reason = put_on(first.top, later).map(Reason::MakesPlaceFor);
    let frees_cell = matches!(first.to, PileType::Tableau(_));
    frees_cell.then(|| reason.unwrap_or(Reason::FreeCell(Own::FreesCell)))
}

fn leaving_column(position: &Position, first: &Transfer, later: &[Transfer]) -> Option<Reason> {
    let Some(uncovered) = first.uncovered else {
        let fills_another = matches!(first.to, PileType::Tableau(_)) && first.onto.is_none();
        return (!fills_another).then_some(Reason::EmptiesColumn);
    };
    let left = &position.pile(first.from)[..position.pile(first.from).len() - first.count];
    let is_next = |card: &Card| position.height(card.suit()) + 1 == card.rank().value();
    // The moves that go on digging in this column, until one covers it again.
    let digging = later.iter().take_while(|next| next.to != first.from);
    let mut digging = digging.filter(|next| next.from == first.from);
    let splits_run = first.cards.head.fits_on(uncovered);

    let own = if is_next(&uncovered) && goes_up(uncovered, later) {
        Own::UncoversToGoUp(uncovered)
    } else if let Some(dug_out) = digging.clone().find(|next| next.to.is_foundation()) {
        Own::DigsFor(dug_out.cards.head)
    } else if digging.clone().any(|next| next.uncovered.is_none()) {
        Own::StepsTowardEmptyColumn
    } else if let Some(cards) = put_on(uncovered, later).filter(|it| it.head != first.cards.head) {
        return Some(Reason::LeavesRoomFor(cards));
    } else if let Some(cards) = put_on(first.top, later) {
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

fn goes_up(card: Card, transfers: &[Transfer]) -> bool {
    transfers.iter().any(|transfer| transfer.cards.head == card && transfer.to.is_foundation())
}

/// The cards that `transfers` put on `holder` in a column, before that moves.
fn put_on(holder: Card, transfers: &[Transfer]) -> Option<MovedCards> {
    let mut while_it_stays = transfers.iter().take_while(|transfer| transfer.top != holder);
    let found = while_it_stays.find(|next| next.onto == Some(holder) && !next.to.is_foundation());
    found.map(|transfer| transfer.cards)
}
