//! Every reason is true, and names only cards that have been seen.

use PileType::{Stock, Tableau, Waste};

use super::*;
use crate::hints::{is_true_in_sight, named_cards};

/// The cards that come to the top of the waste for a player who only draws.
fn drawn(board: &Position) -> Vec<Card> {
    let mut board = board.clone();
    let mut tops = Vec::from_iter(board.top(Waste));
    for _ in 0..50 {
        tops.extend(board.play(Move::Draw).ok().and_then(|_| board.top(Waste)));
    }
    tops
}

fn is_true(board: &Position, hint: Hint) -> bool {
    let (from, to, count) = board.resolve(hint.mv).unwrap();
    let moved = board.pile(from)[board.pile(from).len() - count];
    let next = after(board, &[hint.mv]);
    let turns = next.face_down(from) < board.face_down(from) && from != Stock;
    let others = || COLUMNS.into_iter().filter(|&pile| pile != from);
    let columns = [from, to].into_iter().filter(|pile| matches!(pile, Tableau(_)));
    let has_new_place = |card: Card| {
        columns.clone().any(|pile| next.top(pile).is_some_and(|top| card.fits_on(top)))
    };
    let covers_hidden_card = |card| {
        let mut piles = COLUMNS.into_iter().filter(|&pile| next.face_down(pile) > 0);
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
            to.is_foundation()
                && riders.all(|card| card.rank().value() <= board.height(card.suit()) + 1)
        }
        Reason::LetsGoUp(card) => {
            to == PileType::foundation(card.suit()) && moved.is_just_below(card)
        }
        Reason::BuildsFoundation => to.is_foundation(),
        Reason::FreesColumnFor(MovedCards { head: king, .. }) => {
            empties_column && king.rank() == Rank::KING
        }
        Reason::FreesColumn | Reason::EmptiesColumn => empties_column,
        Reason::StepsTowardTurn(MovedCards { head: card, .. }) => covers_hidden_card(card),
        Reason::LeavesRoomFor(MovedCards { head: card, .. }) => {
            next.top(from).is_some_and(|under| card.fits_on(under))
        }
        Reason::WaitsWith(MovedCards { head: card, .. }) => {
            let can_move = |mv| {
                board.resolve(mv).is_ok_and(|(from, _, count)| {
                    board.pile(from).iter().nth_back(count - 1) == Some(&card)
                })
            };
            hint.mv == Move::Draw
                && board.rules().options().scoring == Scoring::Vegas
                && board.legal_moves().into_iter().any(can_move)
        }
        Reason::Uncovers(card) => next.top(from) == Some(card),
        Reason::MakesPlaceFor(MovedCards { head: card, .. }) => has_new_place(card),
        Reason::PreparesTurn(MovedCards { head: card, .. }) => {
            has_new_place(card) && covers_hidden_card(card)
        }
        Reason::BringsWithinReach(card) => {
            !drawn(board).contains(&card) && drawn(&next).contains(&card)
        }
        Reason::StartsColumn => from == Waste && board.top(to).is_none(),
        Reason::BuildsColumn => from == Waste && matches!(to, Tableau(_)),
        Reason::TakesBackFor(MovedCards { head: card, .. }) => {
            from.is_foundation() && card.fits_on(moved)
        }
        Reason::TakesBack => from.is_foundation(),
        Reason::DrawsToward(card) => from == Stock && drawn(&next).contains(&card),
        Reason::RecyclesToward(card) => to == Stock && drawn(&next).contains(&card),
        Reason::DrawsUnseen => from == Stock && board.recycles() == 0,
        Reason::DrawsToGoUp(card) | Reason::DrawsToPlay(card, _)
            if !drawn(&next).contains(&card) =>
        {
            false
        }
        _ => is_true_in_sight(board, hint),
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
            shown
                .extend(board.grid().piles().flat_map(|at| &board.pile(at)[board.face_down(at)..]));
            for &hint in hints {
                assert!(is_true(&board, hint), "{hint:?} in {board:?}");
                let is_known = named_cards(hint.reason).all(|card| shown.contains(&card));
                assert!(is_known, "{hint:?} in {board:?}");
                reasons.insert(hint.reason.into());
            }
            board.play(first.mv).unwrap();
        }
    }
    assert!(reasons.len() >= 22, "{reasons:?}");
}

/// Each position of a game in which every hint is followed, with its hint.
fn followed(number: u64, rules: Rules) -> Vec<(Position, Hint)> {
    let (mut board, mut coach) = (game(number, rules, "").board().clone(), Coach::default());
    let mut steps = Vec::new();
    while let Some(hint) = coach.advise(&board, NEVER).hint {
        steps.push((board.clone(), hint));
        board.play(hint.mv).unwrap();
    }
    steps
}

fn reasons_of(number: u64, rules: Rules) -> Vec<Reason> {
    followed(number, rules).into_iter().map(|(_, hint)| hint.reason).collect()
}

#[test]
fn a_card_that_is_promised_a_place_is_the_next_to_go_there() {
    let (standard, vegas) = (
        |draw| rules(draw, 0, Scoring::Standard),
        |draw: u8| rules(draw.into(), draw, Scoring::Vegas),
    );
    for (number, rules) in [
        (101, standard(1)),
        (113, standard(3)),
        (120, standard(1)),
        (110, vegas(3)),
        (117, vegas(1)),
    ] {
        let steps = followed(number, rules);
        for (at, (board, hint)) in steps.iter().enumerate() {
            let (from, to, _) = board.resolve(hint.mv).unwrap();
            let (card, place) = match hint.reason {
                Reason::MakesPlaceFor(MovedCards { head: card, .. })
                | Reason::PreparesTurn(MovedCards { head: card, .. }) => (card, to),
                Reason::LeavesRoomFor(MovedCards { head: card, .. })
                | Reason::FreesColumnFor(MovedCards { head: card, .. }) => (card, from),
                _ => continue,
            };
            let arrival = steps[at + 1..].iter().find_map(|(board, hint)| {
                let (from, to, count) = board.resolve(hint.mv).unwrap();
                board.pile(from).iter().nth_back(count - 1).filter(|_| to == place)
            });
            assert_eq!(arrival, Some(&card), "deal {number}, hint {}", at + 1);
        }
    }
}

#[test]
fn no_column_is_freed_for_a_king_that_cannot_use_it() {
    for (number, hint) in [(117, 12), (117, 14), (111, 55)] {
        let reason = reasons_of(number, rules(1, 1, Scoring::Vegas))[hint - 1];
        assert!(
            !matches!(
                reason,
                Reason::FreesColumn | Reason::FreesColumnFor(_) | Reason::Uncovers(_)
            ),
            "{reason:?}"
        );
    }
}

#[test]
fn a_long_idea_names_its_goal_and_the_room_under_a_card() {
    let reasons = reasons_of(107, rules(3, 0, Scoring::Standard));
    assert!(reasons[100..116].iter().any(|reason| matches!(reason, Reason::StepsTowardTurn(_))));
    for hint in [106, 111, 116] {
        assert!(matches!(reasons[hint - 1], Reason::LeavesRoomFor(_)), "{hint}");
    }
}

#[test]
fn a_vegas_draw_says_to_wait_in_lost_and_winnable_games_alike() {
    let waits = |number| {
        let steps = followed(number, rules(3, 3, Scoring::Vegas));
        let waits = steps.iter().any(|(_, hint)| matches!(hint.reason, Reason::WaitsWith(_)));
        let is_won = steps.last().is_some_and(|(board, hint)| after(board, &[hint.mv]).is_won());
        waits.then_some(is_won)
    };
    assert_eq!(waits(104), Some(false));
    assert!((101..=140).any(|number| waits(number) == Some(true)));
}

#[test]
fn a_vegas_draw_does_not_say_to_wait_with_a_card_that_may_as_well_go_up() {
    let (board, hint) = &followed(110, rules(3, 3, Scoring::Vegas))[44];
    let sent_up = after(board, &[Move::ToFoundation(Waste)]);
    assert_eq!(wins(&sent_up, Limits::nodes(1_000_000)), Some(true));
    assert!(matches!(hint.reason, Reason::RecyclesToward(_)), "{hint:?}");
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
