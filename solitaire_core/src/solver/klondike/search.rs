//! Depth-first search with restarts, which asks relaxed games when a position is slow to decide.

use super::{
    card_order::CardOrder,
    lost_reserves::LostReserves,
    places::PickSet,
    ranking::MoveWeights,
    relaxed::Relaxation,
    state::{MacroMove, State},
    transpositions::TranspositionTable,
};
use crate::solver::{
    budget::{Budget, Stopped},
    card_set::CardSet,
    verdict::Limits,
};

/// The nodes of the first attempt. Each restart doubles them.
const FIRST_ALLOWANCE: u64 = 500;
/// The nodes spent under a state before its first relaxed game is asked.
const FIRST_RELAXATION_AFTER: u64 = 100;
/// The same in the last pass, where `last_pass.rs` proves most losses more quickly.
const FIRST_LAST_PASS_RELAXATION_AFTER: u64 = 2000;

/// The macro moves that win, in order.
pub type Plan = Vec<MacroMove>;

/// One search, with all that it has learnt so far.
pub struct Search<'a> {
    pub order: &'a CardOrder,
    pub budget: Budget<'a>,
    /// The weights that order the moves.
    pub weights: MoveWeights,
    /// Whether wins of the real game are noted too. That speeds up later questions, but a plan
    /// then ends where it meets a known win, so only the first is whole.
    pub records_wins: bool,
    transpositions: TranspositionTable,
    /// `None` where the memory cap leaves no room.
    lost_reserves: Option<LostReserves>,
    /// The node count at which this attempt ends.
    stop_at: u64,
    /// Perturbs the order of moves, differently in each attempt.
    noise: u64,
    /// The moves of the win that is being returned from, last first.
    plan: Vec<MacroMove>,
    /// The first pick of the win that was found last.
    winning_pick: PickSet,
    /// The sets of reserve cards still to try, for all the moves on the path.
    reserve_needs: Vec<CardSet>,
}

impl<'a> Search<'a> {
    pub fn new(order: &'a CardOrder, limits: Limits, cancelled: &'a dyn Fn() -> bool) -> Self {
        let has_room = limits.bytes >= 2 * LostReserves::BYTES;
        let bytes_left = if has_room { limits.bytes - LostReserves::BYTES } else { limits.bytes };
        Self {
            order,
            budget: Budget::new(limits, cancelled),
            weights: MoveWeights::FITTED,
            records_wins: false,
            transpositions: TranspositionTable::new(bytes_left),
            lost_reserves: has_room.then(LostReserves::new),
            stop_at: 0,
            noise: 0,
            plan: Vec::new(),
            winning_pick: PickSet::NO_CARD,
            reserve_needs: Vec::new(),
        }
    }

    /// Whether `state` can be won, if that shows within `allowance` nodes.
    pub fn is_winnable(&mut self, state: &State, allowance: u64) -> Result<bool, Stopped> {
        self.stop_at = self.budget.nodes.saturating_add(allowance);
        let outcome = self.wins(state);
        self.plan.clear();
        outcome
    }

    /// How to win from `start`, or `None` if it is lost. Each restart tries another order for
    /// longer, and skips all that is known to be lost.
    pub fn decide(&mut self, start: &State) -> Result<Option<Plan>, Stopped> {
        let mut relaxation = Relaxation::new(start);
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            let outcome = self.attempt(start, allowance);
            if outcome.is_ok() || self.budget.is_spent() {
                return outcome;
            }
            if let Some(easier) = relaxation.apply(self.order, start) {
                match self.attempt(&easier, allowance) {
                    Ok(None) => return Ok(None),
                    Ok(Some(_)) => relaxation.make_harder(self.order, start),
                    Err(Stopped) => {}
                }
            }
            allowance = allowance.saturating_mul(2);
            self.noise = self.noise.wrapping_add(0x9e37_79b9_7f4a_7c15);
        }
    }

    /// One search, of at most `allowance` nodes.
    pub fn attempt(&mut self, start: &State, allowance: u64) -> Result<Option<Plan>, Stopped> {
        self.stop_at = self.budget.nodes.saturating_add(allowance);
        Ok(self.wins(start)?.then(|| self.plan.drain(..).rev().collect()))
    }

    fn wins(&mut self, state: &State) -> Result<bool, Stopped> {
        if state.is_won() {
            self.winning_pick = PickSet::NO_CARD;
            return Ok(true);
        }
        if self.budget.nodes >= self.stop_at {
            return Err(Stopped);
        }
        self.budget.spend(0)?;
        if let Some(mv) = state.safe_base().or_else(|| state.safe_stock_card(self.order)) {
            return self.wins_by(state, mv);
        }
        if self.lost_reserves.as_ref().is_some_and(|lost| lost.includes(state)) {
            return Ok(false);
        }
        let known = self.transpositions.look_up(state);
        let picks = state.talon.reach | PickSet::NO_CARD;
        if picks.is_subset_of(known.losing) {
            return Ok(false);
        }
        if picks.intersects(known.winning) {
            self.winning_pick = known.winning;
            return Ok(true);
        }
        if state.is_lost_in_last_pass(self.order) {
            self.transpositions.record_loss(state);
            return Ok(false);
        }
        let mut state = *state;
        state.talon.reach &= !known.losing;
        let won = self.explore(&state)?;
        if !won {
            self.transpositions.record_loss(&state);
            if state.relaxed
                && state.talon.left.is_empty()
                && let Some(lost) = &mut self.lost_reserves
            {
                lost.add(&state);
            }
        } else if state.relaxed || self.records_wins {
            self.transpositions.record_win(&state, self.winning_pick);
        }
        Ok(won)
    }

    fn explore(&mut self, state: &State) -> Result<bool, Stopped> {
        let mut relaxation = Relaxation::new(state);
        let mut spent = 0;
        let mut relax_after = match state.talon.recycles {
            0 => FIRST_LAST_PASS_RELAXATION_AFTER,
            _ => FIRST_RELAXATION_AFTER,
        };
        for mv in state.ranked_moves(self.order, &self.weights, self.noise) {
            while spent > relax_after
                && let Some(easier) = relaxation.apply(self.order, state)
            {
                if !self.wins(&easier)? {
                    return Ok(false);
                }
                relaxation.make_harder(self.order, state);
                relax_after *= 4;
            }
            let before = self.budget.nodes;
            if self.wins_by(state, mv)? {
                return Ok(true);
            }
            spent += self.budget.nodes - before;
        }
        Ok(false)
    }

    fn wins_by(&mut self, state: &State, mv: MacroMove) -> Result<bool, Stopped> {
        if state.relaxed {
            return self.wins_relaxed_by(state, mv);
        }
        let found = state.visit_children(self.order, mv, |child, _| match self.wins(child) {
            Ok(false) => None,
            Ok(true) => {
                self.plan.push(mv);
                if !mv.moves_base() {
                    self.winning_pick = mv.pick;
                }
                Some(Ok(true))
            }
            stopped => Some(stopped),
        });
        found.unwrap_or(Ok(false))
    }

    fn wins_relaxed_by(&mut self, state: &State, mv: MacroMove) -> Result<bool, Stopped> {
        let first = self.reserve_needs.len();
        state.list_reserve_needs(self.order, mv, &mut self.reserve_needs);
        let found = (first..self.reserve_needs.len())
            .map(|at| {
                let child = state.with_card_moved(self.order, mv);
                self.wins(&child.with_reserve_cards_placed(self.order, self.reserve_needs[at]))
            })
            .find(|outcome| !matches!(outcome, Ok(false)));
        self.reserve_needs.truncate(first);
        if !mv.moves_base() {
            self.winning_pick = mv.pick;
        }
        found.unwrap_or(Ok(false))
    }
}
