//! Proves a loss in a game of pairs by a relaxed one, in which every card of the stock and the waste
//! is always in play. Only their number of each rank matters there, so it has few positions.

use std::collections::HashMap;

use super::layout::{KINGS, Layout, count_by_rank, members, partners};
use crate::solver::budget::{Budget, Stopped};

/// No more positions are remembered than these, which take 3 MiB.
const MOST_KNOWN: usize = 100_000;

/// Whether the columns can be cleared, by their cards and the talon's count of each rank.
#[derive(Default)]
pub struct FreeTalon(HashMap<[u64; 2], bool>);

impl FreeTalon {
    /// Whether the columns can be cleared when the cards `left` are left, and `free` are in play.
    pub fn may_win(
        &mut self,
        layout: &Layout,
        left: u64,
        free: u64,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let (in_columns, talon) = (left & layout.cards, left & !layout.cards);
        let key = [in_columns, count_by_rank(talon)];
        match self.0.get(&key) {
            Some(&wins) => return Ok(wins),
            // Once the memory is full, the answer is the one that prunes nothing.
            None if in_columns == 0 || self.0.len() >= MOST_KNOWN => return Ok(true),
            None => budget.spend(0)?,
        }
        let king = members(free & KINGS).next();
        let mut pairs = members(king.map_or(free, |king| 1 << king)).flat_map(|card| {
            let partners = partners(card as u8);
            let others = members(partners & free).filter(move |&other| other >= card);
            others.chain(members(partners & talon).take(1)).map(move |other| [card, other])
        });
        let mut wins = false;
        while !wins && let Some([card, other]) = pairs.next() {
            let left = left & !(1 << card | 1 << other);
            let free = layout.free_after(card as u8, free, left);
            wins =
                self.may_win(layout, left, layout.free_after(other as u8, free, left), budget)?;
        }
        self.0.insert(key, wins);
        Ok(wins)
    }
}
