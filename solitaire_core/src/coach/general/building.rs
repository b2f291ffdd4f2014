//! What a move is good for where cards are put in order.

use super::reason::Reason as Own;
use crate::{
    cards::{Card, Rank},
    coach::{
        freecell::reason::Reason as Cells, hint::Reason, played::Played,
        spider::reason::Reason as Rows,
    },
    rules::{EmptyColumn, Lift, PileType, Position, StockRule},
};

/// A card that is next for its foundation is a reason to dig if it is among this many at the top.
const NEAR: usize = 4;

/// The purpose of `first`, where `later` follow it, and then a draw if `draws_next`.
pub fn moving(first: &Played, later: &[Played], draws_next: bool) -> Reason {
    at_once(first)
        .or_else(|| for_later(first, later))
        .or_else(|| before_row(first).filter(|_| draws_next))
        .unwrap_or_else(|| by_itself(first))
}

/// What needs no later move to be worth doing.
fn at_once(first: &Played) -> Option<Reason> {
    let Played { before, after, from, .. } = first;
    let reserve = |position: &Position| position.pile(PileType::Reserve).len();
    Some(if before.safe_move() == Some(first.mv) {
        Reason::SafeToGoUp
    } else if first.sends_home() && !first.to.is_foundation() {
        Reason::Spider(Rows::CompletesSuit)
    } else if first.turned > 0 {
        let others = before.description().column_piles().filter(|column| column != from);
        let deepest_other = others.map(|column| before.face_down(column)).max().unwrap_or(0);
        match (1..before.face_down(*from)).contains(&deepest_other) {
            true => Reason::TurnsDeepest,
            false => Reason::TurnsCard,
        }
    } else if reserve(after) < reserve(before) {
        Reason::General(Own::PlaysReserve)
    } else {
        return None;
    })
}

/// What `first` makes possible for one of the `later` moves.
fn for_later(first: &Played, later: &[Played]) -> Option<Reason> {
    // The moves that are made before the cards move again, and before their place is covered.
    let while_it_stays = later.iter().take_while(|next| next.top != first.top);
    let on_top = while_it_stays.clone().find(|next| next.onto == Some(first.top));
    let until_covered = later.iter().take_while(|next| next.to != first.from);
    let digging = until_covered.clone().filter(|next| next.from == first.from);
    let covering = later.get(until_covered.count()).filter(|_| digging.clone().next().is_none());
    let covering = covering.filter(|next| next.head != first.head && first.from.is_column());
    let follower = on_top.or(covering).map(|next| next.cards);

    if first.mv.takes_back() {
        return Some(on_top.map_or(Reason::TakesBack, |it| Reason::TakesBackFor(it.cards)));
    }
    if let Some(last) = later.last().filter(|last| last.turned > 0 && is_needed(first, later)) {
        return Some(match later {
            [_] => Reason::PreparesTurn(last.cards),
            _ => Reason::StepsTowardTurn(last.cards),
        });
    }
    if let Some(dug_out) = digging.clone().find(|next| next.to.is_foundation()) {
        let card = dug_out.head.card;
        let is_ready =
            first.uncovered == Some(dug_out.head) && first.after.foundation_for(card).is_some();
        return Some(Reason::FreeCell(if is_ready {
            Cells::UncoversToGoUp(card)
        } else {
            Cells::DigsFor(card)
        }));
    }
    let completes_suit = |last: &Played| last.sends_home() && !last.to.is_foundation();
    if later.last().is_some_and(completes_suit) && is_needed(first, later) {
        return Some(Reason::Spider(Rows::StepsTowardSuit(later.len() as u8 + 1)));
    }
    if digging.clone().any(empties_column) {
        return Some(Reason::FreeCell(Cells::StepsTowardEmptyColumn));
    }
    if let Some(cards) = follower {
        return Some(match (on_top, first.uncovered) {
            (Some(_), _) if first.to.is_foundation() => Reason::LetsGoUp(cards.head),
            (Some(_), _) => Reason::MakesPlaceFor(cards),
            (None, Some(_)) => Reason::LeavesRoomFor(cards),
            (None, None) => Reason::FreesColumnFor(cards),
        });
    }
    if let Some(next) = digging.clone().next() {
        let is_uncovered = first.uncovered == Some(next.head);
        return Some(match first.from.is_column() && !is_uncovered {
            true => Reason::General(Own::MakesRoomToMove(next.cards)),
            false => Reason::General(Own::UncoversToMove(first.uncovered?.card)),
        });
    }
    None
}

/// Whether the `later` moves would not do the same without `first`.
fn is_needed(first: &Played, later: &[Played]) -> bool {
    let mut without = first.before.clone();
    !later.iter().all(|next| {
        let same = Played::new(&without, next.mv).filter(|same| same.head == next.head);
        same.map(|same| without = same.after).is_some()
    })
}

fn empties_column(played: &Played) -> bool {
    let can_be_filled = played.before.description().columns.empty != EmptyColumn::Nothing;
    can_be_filled && played.from.is_column() && played.after.top(played.from).is_none()
}

/// Whether the cards come to lie on their own suit, where they had not.
fn joins_suit(first: &Played) -> bool {
    let continues = |holder: Card| {
        holder.suit() == first.head.card.suit() && first.before.builds_on(first.head.card, holder)
    };
    first.to.is_column()
        && first.onto.is_some_and(|onto| continues(onto.card))
        && !first.uncovered.is_some_and(|uncovered| continues(uncovered.card))
}

/// What `first` does for the row that is dealt next.
fn before_row(first: &Played) -> Option<Reason> {
    let StockRule::ToColumns { needs_full_columns } = first.before.description().stock? else {
        return None;
    };
    let fills = first.to.is_column() && first.onto.is_none() && !empties_column(first);
    if needs_full_columns && fills {
        return Some(Reason::Spider(Rows::FillsForDeal));
    }
    joins_suit(first).then_some(Reason::Spider(Rows::TidiesBeforeDeal))
}

/// The best that can be said of `first` alone.
fn by_itself(first: &Played) -> Reason {
    let Played { before, after, from, to, head, .. } = first;
    let game = before.description();
    let starts_column = to.is_column() && first.onto.is_none();
    let under = before.face_up(*from).iter().rev().skip(first.count);
    let is_next = |card: &&Card| from.is_column() && after.foundation_for(**card).is_some();
    let next_up = under.take(NEAR).find(is_next).copied();
    let uncovered = first.uncovered.map(|it| it.card);
    let was_in_order =
        from.is_column() && uncovered.is_some_and(|it| before.builds_on(head.card, it));

    match (*from, next_up, uncovered) {
        _ if empties_column(first) && starts_column => Reason::Spider(Rows::ShiftsColumn),
        _ if empties_column(first) && game.columns.empty == EmptyColumn::King => {
            Reason::FreesColumn
        }
        _ if empties_column(first) => Reason::EmptiesColumn,
        (PileType::Cell(_), ..) => Reason::FreeCell(Cells::FreesCell),
        (_, Some(card), _) if next_up == uncovered => Reason::FreeCell(Cells::UncoversToGoUp(card)),
        _ if to.is_foundation() => Reason::BuildsFoundation,
        _ if starts_column && head.card.rank() == Rank::KING => Reason::StartsColumn,
        (PileType::Waste, ..) if to.is_column() => Reason::BuildsColumn,
        (PileType::Waste | PileType::Stock, ..) => Reason::General(Own::ThinsStock),
        _ if game.columns.lift == Lift::RunInSuit && joins_suit(first) => {
            Reason::Spider(Rows::BuildsInSuit(after.movable(*to).len() as u8))
        }
        (_, Some(card), _) => Reason::FreeCell(Cells::DigsFor(card)),
        _ if to.is_column() && !starts_column && !was_in_order => match game.cells {
            0 => Reason::General(Own::PutsInOrder),
            _ => Reason::FreeCell(Cells::BuildsRun),
        },
        (.., Some(card)) => Reason::Uncovers(card),
        _ => Reason::General(Own::ClearsCard),
    }
}
