//! Finds the shortest line to a target, or proves that there is none of some length.

use std::collections::HashMap;

use super::{shortfall::Problem, sight::Sight};
use crate::{
    rules::{Move, PileType, Position},
    solver::{
        budget::{Budget, Stopped},
        fair_player::hash::{hash, mix},
        general::any_rules::different_moves,
    },
};

/// A number that stands for a position. Unlike [`hash`], it tells which cards have turned up.
pub fn position_key(position: &Position) -> u64 {
    let hidden = position.description().column_piles().map(|column| {
        mix((position.face_down(column) * (column.index() + 1) * 0x1_0001 + column.index()) as u64)
    });
    hidden.fold(hash(position), u64::wrapping_add)
}

impl Problem<'_> {
    /// A shortest line from `from` to the target, if there is one of at most `most` moves. It uses
    /// only the cards in `sight`, or else every legal move on the true cards.
    pub fn shortest(
        &self,
        from: &Position,
        sight: Option<Sight>,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let deals_rows = from.description().deals_rows();
        let least_moves = |now: &Position| {
            let least = self.least_moves(now);
            if least < 2 || sight.is_some() || !deals_rows || now.top(PileType::Stock).is_none() {
                return least;
            }
            // A row can join many runs at once, so it is only known whether the next one is enough.
            if now.after(&[Move::Draw]).is_some_and(|it| self.shortfall(&it) == 0) { 1 } else { 2 }
        };
        shortest(from, &least_moves, sight, most, budget)
    }
}

/// As [`Problem::shortest`], to any position for which `least_moves` is 0.
pub fn shortest(
    from: &Position,
    least_moves: &dyn Fn(&Position) -> usize,
    sight: Option<Sight>,
    most: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Stopped> {
    let mut search = Search { least_moves, sight, tried: HashMap::new(), line: Vec::new() };
    for length in least_moves(from)..=most {
        if search.reaches(from, length, budget)? {
            return Ok(Some(search.line));
        }
    }
    Ok(None)
}

struct Search<'a> {
    least_moves: &'a dyn Fn(&Position) -> usize,
    sight: Option<Sight>,
    /// The most moves that each position has been given.
    tried: HashMap<u64, usize>,
    line: Vec<Move>,
}

impl Search<'_> {
    fn reaches(
        &mut self,
        now: &Position,
        left: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        budget.spend(0)?;
        let least = (self.least_moves)(now);
        if least == 0 || least > left {
            return Ok(least == 0);
        }
        let tried = self.tried.entry(position_key(now)).or_default();
        if *tried >= left {
            return Ok(false);
        }
        *tried = left;
        for mv in self.sight.map_or_else(|| different_moves(now), |sight| sight.moves(now)) {
            let Some(next) = now.after(&[mv]) else { continue };
            self.line.push(mv);
            if self.reaches(&next, left - 1, budget)? {
                return Ok(true);
            }
            self.line.pop();
        }
        Ok(false)
    }
}
