//! The two forms in which the search keeps its states. Both are exact, so that a proof of loss does
//! not rest on a hash.

use hashbrown::HashTable;

use crate::solver::{
    card_set::CardSet,
    freecell::{
        layers::{LayerId, Layers},
        piles::WIDTH,
        state::{State, mix},
    },
};

/// A way to keep states.
pub trait Form {
    /// A state in this form.
    type Kept;
    /// What a state takes, with the edge to it and its share of a hash table that is growing.
    const BYTES: usize;

    fn keep(&mut self, state: &State) -> Self::Kept;
    fn restore(&self, kept: &Self::Kept) -> State;
    /// Whether the two differ at most in the order of their columns.
    fn is_same(a: &Self::Kept, b: &Self::Kept) -> bool;
    /// A hash that is equal wherever [`Self::is_same`] holds.
    fn hash(kept: &Self::Kept) -> u64;
}

/// States as they are, which is the quickest.
pub struct Whole;

impl Form for Whole {
    type Kept = State;
    const BYTES: usize = 130;

    fn keep(&mut self, state: &State) -> State {
        *state
    }

    fn restore(&self, kept: &State) -> State {
        *kept
    }

    fn is_same(a: &State, b: &State) -> bool {
        a.is_same(b)
    }

    fn hash(kept: &State) -> u64 {
        kept.hash()
    }
}

/// States in which each column is a number, so that nearly three times as many fit in the memory.
///
/// The numbers fit in 16 bits. No ace is in a top run once the safe cards are up, so there are
/// 32,760 runs, and each lies on nothing or on the one layer that its head was dealt on.
pub struct Packed<'a> {
    layers: &'a Layers,
    /// Every column met so far, by its number.
    columns: Vec<(CardSet, LayerId)>,
    numbers: HashTable<u16>,
}

/// A state in the form [`Packed`].
pub struct PackedState {
    columns: [u16; WIDTH],
    /// The index of each card in a cell, lowest first, and then that of the empty set.
    cells: [u8; 4],
}

impl<'a> Packed<'a> {
    pub fn new(layers: &'a Layers) -> Self {
        Self { layers, columns: Vec::new(), numbers: HashTable::new() }
    }

    fn number_of(&mut self, column: (CardSet, LayerId)) -> u16 {
        let hash = |(run, under): (CardSet, LayerId)| mix(run.bits() | u64::from(under.0) << 56);
        let at = |&number: &u16| self.columns[usize::from(number)];
        let entry = self.numbers.entry(hash(column), |old| at(old) == column, |old| hash(at(old)));
        let number = *entry.or_insert(self.columns.len() as u16).get();
        if usize::from(number) == self.columns.len() {
            self.columns.push(column);
        }
        number
    }
}

impl Form for Packed<'_> {
    type Kept = PackedState;
    const BYTES: usize = 46;

    fn keep(&mut self, state: &State) -> PackedState {
        let mut cells = state.cells.iter();
        PackedState {
            columns: std::array::from_fn(|at| self.number_of((state.runs[at], state.under[at]))),
            cells: std::array::from_fn(|_| cells.next().unwrap_or_default().index() as u8),
        }
    }

    fn restore(&self, kept: &PackedState) -> State {
        let columns = kept.columns.map(|number| self.columns[usize::from(number)]);
        let cells: CardSet = kept.cells.iter().map(|&index| CardSet::at(index.into())).collect();
        let in_columns: CardSet =
            columns.iter().map(|&(run, under)| run | self.layers[under].cards).collect();
        State::new(columns, cells, CardSet::DECK & !(cells | in_columns))
    }

    fn is_same(a: &PackedState, b: &PackedState) -> bool {
        let sorted = |mut columns: [u16; WIDTH]| {
            columns.sort_unstable();
            columns
        };
        a.cells == b.cells && (a.columns == b.columns || sorted(a.columns) == sorted(b.columns))
    }

    fn hash(kept: &PackedState) -> u64 {
        // One round of mixing is nearly linear in a small number, so the sums would often be equal.
        let cells = mix(!u64::from(u32::from_le_bytes(kept.cells)));
        kept.columns.iter().map(|&number| mix(mix(number.into()))).fold(cells, u64::wrapping_add)
    }
}
