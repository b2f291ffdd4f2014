//! What a card that a move uncovers or lays down is good for.

use crate::{
    cards::Card,
    coach::{
        freecell::Reason as Cells, general::Reason as General, hint::Reason,
        moved_cards::MovedCards, played::Played,
    },
    rules::{PileType, Position},
};

/// What `card`, which `played` uncovers, is wanted for, or else what lies under it.
pub fn uncovering(played: &Played, card: Card) -> Option<Reason> {
    let Played { after, from, .. } = played;
    let face_up = after.face_up(*from);
    let is_next = |card: &&Card| from.is_column() && after.foundation_for(**card).is_some();
    at_once(played, card)
        .or_else(|| Some(Reason::FreeCell(Cells::DigsFor(*face_up.iter().rev().find(is_next)?))))
        .or_else(|| Some(Reason::UncoversFor(card, buried_for(played, card)?)))
        .or_else(|| {
            let is_over_hidden_cards = from.is_column() && after.face_down(*from) > 0;
            is_over_hidden_cards.then_some(Reason::General(General::NearsTurn))
        })
}

/// What the card that `played` uncovers allows straight away.
pub fn next_move(played: &Played) -> Option<Reason> {
    at_once(played, played.uncovered?.card)
}

/// The card of a column that is waiting for the one that `played` brings there.
pub fn placing(played: &Played) -> Option<Reason> {
    ready_for(played, played.head.card).map(Reason::OffersPlaceTo)
}

/// What the uncovered `card` makes possible at the next move.
fn at_once(played: &Played, card: Card) -> Option<Reason> {
    let Played { after, from, .. } = played;
    if from.is_foundation() {
        return Some(Reason::General(General::UncoversToMove(card)));
    }
    if after.foundation_for(card).is_some() {
        return Some(Reason::FreeCell(Cells::UncoversToGoUp(card)));
    }
    let waiting = ready_for(played, card).filter(|_| from.is_column());
    waiting.map(|waiting| Reason::UncoversFor(card, waiting)).or_else(|| moving_next(played))
}

/// Says so if the run that `played` uncovers can go onto a card of a third column.
fn moving_next(played: &Played) -> Option<Reason> {
    let Played { after, from, to, .. } = played;
    let pairs = after.movable(*from).windows(2).rev();
    let count = 1 + pairs.take_while(|two| after.builds_on(two[1], two[0])).count();
    let mut columns =
        after.description().column_piles().filter(|it| it != to && after.top(*it).is_some());
    let mv = columns.find_map(|column| after.validate(*from, column, count).ok())?;
    let cards = MovedCards::of(after, mv)?;
    Some(Reason::General(match count {
        1 => General::UncoversToMove(cards.head),
        _ => General::MakesRoomToMove(cards),
    }))
}

/// A card that is waiting for `holder`, and can be picked up.
fn ready_for(played: &Played, holder: Card) -> Option<Card> {
    let after = &played.after;
    waiting_for(played, holder)
        .find(|&(pile, card)| after.movable(pile).contains(&card))
        .map(|it| it.1)
}

fn buried_for(played: &Played, holder: Card) -> Option<Card> {
    waiting_for(played, holder).next().filter(|_| played.from.is_column()).map(|it| it.1)
}

/// The cards in sight in other piles that can be built on `holder`, and lie on nothing as good.
fn waiting_for(played: &Played, holder: Card) -> impl Iterator<Item = (PileType, Card)> {
    // A copy of the card that has just left `holder` would only undo the move.
    let (position, moved) = (&played.before, played.head.card);
    let is_other = |pile: &PileType| !pile.is_foundation() && *pile != played.from;
    position.grid().piles().filter(is_other).flat_map(move |pile| {
        let fitting = loose_cards(position, pile)
            .filter(move |&it| it != moved && position.builds_on(it, holder));
        fitting.map(move |card| (pile, card))
    })
}

/// The cards in sight in `pile` that are not part of a run with the card under them, from the top.
fn loose_cards(position: &Position, pile: PileType) -> impl Iterator<Item = Card> {
    let face_up = match pile.is_column() {
        true => position.face_up(pile),
        false => position.movable(pile),
    };
    let is_loose = move |&at: &usize| at == 0 || !position.builds_on(face_up[at], face_up[at - 1]);
    (0..face_up.len()).rev().filter(is_loose).map(|at| face_up[at])
}
