//! Guesses how promising a board is.

use super::{
    board::{Board, DOWN, TALON, is_card},
    facts::{Facts, ONE_SUIT, Stock},
};
use crate::{rules::Lift, solver::general::model::Priority};

/// What is counted on a board.
#[derive(Clone, Copy)]
pub enum Feature {
    Left,
    Breaks,
    OffSuit,
    FaceDown,
    OverOwnSuit,
    OverLower,
    Empty,
    AnyEmpty,
    InCells,
    InReserve,
    InTalon,
    InWaste,
    WasteOverOwnSuit,
    OverNext,
    Moves,
    Floors,
    BuriedRun,
    UnderHigher,
    WasteRanks,
    BreakRanks,
    OverHolder,
    Spread,
    Clean,
    Playable,
}
pub const FEATURES: usize = 24;
pub type Counts = [i32; FEATURES];

pub fn weights<const N: usize>(facts: &Facts<N>) -> Counts {
    let base: Counts = match () {
        _ if !facts.has_foundations => {
            [0, 10, 5, 5, 0, 1, -8, -8, 5, 5, 0, 5, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
        }
        _ if facts.lift == Lift::Any => {
            [2, 6, 0, 10, 3, 0, -4, 0, 5, 5, 0, 5, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
        }
        _ => [4, 4, 0, 4, 6, 3, -8, -4, 7, 20, 3, 8, 4, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    };
    std::array::from_fn(|at| base[at])
}

impl<const N: usize> Facts<N> {
    #[inline]
    pub fn count(&self, board: &Board<N>) -> Counts {
        use Feature::*;
        let mut counts = [0; FEATURES];
        let mut add = |feature: Feature, count: i32| counts[feature as usize] += count;
        let next = self.next_for_home(board);
        let mut tops = 0_u64;
        for &top in &board.tops[..self.columns] {
            tops |= 1 << self.face(top);
        }
        for &top in &board.tops[..self.columns] {
            let (mut card, mut depth, mut breaks) = (top, 0, 0);
            let (mut over, mut over_own, mut over_lower, mut starts) = (0_u64, 0, 0, 0_u64);
            while is_card(card) {
                let (face, below) = (self.face(card), self.below(board, card));
                let is_down = board.places[usize::from(card)] == DOWN;
                let fits = self.fits(card, below) & !is_down;
                let is_break = !fits & is_card(below);
                over_own |= over & ONE_SUIT << face << 4;
                over_lower |= starts & u64::MAX << (face | 3) << 1;
                add(UnderHigher, i32::from(over >> (face | 3) > 1));
                add(OverHolder, i32::from(!fits & (over & self.holders(card) != 0)));
                over |= 1 << face;
                starts |= u64::from(!fits) << face;
                add(Playable, i32::from(!fits & (breaks == 0) & (tops & self.holders(card) != 0)));
                add(BuriedRun, i32::from(fits & (breaks > 0)));
                breaks += i32::from(is_break);
                add(BreakRanks, i32::from(is_break) * i32::from(face / 4));
                add(OffSuit, i32::from(fits & (self.face(below) != face + 4)));
                add(FaceDown, i32::from(is_down));
                add(OverNext, (next >> face & 1) as i32 * depth);
                add(Floors, i32::from(!is_card(below)) * (12 - i32::from(face / 4)));
                (card, depth) = (below, depth + 1);
            }
            add(Breaks, breaks);
            add(Clean, i32::from(breaks == 0));
            add(OverOwnSuit, over_own.count_ones() as i32);
            add(OverLower, over_lower.count_ones() as i32);
            add(Empty, i32::from(depth == 0));
        }
        add(
            InCells,
            board.tops[self.cells.clone()].iter().filter(|&&it| is_card(it)).count() as i32,
        );
        let mut card = board.tops[self.reserve];
        while is_card(card) {
            add(InReserve, 1);
            card = self.below(board, card);
        }
        match self.stock {
            Stock::Endless => {
                add(InTalon, board.places.iter().filter(|&&it| it == TALON).count() as i32)
            }
            Stock::Limited => {
                let (mut over, mut over_own) = (0_u64, 0);
                for at in self.in_talon(board, 0..board.drawn.into()).rev() {
                    let face = self.face(self.talon[at]);
                    over_own |= over & ONE_SUIT << face << 4;
                    over |= 1 << face;
                    add(InWaste, 1);
                    add(WasteRanks, 12 - i32::from(face / 4));
                }
                add(WasteOverOwnSuit, over_own.count_ones() as i32);
            }
            _ => {}
        }
        add(Left, board.left.into());
        add(Moves, board.moves.into());
        let h = &board.heights[..N / 13];
        add(Spread, i32::from(h.iter().max().unwrap_or(&0) - h.iter().min().unwrap_or(&0)));
        counts[AnyEmpty as usize] = counts[Empty as usize].min(1);
        counts
    }

    #[inline]
    pub fn priority(&self, board: &Board<N>, weights: &Counts) -> Priority {
        use Feature::*;
        let counts = self.count(board);
        let score = counts
            .iter()
            .zip(weights)
            .map(|(count, weight)| count.wrapping_mul(*weight))
            .fold(0, i32::wrapping_add);
        let unsorted = (counts[Breaks as usize]
            + counts[InTalon as usize]
            + counts[InReserve as usize]
            + counts[InWaste as usize]) as usize;
        let unsorted = match 0 {
            0 => unsorted,
            1 => board.left as usize,
            2 => 0,
            _ => unsorted / 3,
        };
        let to_draw = match self.stock {
            Stock::Rows { .. } => {
                (self.talon.len() - usize::from(board.drawn)).div_ceil(self.columns)
            }
            Stock::Limited => {
                self.in_talon(board, board.drawn.into()..self.talon.len()).count()
                    + usize::from(board.recycles_left.min(3)) * self.talon.len()
            }
            _ => 0,
        };
        Priority { stage: if to_draw > 0 { N + to_draw } else { unsorted }, score }
    }
}
