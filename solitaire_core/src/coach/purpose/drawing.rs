//! What a draw or a deal is for.

use std::cmp::Reverse;

use crate::{
    cards::{Card, Rank},
    coach::{hint::Reason, moved_cards::MovedCards, played::Played, spider::Reason as Rows},
    rules::{EmptyColumn, Move, PileType, Position},
};

/// What a draw of unseen cards may bring that is needed now.
pub fn hoped_for(position: &Position) -> Option<Reason> {
    let game = position.description();
    let moves = position.legal_moves();
    let stuck_cards = |column: PileType| {
        let count = position.face_up(column).len();
        let cards = MovedCards::on_top(position, column, count)?;
        let is_stuck = position.movable(column).len() == count
            && moves.iter().all(|&mv| MovedCards::of(position, mv) != Some(cards));
        let can_be_held = position.unseen_cards().any(|it| position.builds_on(cards.head, it));
        (is_stuck && can_be_held).then_some(cards)
    };
    let mut columns = Vec::from_iter(game.column_piles().filter(|&it| position.face_down(it) > 0));
    columns.sort_by_key(|&column| Reverse(position.face_down(column)));

    let wants_king = game.columns.empty == EmptyColumn::King
        && position.empty_columns() > 0
        && position.unseen_cards().any(|card| card.rank() == Rank::KING);
    match wants_king {
        true => Some(Reason::DrawsForKing),
        false => columns.into_iter().find_map(stuck_cards).map(Reason::DrawsForHolder),
    }
}

/// What `line` does with `card`, if it plays that straight after its draws.
pub fn use_of(position: &Position, line: &[Move], card: Card) -> Option<Reason> {
    let draws = line.iter().position(|&mv| mv != Move::Draw)?;
    let played = Played::new(&position.after(&line[..draws])?, line[draws])?;
    let (head, onto) = (played.head.card, played.onto.map(|it| it.card));
    if head != card {
        return (onto == Some(card)).then_some(Reason::DrawsToPlay(card, head));
    }
    match played.mv {
        Move::ToFoundation(_) => position.foundation_for(card).map(|_| Reason::DrawsToGoUp(card)),
        _ => onto.map(|onto| Reason::DrawsToPlay(card, onto)),
    }
}

/// Why to deal, where that is more than that no move gains anything.
pub fn dealing(position: &Position) -> Option<Reason> {
    let moves = position.legal_moves().into_iter();
    let moves = Vec::from_iter(moves.filter_map(|mv| Played::new(position, mv)));
    let tempting = moves.iter().find(|played| played.turned > 0);
    match tempting.or_else(|| moves.iter().find(|played| played.lengthens_run())) {
        Some(played) => Some(Reason::Spider(Rows::DealsPast(played.cards))),
        None => moves.is_empty().then_some(Reason::Spider(Rows::DealsWithNoMove)),
    }
}
