//! Scores a position, and each position one step on without making it.

use std::ops::{Add, Sub};

use super::{
    face::Face,
    model::{Model, SpiderStep, State, WIDTH},
    runs::{Run, Support, WHOLE_SUIT},
};

/// What a score is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Choosing where to play on from.
    Play,
    /// Choosing where to deal from.
    Deal,
}

/// A count from 0 to 8 for each rank, in four bits each.
#[derive(Clone, Copy, Default)]
struct RankCounts(u64);

impl RankCounts {
    /// A count of one for the rank of `face`, if it is a real card.
    fn of(face: Face) -> Self {
        Self(1 << (4 * face.rank()) & 0x00FF_FFFF_FFFF_FFF0)
    }

    /// The highest bit of each count that is not 0.
    fn present(self) -> u64 {
        (self.0 + 0x7777_7777_7777_7777) & 0x8888_8888_8888_8888
    }

    /// The same for the ranks that fit on these.
    fn fitting(self) -> u64 {
        self.present() >> 4 & !15
    }
}

/// The features of some columns, which add up.
#[derive(Clone, Copy, Default)]
struct Features {
    cost: i32,
    empty: i16,
    /// How many cards of the next row would land in suit.
    row_in_suit: i16,
    tops: RankCounts,
    /// The bases of the top runs that would leave a break or empty a column.
    waiting: RankCounts,
}

impl Features {
    #[inline(always)]
    fn of(run: &Run, next_card: Face) -> Self {
        let is_waiting = run.support != Support::NextRank;
        Self {
            cost: run.cost,
            empty: (run.top == Face::NONE).into(),
            row_in_suit: next_card.fits_in_suit_on(run.top).into(),
            tops: RankCounts::of(run.top),
            waiting: RankCounts::of(if is_waiting { run.base } else { Face::NONE }),
        }
    }
}

impl Add for Features {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            cost: self.cost + other.cost,
            empty: self.empty + other.empty,
            row_in_suit: self.row_in_suit + other.row_in_suit,
            tops: RankCounts(self.tops.0 + other.tops.0),
            waiting: RankCounts(self.waiting.0 + other.waiting.0),
        }
    }
}

impl Sub for Features {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            cost: self.cost - other.cost,
            empty: self.empty - other.empty,
            row_in_suit: self.row_in_suit - other.row_in_suit,
            tops: RankCounts(self.tops.0 - other.tops.0),
            waiting: RankCounts(self.waiting.0 - other.waiting.0),
        }
    }
}

/// A position's features, kept by column. Lower scores are better.
pub struct Evaluation<'a> {
    model: &'a Model,
    state: &'a State,
    row: &'a [Face; WIDTH],
    columns: [Features; WIDTH],
    total: Features,
}

impl<'a> Evaluation<'a> {
    /// The evaluation of `state`, which it took `moves` to reach.
    pub fn new(model: &'a Model, state: &'a State, moves: u32) -> Self {
        let (row, weights) = (model.next_row(state), &model.runs.weights);
        let columns: [_; WIDTH] =
            std::array::from_fn(|at| Features::of(model.runs.get(state.columns[at]), row[at]));
        let cost = weights.per_move * moves as i32 - weights.completed * i32::from(state.completed);
        let total = columns.into_iter().fold(Features { cost, ..Features::default() }, Add::add);
        Self { model, state, row, columns, total }
    }

    pub fn score(&self, purpose: Purpose) -> i32 {
        self.score_of(self.total, purpose)
    }

    /// The score after `step`, which is not a deal.
    #[inline(always)]
    pub fn score_after(&self, step: SpiderStep, purpose: Purpose) -> i32 {
        let (runs, from, to) = (&self.model.runs, usize::from(step.from), usize::from(step.to));
        let run = runs.get(self.state.columns[from]);
        let mut total = self.total - self.columns[from] - self.columns[to];
        total = total
            + match step.count == run.len() {
                true => Features::of(runs.get(run.below), self.row[from]),
                false => Features::of(&runs.without_cards(run, step.count), self.row[from]),
            };
        let built =
            runs.with_cards(self.state.columns[to], run.top.higher(step.count - 1), run.top);
        if built.len() == WHOLE_SUIT {
            total = total + Features::of(runs.get(built.below), self.row[to]);
            total.cost -= runs.weights.completed;
        } else {
            total = total + Features::of(&built, self.row[to]);
        }
        self.score_of(total, purpose) + runs.weights.per_move
    }

    #[inline(always)]
    fn score_of(&self, total: Features, purpose: Purpose) -> i32 {
        let weights = &self.model.runs.weights;
        let (empty, row_in_suit) = (i32::from(total.empty), i32::from(total.row_in_suit));
        let gain = match purpose {
            Purpose::Deal => weights.deal_empty * empty + weights.deal_in_suit * row_in_suit,
            Purpose::Play => {
                let free = total.tops.fitting();
                weights.first_empty * empty.min(1)
                    + weights.further_empty * (empty - 1).max(0)
                    + weights.playable_rank * (free & total.waiting.present()).count_ones() as i32
                    + weights.free_rank * free.count_ones() as i32
                    + weights.row_in_suit * row_in_suit
            }
        };
        total.cost - gain
    }
}
