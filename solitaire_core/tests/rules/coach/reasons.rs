//! Every reason is true, and names only cards that have been seen.

use PileType::{Foundation, Stock, Tableau, Waste};

use super::*;

/// The cards that come to the top of the waste for a player who only draws.
fn drawn(board: &Board) -> Vec<Card> {
    let mut board = board.clone();
    let mut tops = Vec::from_iter(board.top(Waste));
    for _ in 0..50 {
        tops.extend(board.play(Move::Draw).ok().and_then(|_| board.top(Waste)));
    }
    tops
}

fn is_true(board: &Board, hint: Hint) -> bool {
    let (from, to, count) = board.resolve(hint.mv).unwrap();
    let moved = board.pile(from)[board.pile(from).len() - count];
    let next = after(board, &[hint.mv]);
    let turns = next.face_down(from) < board.face_down(from) && from != Stock;
    let others = || PileType::columns().filter(|&pile| pile != from);
    let columns = [from, to].into_iter().filter(|pile| matches!(pile, Tableau(_)));
    let has_new_place = |card: Card| {
        columns.clone().any(|pile| next.top(pile).is_some_and(|top| card.fits_on(top)))
    };
    let covers_hidden_card = |card| {
        let mut piles = PileType::columns().filter(|&pile| next.face_down(pile) > 0);
        piles.any(|pile| next.movable(pile)[0] == card)
    };
    let empties_column = matches!(from, Tableau(_)) && next.top(from).is_none();
    match hint.reason {
        Reason::TurnsCard => turns,
        Reason::TurnsDeepest => {
            turns && others().all(|pile| board.face_down(pile) < board.face_down(from))
        }
        Reason::SafeToGoUp => {
            let mut riders = Card::ALL.into_iter().filter(|card| card.fits_on(moved));
            to.is_goal() && riders.all(|card| card.rank().value() <= board.height(card.suit()) + 1)
        }
        Reason::LetsGoUp(card) => to == Foundation(card.suit()) && moved.is_just_below(card),
        Reason::BuildsFoundation => to.is_goal(),
        Reason::FreesColumnFor(king) => empties_column && king.rank() == Rank::KING,
        Reason::FreesColumn => empties_column,
        Reason::Uncovers(card) => next.top(from) == Some(card),
        Reason::MakesPlaceFor(card) => has_new_place(card),
        Reason::PreparesTurn(card) => has_new_place(card) && covers_hidden_card(card),
        Reason::BringsWithinReach(card) => {
            !drawn(board).contains(&card) && drawn(&next).contains(&card)
        }
        Reason::StartsColumn => from == Waste && board.top(to).is_none(),
        Reason::BuildsColumn => from == Waste && matches!(to, Tableau(_)),
        Reason::TakesBackFor(card) => from.is_goal() && card.fits_on(moved),
        Reason::TakesBack => from.is_goal(),
        Reason::DrawsToward(card) => from == Stock && drawn(&next).contains(&card),
        Reason::RecyclesToward(card) => to == Stock && drawn(&next).contains(&card),
        Reason::DrawsUnseen => from == Stock && board.recycles() == 0,
    }
}

#[test]
fn every_reason_is_true_and_names_no_card_that_has_not_shown() {
    let mut reasons = HashSet::<&str>::new();
    for number in 1..=105 {
        let mut board = varied_deal(number).board().clone();
        let mut coach = if number % 4 == 0 { Coach::without_peeking() } else { quick_coach() };
        let mut shown = HashSet::<Card>::new();
        while let hints @ [first, ..] = &coach.hints(&board, NEVER)[..] {
            shown.extend(PileType::all().flat_map(|at| &board.pile(at)[board.face_down(at)..]));
            for &hint in hints {
                assert!(is_true(&board, hint), "{hint:?} in {board:?}");
                let is_known = hint.reason.card().is_none_or(|card| shown.contains(&card));
                assert!(is_known, "{hint:?} in {board:?}");
                reasons.insert(hint.reason.into());
            }
            board.play(first.mv).unwrap();
        }
    }
    assert!(reasons.len() >= 16, "{reasons:?}");
}

#[test]
fn a_preview_is_what_the_hints_go_on_to_say_and_stops_at_an_unseen_card() {
    let mut longest = 0;
    for mut board in (1..=14).map(|number| varied_deal(number).board().clone()) {
        let mut coach = quick_coach();
        while let Some(hint) = coach.advise(&board, NEVER).hint {
            let moves = coach.preview(&board, hint.mv, NEVER);
            for (at, &mv) in moves.iter().enumerate() {
                let position = after(&board, &moves[..at]);
                assert_eq!(position.unseen_cards().count(), board.unseen_cards().count());
                assert_eq!(coach.advise(&position, NEVER).hint.unwrap().mv, mv);
            }
            longest = longest.max(moves.len());
            board = after(&board, &moves);
        }
    }
    assert!(longest > 5, "{longest}");
}
