//! An easier game for positions with an empty stock. If it is lost, so is the real one.
//!
//! Most positions differ only in which card lies on which of the next rank. The easier game forgets
//! that: a card that has moved is *loose*, and may be wherever there is room for it. The cards that
//! have not moved are *fixed*. Every real move is a move here too, or changes nothing.

use std::collections::HashMap;

use super::{
    face::Face,
    model::{State, WIDTH},
    runs::{Run, RunId, Runs, WHOLE_SUIT},
};
use crate::{
    cards::{Card, Rank, Suit},
    solver::budget::{Budget, Stopped},
};

/// The memory for one verdict, as the map grows.
const BYTES_PER_VERDICT: usize = 128;

/// A position of the easier game.
#[derive(Clone, Copy)]
struct Relaxed {
    /// The fixed cards of each column.
    fixed: [RunId; WIDTH],
    /// How many of each card are loose, by its code.
    loose: [u8; Face::CODES],
}

/// What identifies a position: its fixed cards, and the loose kings, which tell the suits left.
type Key = ([RunId; WIDTH], [u8; Suit::ALL.len()]);

/// Decides positions of the easier game, and remembers them. Their runs must have exact ids.
#[derive(Default)]
pub struct RelaxedGame(HashMap<Key, bool>);

impl RelaxedGame {
    /// Whether the easier game can be won from `state`, whose stock is empty.
    pub fn can_win(
        &mut self,
        runs: &mut Runs,
        state: &State,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.search(runs, Relaxed::of(state), budget)
    }

    /// Whether the easier game allows no progress from `state`, whose stock is empty.
    pub fn is_dead_end(runs: &mut Runs, state: &State) -> bool {
        let mut position = Relaxed::of(state);
        position.loosen_what_can_return(runs);
        position.successors(runs).is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.0.len() * BYTES_PER_VERDICT
    }

    fn search(
        &mut self,
        runs: &mut Runs,
        mut position: Relaxed,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        budget.spend(0)?;
        position.loosen_what_can_return(runs);
        // When the memory is full it answers that the game can be won, as that prunes nothing.
        if position.fixed == [RunId::EMPTY_COLUMN; WIDTH] || 2 * self.bytes() > budget.bytes() {
            return Ok(true);
        }
        let key = position.key();
        if let Some(&can_win) = self.0.get(&key) {
            return Ok(can_win);
        }
        let mut can_win = false;
        for next in position.successors(runs) {
            can_win = can_win || self.search(runs, next, budget)?;
        }
        self.0.insert(key, can_win);
        Ok(can_win)
    }
}

impl Relaxed {
    fn of(state: &State) -> Self {
        Self { fixed: state.columns, loose: [0; Face::CODES] }
    }

    fn key(&self) -> Key {
        let mut fixed = self.fixed;
        fixed.sort_unstable();
        (fixed, Suit::ALL.map(|suit| self.loose[king_of(suit).index()]))
    }

    /// Makes every move that leaves no break. The cards could return, so it gives up nothing.
    fn loosen_what_can_return(&mut self, runs: &mut Runs) {
        loop {
            let (room, before) = (Room::of(self, runs), self.fixed);
            for (column, id) in before.into_iter().enumerate() {
                let run = *runs.get(id);
                let most = run.len() - u8::from(run.support.is_break());
                if let Some(count) = (1..=most).rfind(|&count| room.lets_move(self, &run, count)) {
                    self.loosen(column, &run, count);
                    if count < run.len() {
                        self.fixed[column] = runs.add(runs.without_cards(&run, count));
                    }
                    break;
                }
            }
            if self.fixed == before {
                return;
            }
        }
    }

    /// The positions after a suit is completed or a break is removed.
    fn successors(&self, runs: &Runs) -> Vec<Self> {
        let mut next = Vec::from_iter(
            Suit::ALL.into_iter().filter_map(|suit| self.without_suit(king_of(suit))),
        );
        let room = Room::of(self, runs);
        for (column, run) in self.fixed.map(|id| runs.get(id)).into_iter().enumerate() {
            let mut moved = *self;
            if run.top != Face::NONE {
                moved.loosen(column, run, run.len());
                next.extend(run.base.is_king().then(|| moved.without_suit(run.base)).flatten());
                next.extend(room.lets_move(self, run, run.len()).then_some(moved));
            }
        }
        next
    }

    /// Makes the top `count` cards of `run` loose, and takes all of it off its column.
    fn loosen(&mut self, column: usize, run: &Run, count: u8) {
        (0..count).for_each(|ranks| self.loose[run.top.higher(ranks).index()] += 1);
        self.fixed[column] = run.below;
    }

    /// The position without a whole suit from `king` down, if that is loose.
    fn without_suit(&self, king: Face) -> Option<Self> {
        let suit = king.index() + 1 - usize::from(WHOLE_SUIT)..=king.index();
        if self.loose[suit.clone()].contains(&0) {
            return None;
        }
        let mut next = *self;
        next.loose[suit].iter_mut().for_each(|count| *count -= 1);
        Some(next)
    }
}

fn king_of(suit: Suit) -> Face {
    Card::new(Rank::KING, suit).into()
}

/// The places that are left once every loose card has one.
struct Room {
    /// For each rank, the cards that it can lie on, less its own loose cards.
    places: [i8; 16],
    /// The columns with no fixed card, less the loose cards that have nothing else to lie on.
    columns: i8,
}

impl Room {
    fn of(position: &Relaxed, runs: &Runs) -> Self {
        let (suits, _) = position.loose.as_chunks::<16>();
        let loose = |rank: usize| suits.iter().map(|suit| suit[rank % 16]).sum::<u8>() as i8;
        let mut places: [i8; 16] = std::array::from_fn(|rank| loose(rank + 1) - loose(rank));
        let mut columns = 0;
        for id in position.fixed {
            match runs.get(id).top.rank().checked_sub(1) {
                Some(fitting) => places[fitting] += 1,
                None => columns += 1,
            }
        }
        Self { places, columns: columns + places.iter().map(|&left| left.min(0)).sum::<i8>() }
    }

    /// Whether the loose cards can lie so that the top `count` cards of `run` can move.
    ///
    /// Their base needs a place. Their top must be uncovered, or lie under loose cards of its suit
    /// that move along and end uncovered. Each need that no card meets takes a column.
    fn lets_move(&self, position: &Relaxed, run: &Run, count: u8) -> bool {
        if run.top == Face::NONE {
            return false;
        }
        let has_place = self.places[run.top.higher(count - 1).rank()] > 0;
        let is_loose = |&ranks: &usize| ranks == 0 || position.loose[run.top.index() - ranks] > 0;
        let mut ends = (0..run.top.rank()).take_while(is_loose);
        let can_be_uncovered = ends.any(|ranks| self.places[run.top.rank() - ranks - 1] > 0);
        i8::from(!has_place) + i8::from(!can_be_uncovered) <= self.columns
    }
}
