//! Checks the reasons that any game can give, and that promise no later move.

use solitaire_core::coach::{
    freecell::Reason as Cells, general::Reason as General, spider::Reason as Rows,
};

use super::*;

fn face_up(board: &Position, pile: PileType) -> &[Card] {
    &board.pile(pile)[board.face_down(pile)..]
}

/// The length of the run on top of `column`, which is in one suit where only such a run moves.
fn run_length(board: &Position, column: PileType, without: usize) -> usize {
    let in_suit = board.description().columns.lift == Lift::RunInSuit;
    let cards = face_up(board, column);
    let cards = &cards[..cards.len() - without];
    let joins = |two: &&[Card]| {
        board.builds_on(two[1], two[0]) && (!in_suit || two[0].suit() == two[1].suit())
    };
    cards.len().min(1 + cards.windows(2).rev().take_while(joins).count())
}

/// Whether `mv` turns a card, or puts cards into a longer run than they were in.
fn gains(board: &Position, mv: Move) -> bool {
    let (Ok((from, to, count)), Some(next)) = (board.resolve(mv), board.after(&[mv])) else {
        return false;
    };
    let lengthens = || {
        next.cards_home() > board.cards_home()
            || run_length(&next, to, count - 1) > run_length(board, from, count - 1)
    };
    mv != Move::Draw
        && from.is_column()
        && (next.face_down(from) < board.face_down(from) || to.is_column() && lengthens())
}

/// Whether the reason of `hint` is one of those, and is true.
pub fn is_true_in_sight(board: &Position, hint: Hint) -> bool {
    let ((from, to, count), next) =
        (board.resolve(hint.mv).unwrap(), board.after(&[hint.mv]).unwrap());
    let columns = || board.description().column_piles();
    let empty_columns = |board: &Position| columns().filter(|&it| board.top(it).is_none()).count();
    let is_draw = hint.mv == Move::Draw;
    let turns = !is_draw && next.face_down(from) < board.face_down(from);
    let uncovers = |card| next.top(from) == Some(card);
    let is_in_sight = |card| board.grid().piles().any(|pile| face_up(board, pile).contains(&card));
    let run = next.movable(to);
    let makes_run = |length: u8| run.len() > count && run.len() == usize::from(length);
    let moves = board.legal_moves();
    match hint.reason {
        Reason::TurnsLast => turns && next.face_down(from) == 0,
        Reason::EmptiesAnother(now) => {
            empty_columns(&next) == usize::from(now) && next.top(from).is_none()
        }
        Reason::UncoversFor(card, other) => {
            uncovers(card) && is_in_sight(other) && board.builds_on(other, card)
        }
        Reason::OffersPlaceTo(card) => {
            is_in_sight(card) && board.builds_on(card, next.top(to).unwrap())
        }
        Reason::DrawsToGoUp(card) => is_draw && board.foundation_for(card).is_some(),
        Reason::DrawsToPlay(card, onto) => {
            is_draw
                && board.builds_on(card, onto)
                && columns().any(|it| board.top(it) == Some(onto))
        }
        Reason::DrawsForHolder(cards) => {
            let hides_cards = |it| board.face_down(it) > 0 && face_up(board, it)[0] == cards.head;
            is_draw
                && columns().any(hides_cards)
                && board.unseen_cards().any(|it| board.builds_on(cards.head, it))
        }
        Reason::DrawsForKing => {
            is_draw
                && empty_columns(board) > 0
                && board.unseen_cards().any(|it| it.rank() == Rank::KING)
        }
        Reason::FreeCell(Cells::UncoversToGoUp(card)) => {
            uncovers(card) && next.foundation_for(card).is_some()
        }
        Reason::FreeCell(Cells::DigsFor(card)) => {
            face_up(&next, from).contains(&card) && next.foundation_for(card).is_some()
        }
        Reason::General(General::UncoversToMove(card)) => {
            let leaves = |mv| next.resolve(mv).is_ok_and(|(source, ..)| source == from);
            uncovers(card) && (from.is_foundation() || next.legal_moves().into_iter().any(leaves))
        }
        Reason::General(General::MakesRoomToMove(cards)) => {
            next.legal_moves().into_iter().any(|mv| MovedCards::of(&next, mv) == Some(cards))
        }
        Reason::General(General::NearsTurn) => from.is_column() && next.face_down(from) > 0,
        Reason::Spider(reason) => match reason {
            Rows::TurnsInSuit(length) => turns && makes_run(length),
            Rows::TurnsOnOwnSuit(left) => {
                turns && makes_run(2) && next.face_down(from) == usize::from(left)
            }
            Rows::FillsOneOf(empty) => {
                board.top(to).is_none() && empty_columns(board) == usize::from(empty)
            }
            Rows::TurnsOffSuit(left) => {
                turns
                    && next.face_down(from) == usize::from(left)
                    && board.top(to).is_some_and(|it| it.suit() != run[0].suit())
            }
            Rows::TurnsWithColumn => turns && board.top(to).is_none(),
            Rows::EmptiesInSuit => next.top(from).is_none() && run.len() > count,
            Rows::BuildsInSuit(length) => makes_run(length),
            Rows::BuildsOnKing(length) => makes_run(length) && run[0].rank() == Rank::KING,
            Rows::ChangesSuit(length) => {
                let (head, left) = (run[run.len() - count], next.top(from).unwrap());
                makes_run(length) && head.is_just_below(left) && head.suit() != left.suit()
            }
            Rows::Deals => is_draw && !moves.iter().any(|&mv| gains(board, mv)),
            Rows::DealsWithNoMove => moves == [Move::Draw],
            Rows::DealsPast(cards) => {
                is_draw
                    && moves
                        .iter()
                        .any(|&mv| MovedCards::of(board, mv) == Some(cards) && gains(board, mv))
            }
            _ => false,
        },
        _ => false,
    }
}
