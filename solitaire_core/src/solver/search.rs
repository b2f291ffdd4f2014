//! Depth-first search with restarts, which asks relaxed games when a position is slow to decide.

use super::{
    Limits,
    cards::Cards,
    layout::Layout,
    lost_reserves::LostReserves,
    memory::{Memory, NO_PICK},
    position::{Play, Position},
    relaxed::Ladder,
};

const NODES_BETWEEN_POLLS: u64 = 256;
/// The nodes of the first attempt. Each restart doubles them.
const FIRST_ALLOWANCE: u64 = 500;
/// The nodes spent under a position before its first relaxed game is asked.
const FIRST_PATIENCE: u64 = 100;

/// The search ran out of nodes or was cancelled.
pub struct Stopped;

/// The plays that win, last first, each with the key of the position that it leads to.
pub type Plan = Vec<(Play, u64)>;

pub struct Search<'a> {
    pub layout: &'a Layout,
    pub nodes: u64,
    max_nodes: u64,
    cancelled: &'a dyn Fn() -> bool,
    memory: Memory,
    /// `None` where the memory cap leaves no room.
    lost_reserves: Option<LostReserves>,
    /// The node count at which this attempt ends.
    stop_at: u64,
    noise: u64,
    plan: Plan,
    /// The first pick of the relaxed win that was found last.
    winning_pick: u64,
    /// The loans still to try, for all the plays on the path.
    loans: Vec<Cards>,
}

impl<'a> Search<'a> {
    pub fn new(layout: &'a Layout, limits: Limits, cancelled: &'a dyn Fn() -> bool) -> Self {
        let roomy = limits.bytes >= 2 * LostReserves::BYTES;
        Self {
            layout,
            nodes: 0,
            max_nodes: limits.nodes,
            cancelled,
            memory: Memory::new(limits.bytes - if roomy { LostReserves::BYTES } else { 0 }),
            lost_reserves: roomy.then(LostReserves::new),
            stop_at: 0,
            noise: 0,
            plan: Vec::new(),
            winning_pick: NO_PICK,
            loans: Vec::new(),
        }
    }

    pub fn must_stop(&self) -> bool {
        self.nodes >= self.max_nodes || (self.cancelled)()
    }

    /// How to win from `start`, or `None` if it is lost. Each restart tries another order for
    /// longer, and skips all that is known to be lost.
    pub fn decide(&mut self, start: &Position) -> Result<Option<Plan>, Stopped> {
        let mut ladder = Ladder::new(start);
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            let outcome = self.attempt(start, allowance);
            if outcome.is_ok() || self.must_stop() {
                return outcome;
            }
            if let Some(easier) = ladder.game(self.layout, start) {
                match self.attempt(&easier, allowance) {
                    Ok(None) => return Ok(None),
                    Ok(Some(_)) => ladder.climb(self.layout, start),
                    Err(Stopped) => {}
                }
            }
            allowance = allowance.saturating_mul(2);
            self.noise = self.noise.wrapping_add(0x9e37_79b9_7f4a_7c15);
        }
    }

    /// One search, of at most `allowance` nodes.
    pub fn attempt(&mut self, start: &Position, allowance: u64) -> Result<Option<Plan>, Stopped> {
        self.stop_at = self.nodes.saturating_add(allowance).min(self.max_nodes);
        Ok(self.wins(start)?.then(|| std::mem::take(&mut self.plan)))
    }

    fn wins(&mut self, position: &Position) -> Result<bool, Stopped> {
        if position.is_won() {
            self.winning_pick = NO_PICK;
            return Ok(true);
        }
        if self.nodes >= self.stop_at
            || (self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.cancelled)())
        {
            return Err(Stopped);
        }
        self.nodes += 1;
        if let Some(play) = position.safe_base().or_else(|| position.safe_stock_card(self.layout)) {
            return self.wins_by(position, play);
        }
        if self.lost_reserves.as_ref().is_some_and(|lost| lost.cover(position)) {
            return Ok(false);
        }
        let known = self.memory.recall(position);
        let picks = position.talon.reach | NO_PICK;
        if picks & !known.losing == 0 {
            return Ok(false);
        }
        if picks & known.winning != 0 {
            self.winning_pick = known.winning;
            return Ok(true);
        }
        let mut position = *position;
        position.talon.reach &= !known.losing;
        let won = self.explore(&position)?;
        if !won {
            self.memory.record_loss(&position);
            if position.relaxed
                && position.talon.left == 0
                && let Some(lost) = &mut self.lost_reserves
            {
                lost.add(&position);
            }
        } else if position.relaxed {
            self.memory.record_win(&position, self.winning_pick);
        }
        Ok(won)
    }

    fn explore(&mut self, position: &Position) -> Result<bool, Stopped> {
        let mut ladder = Ladder::new(position);
        let (mut spent, mut patience) = (0, FIRST_PATIENCE);
        for play in position.ranked_plays(self.layout, self.noise) {
            while spent > patience
                && let Some(easier) = ladder.game(self.layout, position)
            {
                if !self.wins(&easier)? {
                    return Ok(false);
                }
                ladder.climb(self.layout, position);
                patience *= 4;
            }
            let before = self.nodes;
            if self.wins_by(position, play)? {
                return Ok(true);
            }
            spent += self.nodes - before;
        }
        Ok(false)
    }

    fn wins_by(&mut self, position: &Position, play: Play) -> Result<bool, Stopped> {
        if position.relaxed {
            return self.wins_by_loan(position, play);
        }
        let found = position.follow(self.layout, play, |child, _| match self.wins(child) {
            Ok(false) => None,
            Ok(true) => {
                self.plan.push((play, child.key()));
                Some(Ok(true))
            }
            stopped => Some(stopped),
        });
        found.unwrap_or(Ok(false))
    }

    fn wins_by_loan(&mut self, position: &Position, play: Play) -> Result<bool, Stopped> {
        let first = self.loans.len();
        position.loans(self.layout, play, &mut self.loans);
        let found = (first..self.loans.len())
            .map(|at| {
                let child = position.played(self.layout, play).lend(self.layout, self.loans[at]);
                self.wins(&child)
            })
            .find(|outcome| !matches!(outcome, Ok(false)));
        self.loans.truncate(first);
        if play.pick != 0 {
            self.winning_pick = play.pick;
        }
        found.unwrap_or(Ok(false))
    }
}
