//! The steps that are worth trying.

use super::{
    board::{Board, CELL, DOWN, FLOOR, HOME, TALON, is_card},
    facts::{Facts, Stock},
    play::Step,
};
use crate::{
    cards::Rank,
    rules::{EmptyColumn, Lift},
};

/// The steps from one board, as they are collected.
struct Collector<'a, const N: usize> {
    facts: &'a Facts<N>,
    board: &'a Board<N>,
    steps: &'a mut Vec<Step>,
    /// The faces on top of the columns.
    top_faces: u64,
    next_for_home: u64,
    /// The empty columns, as bits.
    empty_columns: u32,
    free_cell: Option<u8>,
    free_cells: usize,
    are_holders_alike: bool,
    /// Whether it makes no difference which column is which.
    are_columns_alike: bool,
}

impl<const N: usize> Facts<N> {
    /// Adds the steps from `board`.
    pub fn steps(&self, board: &Board<N>, steps: &mut Vec<Step>) {
        let columns = &board.tops[..self.columns];
        let empty_bit = |(at, &top): (usize, &u8)| u32::from(!is_card(top)) << at;
        let mut collector = Collector {
            facts: self,
            board,
            steps,
            top_faces: self.top_faces(board),
            next_for_home: self.next_for_home(board),
            empty_columns: columns.iter().enumerate().map(empty_bit).sum(),
            free_cell: self.cells.clone().find(|&at| board.tops[at] == CELL).map(|at| at as u8),
            free_cells: board.tops[self.cells.clone()].iter().filter(|&&top| top == CELL).count(),
            are_holders_alike: self.are_holders_alike(board),
            are_columns_alike: !self.has_rows_left(board),
        };
        if self.gives_back {
            collector.take_back();
        }
        collector.use_stock();
        for pile in (self.columns..=self.reserve).filter(|&at| is_card(board.tops[at])) {
            collector.move_one(board.tops[pile], pile as u8, 0);
        }
        (0..self.columns)
            .filter(|&at| is_card(board.tops[at]))
            .for_each(|at| collector.lift(at as u8));
    }
}

impl<const N: usize> Collector<'_, N> {
    fn take_back(&mut self) {
        let Self { facts, board, .. } = *self;
        for (at, &height) in board.heights[..N / 13].iter().enumerate().filter(|it| *it.1 > 0) {
            let face = 4 * (height - 1) + at as u8 % 4;
            let copies = (face * (N / 52) as u8..).take(N / 52);
            let card = copies.into_iter().find(|&card| board.places[usize::from(card)] == HOME);
            if let Some(card) = card.filter(|&card| !facts.is_safe(board, card)) {
                self.move_one(card, HOME, 0);
            }
        }
    }

    fn use_stock(&mut self) {
        let Self { facts, board, .. } = *self;
        let can_draw = match facts.stock {
            Stock::None => false,
            Stock::Rows { needs_full_columns } => {
                let in_cells = facts.cells.len() - self.free_cells;
                let in_columns =
                    usize::from(board.left - board.in_talon - board.in_reserve) - in_cells;
                facts.has_rows_left(board)
                    && !(needs_full_columns
                        && self.empty_columns != 0
                        && in_columns >= facts.columns)
            }
            Stock::Limited => {
                facts.waste_top(board).into_iter().for_each(|card| self.move_one(card, TALON, 0));
                board.in_waste < board.in_talon || (board.in_waste > 0 && board.recycles_left > 0)
            }
            Stock::Endless => return self.draw_and_move(),
        };
        self.steps.extend(can_draw.then_some(Step::Draw));
    }

    /// Moves each card that drawing can bring to the top of the waste, in this pass or the next.
    fn draw_and_move(&mut self) {
        let Self { facts, board, .. } = *self;
        let (mut row, mut size) = ([0; 128], 0);
        for &card in &facts.talon {
            row[size % 128] = card;
            size += usize::from(board.places[usize::from(card)] == TALON);
        }
        let (mut seen, mut draws) = (0_u128, 0);
        for mut count in [board.in_waste.into(), 0] {
            loop {
                if count > 0 && seen >> count & 1 == 0 {
                    seen |= 1 << count;
                    self.move_one(row[count - 1], TALON, draws);
                }
                draws += 1;
                if count == size {
                    break;
                }
                count = size.min(count + facts.draw);
            }
        }
    }

    /// Moves a card that nothing lies on.
    #[inline]
    fn move_one(&mut self, card: u8, from: u8, draws: u8) {
        let step = move |to| Step::Shift { card, from, to, draws };
        let is_in_cell = self.facts.cells.contains(&from.into());
        self.steps.extend(self.free_cell.filter(|_| !is_in_cell).map(step));
        self.put_in_columns(card, from, 1, step);
        if from != HOME && self.is_next(card) {
            self.steps.push(step(HOME));
        }
    }

    #[inline]
    fn is_next(&self, card: u8) -> bool {
        self.next_for_home >> self.facts.face(card) & 1 == 1
    }

    /// Moves each card of a column that can be picked up.
    #[inline]
    fn lift(&mut self, from: u8) {
        let Self { facts, board, .. } = *self;
        let mut card = board.tops[usize::from(from)];
        let shift = |card| move |to| Step::Shift { card, from, to, draws: 0 };
        let home = self.is_next(card).then_some(HOME);
        self.steps.extend(home.map(shift(card)));
        for count in 1.. {
            let below = facts.below(board, card);
            let is_run = facts.is_run(board, card, below);
            if count <= self.free_cells && if facts.empties_cells { !is_run } else { count == 1 } {
                self.steps.push(Step::Park { from, count: count as u8 });
            }
            if !(is_run && self.are_holders_alike) {
                self.put_in_columns(card, from, count, shift(card));
            }
            if is_run && self.is_next(below) && (self.are_holders_alike || facts.lift == Lift::Any)
            {
                self.put_in_columns(card, from, count, |to| Step::Uncover { card, from, to });
            }
            let is_face_up = || is_card(below) && board.places[usize::from(below)] != DOWN;
            if !(is_run || (facts.lift == Lift::Any && is_face_up())) {
                return;
            }
            card = below;
        }
    }

    /// Adds a `step` to each column that takes `card`, which is the lowest of `count`.
    #[inline]
    fn put_in_columns(&mut self, card: u8, from: u8, count: usize, step: impl Fn(u8) -> Step) {
        let Self { facts, board, .. } = *self;
        if facts.holders(card) & self.top_faces != 0 && self.has_room(count, 0) {
            for to in (0..facts.columns as u8).filter(|&to| to != from) {
                if facts.fits(card, board.tops[usize::from(to)]) {
                    self.steps.push(step(to));
                    if self.are_holders_alike {
                        // From there it can go on to an empty column whenever that is of use.
                        return;
                    }
                }
            }
        }
        let takes_it = match facts.empty {
            _ if self.empty_columns == 0 => return,
            EmptyColumn::Nothing => false,
            EmptyColumn::King => usize::from(facts.rank(card)) + 1 == Rank::COUNT,
            EmptyColumn::Any | EmptyColumn::Reserve => true,
        };
        let is_whole_column = board.places[usize::from(card)] == FLOOR.wrapping_add(from);
        if takes_it && self.has_room(count, 1) && !(is_whole_column && self.are_columns_alike) {
            let empty = (0..facts.columns as u8).filter(|to| self.empty_columns >> to & 1 == 1);
            let wanted = if self.are_columns_alike { 1 } else { usize::MAX };
            self.steps.extend(empty.take(wanted).map(step));
        }
    }

    /// Whether `count` cards can move together, when the target is one of `filled` empty columns.
    #[inline]
    fn has_room(&self, count: usize, filled: u32) -> bool {
        let facts = self.facts;
        count == 1 || facts.lift != Lift::CardByCard || {
            let spare =
                if facts.empty.takes_any() { self.empty_columns.count_ones() - filled } else { 0 };
            count <= (self.free_cells + 1) << spare
        }
    }
}
