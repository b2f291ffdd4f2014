//! Finds what a move is good for, from the moves that are planned after it.

use super::{reason::Reason as Own, transfer::Transfer};
use crate::{
    coach::hint::{Hint, Reason},
    rules::{Move, PileType, Position},
    solver::spider::COLUMNS,
};

/// The first move of `line`, explained by those that follow until one may show an unseen card.
pub fn explain(position: &Position, line: &[Move]) -> Option<Hint> {
    let &mv = line.first()?;
    position.resolve(mv).ok()?;
    let (transfers, ends_in_deal) = Transfer::foreseen(position, line);
    let reason = match transfers.split_first() {
        Some((first, later)) => own_gain(position, first, later, ends_in_deal)
            .or_else(|| later_gain(position, first, later))
            .unwrap_or_else(|| lesser_gain(first, later, ends_in_deal)),
        None => Reason::Spider(Own::Deals),
    };
    Some(Hint { mv, reason })
}

/// What `first` gains by itself.
fn own_gain(
    position: &Position,
    first: &Transfer,
    later: &[Transfer],
    ends_in_deal: bool,
) -> Option<Reason> {
    let mut others = COLUMNS.into_iter().filter(|&pile| pile != first.from);
    Some(if first.completes_suit {
        Reason::Spider(Own::CompletesSuit)
    } else if first.turns_card {
        let is_deepest =
            others.all(|pile| position.face_down(pile) < position.face_down(first.from));
        if is_deepest { Reason::TurnsDeepest } else { Reason::TurnsCard }
    } else if first.empties_column() {
        let next = next_to_land_on(first.from, later);
        next.map_or(Reason::EmptiesColumn, |next| Reason::FreesColumnFor(next.cards))
    } else if first.builds_in_suit {
        Reason::Spider(if ends_in_deal {
            Own::TidiesBeforeDeal
        } else {
            Own::BuildsInSuit(first.run)
        })
    } else {
        return None;
    })
}

/// The best that a later move gains, of those that cannot be made without `first`.
fn later_gain(position: &Position, first: &Transfer, later: &[Transfer]) -> Option<Reason> {
    let enabled = needing_the_first(position, later);
    let find = |is_wanted: &dyn Fn(&Transfer) -> bool| enabled.iter().copied().find(is_wanted);
    // Winning back the column that this move uses up is no gain.
    let gains_column = |next: &Transfer| next.empties_column() && first.onto.is_some();
    if let Some(at) = later.iter().position(|next| next.completes_suit && enabled.contains(next)) {
        Some(Reason::Spider(Own::StepsTowardSuit(at as u8 + 2)))
    } else if let Some(turn) = find(&|next| next.turns_card) {
        let makes_its_place = next_to_land_on(first.to, later) == Some(&turn);
        let reason = if makes_its_place { Reason::PreparesTurn } else { Reason::StepsTowardTurn };
        Some(reason(turn.cards))
    } else if find(&gains_column).is_some() {
        Some(Reason::Spider(Own::StepsTowardEmptyColumn))
    } else {
        let build = find(&|next| next.builds_in_suit && next.cards.head != first.cards.head)?;
        Some(Reason::Spider(Own::StepsTowardBuilding(build.cards)))
    }
}

/// What is left to say of a move that leads to no gain in sight.
fn lesser_gain(first: &Transfer, later: &[Transfer], ends_in_deal: bool) -> Reason {
    let is_emptied_again = later.iter().any(|next| next.from == first.to && next.empties_column());
    let Some(uncovered) = first.uncovered else { return Reason::Spider(Own::ShiftsColumn) };
    if first.onto.is_none() && is_emptied_again {
        Reason::Spider(Own::BorrowsColumn)
    } else if first.onto.is_none() && ends_in_deal {
        Reason::Spider(Own::FillsForDeal)
    } else if let Some(next) = next_to_land_on(first.from, later) {
        Reason::LeavesRoomFor(next.cards)
    } else if let Some(next) = next_to_land_on(first.to, later) {
        Reason::MakesPlaceFor(next.cards)
    } else {
        Reason::Uncovers(uncovered)
    }
}

/// Those of `later` that can no longer be made from `position` if the move before them is left out.
fn needing_the_first(position: &Position, later: &[Transfer]) -> Vec<Transfer> {
    let mut position = position.clone();
    let mut can_be_made = |planned: &Transfer| {
        let Ok(mv) = position.validate(planned.from, planned.to, planned.count) else {
            return false;
        };
        let is_as_planned = Transfer::of(&position, mv).is_some_and(|transfer| {
            (transfer.cards, transfer.onto) == (planned.cards, planned.onto)
                && transfer.completes_suit == planned.completes_suit
                && transfer.turns_card == planned.turns_card
        });
        is_as_planned && position.play(mv).is_ok()
    };
    later.iter().copied().filter(|planned| !can_be_made(planned)).collect()
}

/// The next of `later` to touch `pile`, if it puts cards there.
fn next_to_land_on(pile: PileType, later: &[Transfer]) -> Option<&Transfer> {
    later.iter().find(|next| next.touches(pile)).filter(|next| next.to == pile)
}
