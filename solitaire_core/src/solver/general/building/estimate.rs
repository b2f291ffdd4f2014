//! Guesses how promising a board is.

use super::{
    board::{Board, DOWN, MAX_PILES, TALON, hash, is_card},
    facts::{Facts, KINGS, ONE_SUIT, Stock},
    weights::Weights,
};
use crate::solver::general::model::{Goal, Priority, mix};

/// How many counts of boards are kept for each card. A new one takes the place of an old one.
const COUNTS_PER_CARD: usize = 1024;

/// What has been counted in one column.
#[derive(Clone, Copy, Default)]
struct Column {
    score: i32,
    /// The faces of its breaks.
    breaks: u64,
    break_count: i32,
    /// The faces that its top run fits on.
    holders: u64,
}

/// Gives priorities. Of the boards after one parent, it looks only at the piles that have changed.
pub struct Estimator<const N: usize> {
    weights: Weights,
    goal: Goal,
    parent: Board<N>,
    /// What has been counted in the parent's columns, for those with a bit in `known_columns`.
    columns: [Column; MAX_PILES],
    known_columns: u32,
    /// The same for its waste.
    waste: Option<i32>,
    /// A part of the hash of a kind of board, and how many of that kind have been met.
    met: Vec<[u16; 2]>,
}

impl<const N: usize> Estimator<N> {
    pub fn new(weights: Weights, goal: Goal, start: &Board<N>) -> Self {
        let columns = [Column::default(); MAX_PILES];
        Self {
            weights,
            goal,
            parent: start.clone(),
            columns,
            known_columns: 0,
            waste: None,
            met: Vec::new(),
        }
    }

    /// Notes the board that the next ones follow from.
    pub fn set_parent(&mut self, board: &Board<N>) {
        (self.parent, self.known_columns, self.waste) = (board.clone(), 0, None);
    }

    pub fn priority(&mut self, facts: &Facts<N>, board: &Board<N>) -> Priority {
        let weights = self.weights;
        let (next, tops) = (facts.next_for_home(board), facts.top_faces(board));
        let has_same_homes = board.left == self.parent.left || !facts.has_foundations;
        let (mut score, mut breaks, mut break_faces, mut empty, mut playable) = (0, 0, 0, 0, 0);
        for (at, &top) in board.tops[..facts.columns].iter().enumerate() {
            let is_same = has_same_homes && top == self.parent.tops[at];
            let is_known = is_same && self.known_columns >> at & 1 == 1;
            let column =
                if is_known { self.columns[at] } else { self.column(facts, board, top, next) };
            if is_same && !is_known {
                self.columns[at] = column;
                self.known_columns |= 1 << at;
            }
            score += column.score;
            breaks += column.break_count;
            break_faces ^= column.breaks;
            empty += i32::from(!is_card(top));
            playable += i32::from(column.holders & tops != 0);
        }
        let in_cells = board.tops[facts.cells.clone()].iter().filter(|&&top| is_card(top)).count();
        score += cost(weights.left, board.left)
            + cost(weights.moves, board.moves)
            + cost(weights.playable, playable)
            + cost(weights.empty_columns, empty)
            + cost(weights.any_empty, empty > 0)
            + cost(weights.in_cells, in_cells as i32)
            + cost(weights.in_reserve, board.in_reserve);

        let in_stock = board.in_talon - board.in_waste;
        let to_draw = match facts.stock {
            Stock::None | Stock::Endless => 0,
            Stock::Rows { .. } => usize::from(in_stock).div_ceil(facts.columns),
            Stock::Limited => usize::from(in_stock) + usize::from(board.recycles_left.min(3)) * N,
        };
        if facts.stock == Stock::Endless {
            score += cost(weights.in_talon, board.in_talon);
        } else if facts.stock == Stock::Limited {
            let is_same = has_same_homes && board.drawn == self.parent.drawn;
            let waste =
                self.waste.filter(|_| is_same).unwrap_or_else(|| self.waste(facts, board, next));
            self.waste = if is_same { Some(waste) } else { self.waste };
            score += waste;
            let coming = facts.in_talon(board, board.drawn.into()..facts.talon.len()).take(6);
            let can_go =
                |&card: &u8| facts.holders(card) & tops | next >> facts.face(card) & 1 != 0;
            score += cost(
                weights.upcoming,
                coming.map(|at| facts.talon[at]).filter(can_go).count() as i32,
            );
        }
        if to_draw > 0 {
            let early = cost(weights.early_empty, empty)
                + cost(weights.early_waste, board.in_waste)
                + cost(weights.early_breaks, breaks);
            score += early * i32::from(in_stock) / facts.talon.len().max(1) as i32;
        }
        if weights.look_alikes != 0 {
            let met = self.count(mix(hash(&board.rough_key()), to_draw as u64));
            score += cost(weights.look_alikes, met);
        }
        let kinds = [
            (weights.same_breaks, break_faces, to_draw),
            (weights.same_breaks_ever, break_faces, 0),
            (weights.same_homes, next, to_draw),
            (weights.same_tops, tops, to_draw),
        ];
        for (kind, (weight, faces, to_draw)) in (0..).zip(kinds).filter(|(_, it)| it.0 != 0) {
            let met = self.count(mix(mix(kind << 56, faces), to_draw as u64));
            score += cost(weight, (u16::BITS - met.leading_zeros()) as i32);
        }
        let unsorted = breaks as usize + usize::from(board.in_talon + board.in_reserve);
        score += cost(weights.in_stock, in_stock);
        let stage = match facts.stock {
            Stock::Rows { .. } if to_draw > 0 => 3 * N + to_draw,
            // With cells, the most promising board of all soon leads to a win.
            Stock::None if !facts.cells.is_empty() && self.goal == Goal::AnyWin => 0,
            _ => usize::from(board.left) + unsorted + to_draw,
        };
        Priority { stage, score }
    }

    /// Counts a board with `hash`, and gives the number of those before it.
    #[inline]
    fn count(&mut self, hash: u64) -> u16 {
        self.met.resize(N * COUNTS_PER_CARD, [0; 2]);
        let (entry, part) =
            (&mut self.met[hash as u32 as usize % (N * COUNTS_PER_CARD)], (hash >> 48) as u16);
        let met = if entry[0] == part { entry[1] } else { 0 };
        *entry = [part, met.saturating_add(1)];
        met
    }

    /// Counts the column whose top is `top`. The faces `next` can go home.
    #[inline]
    fn column(&self, facts: &Facts<N>, board: &Board<N>, top: u8, next: u64) -> Column {
        let (mut column, mut card, mut depth) = (Column::default(), top, 0_i32);
        // These are sets of faces from higher up in the column.
        let (mut over, mut bases, mut over_own_suit, mut over_lower) = (0_u64, 0_u64, 0_u64, 0_u64);
        let (weights, mut rank) = (&self.weights, 0);
        while is_card(card) {
            let (face, below) = (facts.face(card), facts.below(board, card));
            let is_down = board.places[usize::from(card)] == DOWN;
            let fits = facts.fits(card, below) & !is_down;
            let is_break = !fits & is_card(below);
            rank = i32::from(face / 4);
            over_own_suit |= over & ONE_SUIT << face << 4;
            over_lower |= bases & u64::MAX << (face | 3) << 1;
            let own = [
                cost(weights.under_holder, !fits & (over & facts.holders(card) != 0)),
                cost(weights.buried_runs, fits & (column.break_count > 0)),
                cost(weights.break_ranks, rank & -i32::from(is_break)),
                cost(weights.off_suit, fits & (facts.face(below) != face + 4)),
                cost(weights.face_down, is_down),
                cost(weights.over_next, depth & -((next >> face & 1) as i32)),
            ];
            column.score = own.into_iter().fold(column.score, i32::wrapping_add);
            column.holders = if bases == 0 { facts.holders(card) } else { column.holders };
            column.breaks |= u64::from(is_break) << face;
            column.break_count += i32::from(is_break);
            (over, bases) = (over | 1 << face, bases | u64::from(!fits) << face);
            (card, depth) = (below, depth + 1);
        }
        if depth > 0 {
            let is_sorted = i32::from(column.break_count == 0);
            column.score += cost(weights.breaks, column.break_count)
                + cost(weights.over_own_suit, over_own_suit.count_ones() as i32)
                + cost(weights.over_lower, over_lower.count_ones() as i32)
                + cost(weights.low_bottoms, 12 - rank)
                + cost(weights.sorted, is_sorted)
                + cost(weights.sorted_cards, is_sorted * depth)
                + cost(weights.top_ranks, facts.rank(top));
        }
        column
    }

    /// Counts a waste that cannot be turned over at will, from its bottom.
    fn waste(&self, facts: &Facts<N>, board: &Board<N>, next: u64) -> i32 {
        let drawn = if facts.stock == Stock::Limited { board.drawn.into() } else { 0 };
        let (mut under, mut twice_under, mut last, mut next_under) = (0_u64, 0_u64, TALON, 0);
        let (weights, mut score) = (&self.weights, 0_i32);
        for card in facts.in_talon(board, 0..drawn).map(|at| facts.talon[at]) {
            let face = facts.face(card);
            let (lower, lowness) = ((ONE_SUIT << (face % 4)) & !(u64::MAX << face), 12 - face / 4);
            let is_blocking = under & lower != 0;
            let lacks_holder = under & facts.holders(card) | KINGS >> face & 1 != 0;
            let own = [
                cost(weights.in_waste, 1),
                cost(weights.low_waste, lowness),
                cost(weights.low_waste_copies, lowness * (under >> face & 1) as u8),
                cost(weights.waste_over_own_suit, is_blocking),
                cost(weights.waste_orphans, is_blocking & lacks_holder),
                cost(weights.waste_over_copies, twice_under & lower != 0),
                cost(weights.waste_over_next, next_under),
                cost(weights.waste_runs, facts.face(last).abs_diff(face) == 4),
            ];
            score = own.into_iter().fold(score, i32::wrapping_add);
            twice_under |= under & 1 << face;
            (under, last) = (under | 1 << face, card);
            next_under += (next >> face & 1) as i32;
        }
        score
    }
}

/// A score that overflowed would only change the order of the search, so it is not checked.
#[inline]
fn cost(weight: i32, count: impl Into<i32>) -> i32 {
    weight.wrapping_mul(count.into())
}
