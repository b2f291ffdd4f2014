//! Proves a loss by playing a game with no drawbacks, in which every move only opens others.
//!
//! A card there leaves its place for good, takes no room, and can be built on even after it has
//! gone home. So whatever a real game can ever move, this one moves too.

use super::{
    board::{Board, DOWN, is_card},
    facts::{Facts, KINGS, ONE_SUIT},
};
use crate::rules::{EmptyColumn, Lift};

impl<const N: usize> Facts<N> {
    /// Whether some card that has to move never can. This looks only at games of one pack that lift
    /// any card, once every card is in the columns or home for good.
    pub fn is_stuck(&self, board: &Board<N>) -> bool {
        let has_other_piles = board.in_talon + board.in_reserve > 0 || !self.cells.is_empty();
        if self.lift != Lift::Any || !self.has_each_face_once || self.gives_back || has_other_piles
        {
            return false;
        }
        // Each card's number is its face. `carried` has the cards that still lie over each.
        let (mut carried, mut below) = ([0_u64; 64], [0_u8; 64]);
        let (mut all, mut free, mut face_up, mut in_place) = (0_u64, 0_u64, 0_u64, 0_u64);
        let mut has_empty = false;
        for &top in &board.tops[..self.columns] {
            has_empty |= !is_card(top);
            free |= u64::from(is_card(top)) << (top % 64);
            let (mut card, mut over) = (top, 0);
            while is_card(card) {
                let (at, next) = (usize::from(card % 64), self.below(board, card));
                (carried[at], below[at]) = (over, next);
                face_up |= u64::from(board.places[usize::from(card)] != DOWN) << at;
                in_place |= u64::from(self.face(next) == card + 4) << at;
                over |= 1 << at;
                card = next;
            }
            all |= over;
        }
        let (mut moved, mut home) = (0_u64, !all);
        loop {
            let before = (moved, home);
            // A whole suit may leave once its ace is free and each card can have got onto the next.
            let is_whole =
                |suit: &u64| suit & !(moved | in_place | KINGS) == 0 && suit & free & 0xf != 0;
            let next = match self.has_foundations {
                true => free & (home << 4 | 0xf),
                false => (0..4).map(|suit| ONE_SUIT << suit).filter(is_whole).sum(),
            };
            home |= next;
            let fills = match self.empty {
                EmptyColumn::King if has_empty => KINGS,
                EmptyColumn::Any | EmptyColumn::Reserve if has_empty => u64::MAX,
                _ => 0,
            };
            let mut waiting = face_up & !moved & (next | fills | with_any_suit(free) >> 4);
            while waiting != 0 {
                let card = waiting.trailing_zeros() as usize;
                waiting &= waiting - 1;
                if (next | fills) >> card & 1 == 0
                    && self.holders(card as u8) & free & !carried[card] == 0
                {
                    continue;
                }
                moved |= 1 << card;
                let (mut under, gone) = (below[card], carried[card] | 1 << card);
                has_empty |= !is_card(under);
                if is_card(under) {
                    (free, face_up) = (free | 1 << under, face_up | 1 << under);
                }
                while is_card(under) {
                    carried[usize::from(under % 64)] &= !gone;
                    under = below[usize::from(under % 64)];
                }
            }
            if home == u64::MAX || before == (moved, home) {
                return home != u64::MAX;
            }
        }
    }
}

/// Every card of each rank that `cards` has.
fn with_any_suit(cards: u64) -> u64 {
    let pairs = cards | cards >> 2;
    ((pairs | pairs >> 1) & ONE_SUIT) * 0xf
}
