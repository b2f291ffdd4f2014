//! A search that tries every move. It has its own rules, and shares nothing with the solver.
//!
//! It plays with a short deck: the ranks up to the game's floor stay on the foundations.

use std::{
    collections::{BinaryHeap, HashSet, VecDeque},
    hash::{BuildHasherDefault, Hasher},
};

use super::{small_games::SmallGame, *};

impl SmallGame {
    pub fn can_be_won(&self, allowed: Allowed) -> bool {
        let start = Table::of(&self.board, self.floor);
        let mut seen = HashSet::<_, BuildHasherDefault<Multiply>>::from_iter([start]);
        let (mut tables, mut open) = (vec![start], BinaryHeap::from([(0, 0)]));
        while let Some((_, at)) = open.pop() {
            let table = tables[at];
            if table.heights == [table.king; 4] {
                return true;
            }
            table.each_move(allowed, |mut next| {
                next.columns.sort_unstable();
                if seen.insert(next) {
                    open.push((next.progress(), tables.len()));
                    tables.push(next);
                }
            });
        }
        false
    }

    /// The moves of a shortest win, counting each draw and no recycle.
    pub fn fewest_moves(&self) -> Option<u32> {
        let mut seen = HashSet::<_, BuildHasherDefault<Multiply>>::default();
        let mut open = VecDeque::from([(0, Table::of(&self.board, self.floor))]);
        while let Some((moves, table)) = open.pop_front() {
            if table.heights == [table.king; 4] {
                return Some(moves);
            }
            if seen.insert(table) {
                table.each_move(EVERY_MOVE, |mut next| {
                    next.columns.sort_unstable();
                    let is_recycle = table.stock == 0 && next.stock != 0;
                    if is_recycle {
                        open.push_front((moves, next))
                    } else {
                        open.push_back((moves + 1, next))
                    }
                });
            }
        }
        None
    }
}

/// Which of the rarer moves the search may make.
#[derive(Clone, Copy)]
pub struct Allowed {
    pub part_runs: bool,
    pub taking_back: bool,
}

pub const EVERY_MOVE: Allowed = Allowed { part_runs: true, taking_back: true };

/// A pile holds five bits a card, the top one lowest. A card is four times its rank above the
/// floor, plus its suit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Table {
    columns: [u64; 7],
    stock: u64,
    waste: u64,
    face_down: u32,
    recycles: Option<u32>,
    heights: [u8; 4],
    king: u8,
    draw: u8,
}

/// A quicker hash than the standard one, which would take most of the time.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.chunks(8) {
            let word = <[u8; 8]>::try_from(word).map_or_else(
                |_| word.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte)),
                u64::from_le_bytes,
            );
            self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

fn move_top(from: &mut u64, to: &mut u64) {
    (*from, *to) = (*from >> 5, *to << 5 | *from & 31);
}

impl Table {
    fn of(board: &Position, floor: u8) -> Self {
        let code = |card: &Card| card.index() as u64 + 4 - 4 * u64::from(floor);
        let pile = |pile| board.pile(pile).iter().fold(0, |pile, card| pile << 5 | code(card));
        let hidden = COLUMNS.into_iter().flat_map(|at| &board.pile(at)[..board.face_down(at)]);
        Self {
            columns: COLUMNS.map(pile),
            stock: pile(PileType::Stock),
            waste: pile(PileType::Waste),
            face_down: hidden.map(|card| 1 << code(card)).sum(),
            recycles: board.recycles_left(),
            heights: Suit::ALL.map(|suit| board.height(suit) - floor),
            king: 13 - floor,
            draw: board.rules().options().draw.count() as u8,
        }
    }

    /// Only orders the search, so that a win is found sooner.
    fn progress(&self) -> i32 {
        let talon = (self.stock.leading_zeros() + 1) / 5 + (self.waste.leading_zeros() + 1) / 5;
        let up: u8 = self.heights.iter().sum();
        i32::from(up) + 2 * talon as i32 - 4 * self.face_down.count_ones() as i32
    }

    fn each_move(&self, allowed: Allowed, mut visit: impl FnMut(Self)) {
        for suit in (0..4).filter(|&suit| allowed.taking_back && self.heights[suit] > 0) {
            let mut next = *self;
            next.heights[suit] -= 1;
            next.put(4 * u64::from(self.heights[suit]) + suit as u64, 1, None, &mut visit);
        }
        self.drawn().into_iter().for_each(&mut visit);
        let mut lifted = Vec::new();
        if self.waste != 0 {
            let next = Self { waste: self.waste >> 5, ..*self };
            next.put(self.waste & 31, 1, None, &mut visit);
            lifted.push((next, self.waste & 31));
        }
        let shows = |pile: u64| pile != 0 && self.face_down & 1 << (pile & 31) == 0;
        for (at, column) in self.columns.into_iter().enumerate() {
            for count in (1..).take_while(|count| shows(column >> (5 * (count - 1)))) {
                let (mut next, rest) = (*self, column >> (5 * count));
                next.columns[at] = rest;
                next.face_down &= !(1 << (rest & 31));
                let run = column ^ rest << (5 * count);
                if allowed.part_runs || !shows(rest) {
                    next.put(run, count, Some(at), &mut visit);
                }
                if count == 1 {
                    lifted.push((next, run));
                }
            }
        }
        for (mut next, card) in lifted {
            next.heights[card as usize % 4] += 1;
            if u64::from(next.heights[card as usize % 4]) == card / 4 {
                visit(next);
            }
        }
    }

    fn put(&self, run: u64, count: u32, from: Option<usize>, visit: &mut impl FnMut(Self)) {
        let is_red = |card: u64| matches!(card % 4, 1 | 2);
        let card = run >> (5 * (count - 1));
        for (at, column) in self.columns.into_iter().enumerate() {
            let fits = match column & 31 {
                0 => card / 4 == u64::from(self.king),
                top => top / 4 == card / 4 + 1 && is_red(top) != is_red(card),
            };
            if fits && from != Some(at) {
                let mut next = *self;
                next.columns[at] = column << (5 * count) | run;
                visit(next);
            }
        }
    }

    fn drawn(mut self) -> Option<Self> {
        if self.stock == 0 {
            if let Some(left) = &mut self.recycles {
                *left = left.checked_sub(1)?;
            }
            while self.waste != 0 {
                move_top(&mut self.waste, &mut self.stock);
            }
        } else {
            for _ in 0..self.draw {
                if self.stock != 0 {
                    move_top(&mut self.stock, &mut self.waste);
                }
            }
        }
        Some(self)
    }
}
