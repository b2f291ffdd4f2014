//! Easier games, which are quick to search. Where one is lost, so is the real game.
//!
//! The end of the stock's row becomes a reserve. Its cards count as being on the foundations
//! whenever that helps, and join the columns only where a move cannot do without them.

use super::{
    card_order::CardOrder,
    foundations::MaxFoundations,
    places::{PlaceSet, ROW},
    state::{MacroMove, State},
    tableau::ColumnSpace,
};
use crate::solver::card_set::CardSet;

/// Steps through a state's relaxed games, from the easiest towards the real one.
pub struct Relaxation {
    /// How many cards stay in the row.
    kept: usize,
}

impl Relaxation {
    pub fn new(state: &State) -> Self {
        // In the last pass, most games are lost by what is buried in the waste.
        let talon = state.talon;
        Self {
            kept: if talon.recycles == 0 { talon.through_nearest_pick().len() as usize } else { 0 },
        }
    }

    /// The present relaxed game, if it is any easier than `state`.
    pub fn game(&self, order: &CardOrder, state: &State) -> Option<State> {
        let kept = state.talon.left.row_through_first(self.kept);
        (!state.talon.left.is_subset_of(kept)).then(|| state.relax(order, kept))
    }

    /// Goes on to a game that is nearer to the real one.
    pub fn tighten(&mut self, order: &CardOrder, state: &State) {
        // Where the stock's order is no obstacle, tighter games are as slow as the real one.
        self.kept += if state.talon.is_open(order.draw) { ROW } else { 3 };
    }
}

impl State {
    /// The game in which all of the stock's row but `kept` joins the reserve.
    fn relax(mut self, order: &CardOrder, kept: PlaceSet) -> Self {
        let freed = self.talon.left & !kept;
        self.reserved |= freed;
        self.tableau.reserve |= order.cards_at(freed);
        self.stock &= !self.tableau.reserve;
        self.talon = self.talon.truncated(kept, order.draw);
        self.relaxed = true;
        self.taking_from_reserve(order, CardSet::EMPTY)
    }

    /// The state with `taken` moved from the reserve to the columns.
    pub fn taking_from_reserve(mut self, order: &CardOrder, taken: CardSet) -> Self {
        self.tableau.reserve ^= taken;
        self.tableau.loose |= taken;
        self.reserved ^= order.places_of(taken);
        self.foundations = MaxFoundations::only(self.tableau.foundation_limit());
        self
    }

    /// Appends each smallest set of reserve cards that makes `mv` possible.
    pub fn reserve_options(&self, order: &CardOrder, mv: MacroMove, found: &mut Vec<CardSet>) {
        let mut search = ReserveSearch { reserve: self.tableau.reserve, first: found.len(), found };
        let up = self.foundations.union();
        search.extend(
            &self.tableau.space_uncovering(mv.card),
            mv.card.lower_in_suit(),
            up,
            CardSet::EMPTY,
        );
        if self.is_worth_placing(order, mv) {
            search.extend(&self.tableau.space_placing(mv.card), CardSet::EMPTY, up, CardSet::EMPTY);
        }
    }
}

/// Finds the smallest sets of reserve cards that one move needs.
struct ReserveSearch<'a> {
    reserve: CardSet,
    found: &'a mut Vec<CardSet>,
    /// Where this move's sets start in `found`.
    first: usize,
}

impl ReserveSearch<'_> {
    /// Extends `taken` until `space` allows foundations between `needed` and `up`.
    fn extend(&mut self, space: &ColumnSpace, needed: CardSet, up: CardSet, taken: CardSet) {
        let is_enough_already = |smaller: &CardSet| smaller.is_subset_of(taken);
        if !needed.is_subset_of(up) || self.found[self.first..].iter().any(is_enough_already) {
            return;
        }
        let remaining = self.reserve & !taken;
        match space.with(taken).shortage(up) {
            Some(CardSet::EMPTY) => {
                self.found
                    .extract_if(self.first.., |larger| taken.is_subset_of(*larger))
                    .for_each(drop);
                self.found.push(taken);
            }
            Some(short) if short.is_subset_of((up | remaining).pairs()) => {
                let pair = short.lowest().pairs();
                for card in (pair & up & !remaining).iter().chain((pair & remaining).iter()) {
                    self.extend(
                        space,
                        needed,
                        up.after_taking_back(card),
                        taken | card & remaining,
                    );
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
        rules::{Choice, DrawMode, Rules},
        solver::{
            Limits, Verdict,
            klondike::{search::Search, solve},
        },
    };

    // Small positions are decided before a relaxed game is asked, so these get their own check.
    #[test]
    fn no_relaxed_game_is_lost_anywhere_along_a_win() {
        let (limits, mut asked) = (Limits::nodes(10_000), 0);
        for deal in 1..=300 {
            let draw = [DrawMode::One, DrawMode::Three][deal as usize % 2];
            let passes = NonZeroU8::new([0, 0, 1, 2, 3][deal as usize % 5]);
            let rules = Rules::default().with(Choice::Draw(draw)).with(Choice::Passes(passes));
            let mut board = rules.deal(deal.try_into().unwrap());
            let Verdict::Winnable(line) = solve(&board, limits, &|| false).verdict else {
                continue;
            };
            for (at, mv) in line.into_iter().enumerate().take(80) {
                let (order, state) = CardOrder::of(&board);
                if let Some(easier) = (Relaxation { kept: at * 7 % ROW }).game(&order, &state) {
                    let outcome = Search::new(&order, limits, &|| false).attempt(&easier, 1000);
                    assert!(!matches!(outcome, Ok(None)), "deal {deal}, move {at}");
                    asked += usize::from(outcome.is_ok());
                }
                board.play(mv).unwrap();
            }
        }
        assert!(asked > 5000, "{asked}");
    }
}
