//! Checks each reason against what the hints go on to do.

use std::collections::HashSet;

use solitaire_core::coach::{Hint, MovedCards, MovedKind, Reason, spider::Reason as Spider};

use super::*;
use crate::hints::{is_true_in_sight, named_cards};

/// A hint that was followed.
struct Followed {
    before: Position,
    hint: Hint,
    after: Position,
}

impl Followed {
    fn piles(&self) -> (PileType, PileType) {
        let (from, to, _) = self.before.resolve(self.hint.mv).unwrap();
        (from, to)
    }

    fn moves(&self, card: Card) -> bool {
        let (from, _, count) = self.before.resolve(self.hint.mv).unwrap();
        from != PileType::Stock && self.before.pile(from).iter().nth_back(count - 1) == Some(&card)
    }

    fn turns(&self) -> bool {
        let (from, _) = self.piles();
        from != PileType::Stock && self.after.face_down(from) < self.before.face_down(from)
    }

    fn empties(&self) -> bool {
        let (from, to) = self.piles();
        from != PileType::Stock && self.after.top(from).is_none() && self.before.top(to).is_some()
    }

    fn completes(&self) -> bool {
        self.after.cards_home() > self.before.cards_home()
    }

    fn builds_in_suit(&self) -> bool {
        let (from, to) = self.piles();
        self.completes() || self.after.movable(to).len() > self.before.movable(from).len()
    }
}

fn is_true(now: &Followed, later: &[Followed]) -> bool {
    let (from, to) = now.piles();
    let soon = |is_so: &dyn Fn(&Followed) -> bool| later.iter().any(is_so);
    let deals = soon(&|next| next.hint.mv == Move::Draw);
    match now.hint.reason {
        Reason::TurnsCard => now.turns(),
        Reason::TurnsDeepest => {
            let is_as_deep = |&pile: &_| now.before.face_down(pile) >= now.before.face_down(from);
            now.turns() && columns().into_iter().filter(is_as_deep).count() == 1
        }
        Reason::EmptiesColumn => now.empties(),
        Reason::Uncovers(card) => now.after.top(from) == Some(card),
        Reason::StepsTowardTurn(MovedCards { head: card, .. }) => {
            soon(&|next| next.turns() && next.moves(card))
        }
        Reason::PreparesTurn(MovedCards { head: card, .. }) => {
            soon(&|next| next.turns() && next.moves(card) && next.piles().1 == to)
        }
        Reason::MakesPlaceFor(MovedCards { head: card, .. }) => {
            soon(&|next| next.moves(card) && next.piles().1 == to)
        }
        Reason::LeavesRoomFor(MovedCards { head: card, .. }) => {
            soon(&|next| next.moves(card) && next.piles().1 == from)
        }
        Reason::Spider(reason) => match reason {
            Spider::CompletesSuit => now.completes(),
            Spider::BuildsAndUncovers(card) => {
                now.builds_in_suit()
                    && now.after.top(from) == Some(card)
                    && later[0].piles().1 == from
            }
            Spider::BuildsAndFrees(cards) => {
                now.builds_in_suit() && later[0].moves(cards.head) && later[0].piles().0 == from
            }
            Spider::TidiesBeforeDeal => now.builds_in_suit() && deals,
            Spider::FillsForDeal => now.before.top(to).is_none() && deals,
            Spider::StepsTowardSuit(moves) => later[usize::from(moves) - 2].completes(),
            Spider::StepsTowardEmptyColumn => soon(&Followed::empties),
            Spider::StepsTowardBuilding(MovedCards { head: card, .. }) => {
                soon(&|next| next.moves(card) && next.builds_in_suit())
            }
            Spider::BorrowsColumn => {
                now.before.top(to).is_none() && soon(&|next| next.after.top(to).is_none())
            }
            Spider::ShiftsColumn => now.before.top(to).is_none() && now.after.top(from).is_none(),
            _ => is_true_in_sight(&now.before, now.hint),
        },
        Reason::FreesColumnFor(MovedCards { head: card, .. }) => {
            now.empties() && soon(&|next| next.moves(card) && next.piles().1 == from)
        }
        _ => is_true_in_sight(&now.before, now.hint),
    }
}

fn is_face_up(board: &Position, card: Card) -> bool {
    columns().into_iter().any(|pile| board.pile(pile)[board.face_down(pile)..].contains(&card))
}

#[test]
fn reasons_come_true_before_a_new_card_shows_and_name_only_cards_in_sight() {
    let mut given = HashSet::<&str>::new();
    for (index, mut board) in deals(16).enumerate() {
        let mut coach = match index % 2 {
            0 => Coach::with_limits(Limits::nodes(10_000)),
            _ => Coach::without_peeking(),
        };
        let mut game = Vec::new();
        while let Some(hint) = coach.advise(&board, NEVER).hint {
            let before = board.clone();
            board.play(hint.mv).unwrap();
            game.push(Followed { before, hint, after: board.clone() });
        }
        for stretch in game.chunk_by(|a, b| a.before.unseen_count() == b.before.unseen_count()) {
            for (at, now) in stretch.iter().enumerate() {
                let Hint { reason, .. } = now.hint;
                assert!(is_true(now, &stretch[at + 1..]), "{:?} in game {index}", now.hint);
                assert!(named_cards(reason).all(|card| is_face_up(&now.before, card)));
                given.insert(reason.into());
            }
        }
    }
    assert!(given.len() >= 26, "{given:?}");
}

#[test]
fn reasons_keep_their_names() {
    use Spider::*;
    let cards = MovedCards { head: Card::ALL[0], kind: MovedKind::Card };
    let names = |reasons: &[Spider]| {
        let ids = reasons.iter().map(|&reason| <&str>::from(Reason::Spider(reason)));
        ids.map(|id| id.strip_prefix("spider-").unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        names(&[
            CompletesSuit,
            BuildsInSuit(2),
            TidiesBeforeDeal,
            FillsForDeal,
            BorrowsColumn,
            Deals
        ]),
        "completessuit buildsinsuit tidiesbeforedeal fillsfordeal borrowscolumn deals"
    );
    assert_eq!(
        names(&[
            StepsTowardSuit(2),
            StepsTowardEmptyColumn,
            StepsTowardBuilding(cards),
            ShiftsColumn
        ]),
        "stepstowardsuit stepstowardemptycolumn stepstowardbuilding shiftscolumn"
    );
}
