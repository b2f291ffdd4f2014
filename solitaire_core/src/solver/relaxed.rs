//! Easier games, which are quick to search. Where one is lost, so is the real game.
//!
//! The end of the stock's row becomes a reserve. Its cards count as being on the foundations
//! whenever that helps, and join the columns only as a loan that a play cannot do without.

use super::{
    cards::{Cards, before, each, lowest, pairs, without},
    layout::Layout,
    peaks::Peaks,
    position::{Play, Position},
    tableau::Seating,
    talon::{Places, ROW, first_places, through},
};

/// A position's relaxed games, from the easiest towards the real one.
pub struct Ladder {
    /// How many cards stay in the row.
    kept: usize,
}

impl Ladder {
    pub fn new(position: &Position) -> Self {
        // In the last pass, most games are lost by what is buried in the waste.
        let talon = position.talon;
        let waste = || (talon.left & through(lowest(talon.reach))).count_ones() as usize;
        Self { kept: if talon.recycles == 0 { waste() } else { 0 } }
    }

    /// The game on this rung, if it is any easier than `position`.
    pub fn game(&self, layout: &Layout, position: &Position) -> Option<Position> {
        let kept = first_places(position.talon.left, self.kept);
        (position.talon.left & !kept != 0).then(|| position.relax(layout, kept))
    }

    pub fn climb(&mut self, layout: &Layout, position: &Position) {
        // Where the stock's order is no obstacle, the higher rungs are as slow as the real game.
        self.kept += if position.talon.is_open(layout.draw) { ROW } else { 3 };
    }
}

impl Position {
    /// The game in which all of the stock's row but `kept` joins the reserve.
    fn relax(mut self, layout: &Layout, kept: Places) -> Self {
        let freed = self.talon.left & !kept;
        self.reserved |= freed;
        self.tableau.reserve |= layout.cards_at(freed);
        self.stock &= !self.tableau.reserve;
        self.talon = self.talon.front(kept, layout.draw);
        self.relaxed = true;
        self.lend(layout, 0)
    }

    /// With `loan` moved from the reserve to the columns.
    pub fn lend(mut self, layout: &Layout, loan: Cards) -> Self {
        self.tableau.reserve ^= loan;
        self.tableau.loose |= loan;
        self.reserved ^= layout.places_of(loan);
        self.peaks = Peaks::only(self.tableau.ceiling());
        self
    }

    /// Appends each smallest loan that makes `play` possible.
    pub fn loans(&self, layout: &Layout, play: Play, found: &mut Vec<Cards>) {
        let mut lender = Lender { reserve: self.tableau.reserve, first: found.len(), found };
        let ceiling = self.peaks.union();
        lender.seek(&self.tableau.baring(play.card), before(play.card), ceiling, 0);
        if self.is_worth_placing(layout, play) {
            lender.seek(&self.tableau.placing(play.card), 0, ceiling, 0);
        }
    }
}

struct Lender<'a> {
    reserve: Cards,
    found: &'a mut Vec<Cards>,
    /// Where this play's loans start in `found`.
    first: usize,
}

impl Lender<'_> {
    /// Extends `loan` until `seating` allows foundations between `needed` and `up`.
    fn seek(&mut self, seating: &Seating, needed: Cards, up: Cards, loan: Cards) {
        if needed & !up != 0 || self.found[self.first..].iter().any(|less| less & !loan == 0) {
            return;
        }
        let unlent = self.reserve & !loan;
        match seating.with(loan).shortage(up) {
            Some(0) => {
                self.found.extract_if(self.first.., |more| loan & !*more == 0).for_each(drop);
                self.found.push(loan);
            }
            Some(short) if short & !pairs(up | unlent) == 0 => {
                let pair = pairs(lowest(short));
                for card in each(pair & up & !unlent).chain(each(pair & unlent)) {
                    self.seek(seating, needed, without(up, card), loan | card & unlent);
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU8;

    use super::*;
    use crate::{
        Board, DrawMode, Rules,
        solver::{Limits, Verdict, search::Search, solve},
    };

    // Small positions are decided before a relaxed game is asked, so these get their own check.
    #[test]
    fn no_relaxed_game_is_lost_anywhere_along_a_win() {
        let (limits, mut asked) = (Limits::nodes(10_000), 0);
        for deal in 1..=300 {
            let draw = [DrawMode::One, DrawMode::Three][deal as usize % 2];
            let passes = NonZeroU8::new([0, 0, 1, 2, 3][deal as usize % 5]);
            let rules = Rules { draw, passes, ..Rules::default() };
            let mut board = Board::deal(deal.try_into().unwrap(), rules);
            let Verdict::Winnable(line) = solve(&board, limits, &|| false).verdict else {
                continue;
            };
            for (at, mv) in line.into_iter().enumerate().take(80) {
                let (layout, position) = Layout::of(&board);
                if let Some(easier) = (Ladder { kept: at * 7 % ROW }).game(&layout, &position) {
                    let outcome = Search::new(&layout, limits, &|| false).attempt(&easier, 1000);
                    assert!(!matches!(outcome, Ok(None)), "deal {deal}, move {at}");
                    asked += usize::from(outcome.is_ok());
                }
                board.play(mv).unwrap();
            }
        }
        assert!(asked > 5000, "{asked}");
    }
}
