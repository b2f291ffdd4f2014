//! Columns as stacks of runs. Positions share them, so a move adds at most two.

use hashbrown::HashTable;

use super::{face::Face, hash::mix, weights::Weights};

/// The cards of a suit, from king to ace.
pub const WHOLE_SUIT: u8 = 13;

/// A run, and so the column that it is the top of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RunId(u32);

impl RunId {
    pub const EMPTY_COLUMN: Self = Self(0);

    pub const fn code(self) -> u64 {
        self.0 as u64
    }
}

/// What a run lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// Nothing: it starts its column.
    Bottom,
    /// A card of the next higher rank and another suit.
    NextRank,
    /// A face-up card that it does not fit on.
    WrongRank,
    FaceDown,
}

impl Support {
    /// Whether this is a break: a run that leaves it can never come back.
    pub const fn is_break(self) -> bool {
        matches!(self, Self::WrongRank | Self::FaceDown)
    }
}

/// Cards that move together, or one face-down card, with totals for the column up to there.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub below: RunId,
    pub support: Support,
    /// The highest card, which the others lie on.
    pub base: Face,
    pub top: Face,
    /// How many breaks the column has.
    pub breaks: u8,
    /// How far the column is from being in order, by the weights.
    pub cost: i32,
    /// A hash of the column.
    pub hash: u32,
    /// A hash of the column's breaks alone.
    pub breaks_hash: u32,
}

impl Run {
    pub const fn len(&self) -> u8 {
        self.base.count_down_to(self.top)
    }

    /// A number that is equal only for the same cards on the same run.
    const fn key(&self) -> u64 {
        self.below.code() << 32
            | (self.support as u64) << 16
            | self.base.code() << 8
            | self.top.code()
    }
}

/// Every run that a search has made.
pub struct Runs {
    runs: Vec<Run>,
    pub weights: Weights,
    /// If present, equal columns get equal ids.
    ids: Option<HashTable<RunId>>,
}

impl Runs {
    pub fn new(weights: Weights) -> Self {
        let empty_column = Run {
            below: RunId::EMPTY_COLUMN,
            support: Support::Bottom,
            base: Face::NONE,
            top: Face::NONE,
            breaks: 0,
            cost: 0,
            hash: 0,
            breaks_hash: 0,
        };
        Self { runs: vec![empty_column], weights, ids: None }
    }

    /// Runs whose ids are equal exactly when their columns are, as a proof needs.
    pub fn with_exact_ids(weights: Weights) -> Self {
        Self { ids: Some(HashTable::new()), ..Self::new(weights) }
    }

    pub fn get(&self, id: RunId) -> &Run {
        &self.runs[id.0 as usize]
    }

    pub fn add(&mut self, run: Run) -> RunId {
        let (new, runs) = (self.next_id(), &mut self.runs);
        if let Some(ids) = &mut self.ids {
            let key = |id: &RunId| runs[id.0 as usize].key();
            let entry = ids.entry(mix(run.key()), |id| key(id) == run.key(), |id| mix(key(id)));
            let id = *entry.or_insert(new).get();
            if id != new {
                return id;
            }
        }
        runs.push(run);
        new
    }

    /// The id that the next new run gets.
    pub fn next_id(&self) -> RunId {
        RunId(self.runs.len() as u32)
    }

    /// Forgets `first` and every later run. Ids must not be exact.
    pub fn forget_from(&mut self, first: RunId) {
        self.runs.truncate(first.0 as usize);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.runs[..]) + self.ids.as_ref().map_or(0, HashTable::allocation_size)
    }

    /// The top run of `column` once the cards from `base` to `top` are put on its face-up top.
    #[inline(always)]
    pub fn with_cards(&self, column: RunId, base: Face, top: Face) -> Run {
        let under = self.get(column);
        if base.fits_in_suit_on(under.top) {
            self.run(under.below, under.support, under.base, top)
        } else if column == RunId::EMPTY_COLUMN {
            self.run(column, Support::Bottom, base, top)
        } else if base.fits_on(under.top) {
            self.run(column, Support::NextRank, base, top)
        } else {
            self.run(column, Support::WrongRank, base, top)
        }
    }

    /// The run that `card` makes on the face-down top of `column`.
    pub fn on_face_down(&self, column: RunId, card: Face) -> Run {
        self.run(column, Support::FaceDown, card, card)
    }

    /// What is left of `run` without its top `count` cards, which are not all of them.
    #[inline(always)]
    pub fn without_cards(&self, run: &Run, count: u8) -> Run {
        self.run(run.below, run.support, run.base, run.top.higher(count))
    }

    #[inline(always)]
    fn run(&self, below: RunId, support: Support, base: Face, top: Face) -> Run {
        let under = self.get(below);
        let hash_on = |hash: u32, code: u64| (mix(u64::from(hash) << 32 | code) >> 32) as u32;
        let is_break = support.is_break();
        Run {
            below,
            support,
            base,
            top,
            breaks: under.breaks + u8::from(is_break),
            cost: under.cost + self.cost_of_run(under, support, base, base.count_down_to(top)),
            hash: hash_on(under.hash, (support as u64) << 16 | base.code() << 8 | top.code()),
            breaks_hash: match is_break {
                true => hash_on(under.breaks_hash, base.code()),
                false => under.breaks_hash,
            },
        }
    }

    /// The cost of a run of `len` cards from `base`, on the column whose top run is `under`.
    #[inline(always)]
    fn cost_of_run(&self, under: &Run, support: Support, base: Face, len: u8) -> i32 {
        let weights = &self.weights;
        let support_cost = match support {
            Support::Bottom if base.is_king() => weights.king_at_bottom,
            Support::Bottom => weights.at_bottom,
            Support::NextRank => {
                weights.off_suit + weights.off_suit_per_break * i32::from(under.breaks)
            }
            Support::WrongRank | Support::FaceDown => {
                weights.any_break
                    + weights.first_break * i32::from(under.breaks == 0)
                    + weights.rising_break * i32::from(base.rank() >= under.top.rank())
                    + weights.face_down * i32::from(support == Support::FaceDown)
            }
        };
        support_cost - weights.run_length * i32::from(len - 1).pow(2) / 16
    }
}
