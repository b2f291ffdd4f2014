//! Depth-first search, which asks easier games whenever a position is slow to decide.

use super::{
    Limits,
    cards::*,
    layout::Layout,
    memory::{LOST, Memory, WON},
    position::{Play, Position},
    talon::*,
    p,
};

const NODES_BETWEEN_POLLS: u64 = 256;

/// The search ran out of nodes or was cancelled.
pub struct Stopped;

pub struct Search<'a> {
    pub layout: &'a Layout,
    pub nodes: u64,
    memory: Memory,
    max_nodes: u64,
    stop_at: u64,
    noise: u64,
    cancelled: &'a dyn Fn() -> bool,
    /// The winning plays, last first.
    plan: Vec<Play>,
    loans: Vec<Cards>,
    heads: Vec<u16>,
    lists: Vec<Vec<u32>>,
}

impl<'a> Search<'a> {
    pub fn new(layout: &'a Layout, limits: Limits, cancelled: &'a dyn Fn() -> bool) -> Self {
        let memory = Memory::new(limits.bytes);
        Self { layout, nodes: 0, memory, max_nodes: limits.nodes, stop_at: 0, noise: 0, cancelled, plan: Vec::new(), loans: Vec::new(), heads: Vec::new(), lists: vec![vec![]] }
    }

    /// The plays that win from `start`, or `None` if it is lost.
    pub fn decide(&mut self, start: &Position) -> Result<Option<Vec<Play>>, Stopped> {
        let mut allowance = p(0) as u64;
        loop {
            self.stop_at = self.nodes.saturating_add(allowance).min(self.max_nodes);
            match self.wins(*start) {
                Ok(won) => return Ok(won.then(|| self.plan.drain(..).rev().collect())),
                Err(Stopped) if self.nodes >= self.max_nodes || (self.cancelled)() => return Err(Stopped),
                Err(Stopped) => { allowance += allowance * p(1) as u64 / 100; self.noise = self.noise.wrapping_add(0x9e37_79b9_7f4a_7c15) }
            }
        }
    }

    fn wins(&mut self, mut position: Position) -> Result<bool, Stopped> {
        if position.is_won() {
            return Ok(true);
        }
        if self.nodes >= self.stop_at
            || (self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.cancelled)())
        {
            return Err(Stopped);
        }
        self.nodes += 1;
        if let Some(play) = position.safe_base().or_else(|| position.safe_stock_card(self.layout)) {
            return self.wins_by(&position, play);
        }
        let all = (position.talon.left | position.reserved) as u32;
        if let Some(&h) = self.heads.get(position.dug as usize) && self.lists[h as usize].iter().any(|&l| all & !l == 0) {
            return Ok(false);
        }
        let known = self.memory.recall(&position);
        position.talon.reach &= !known;
        if known & LOST != 0 && position.talon.reach == 0 {
            return Ok(false);
        }
        let relaxed = position.easier;
        if known & WON != 0 {
            return Ok(true);
        }
        let won = self.explore(&position)?;
        if !won && relaxed && position.talon.left == 0 {
            if self.heads.is_empty() { self.heads = vec![0; 40320]; }
            let h = &mut self.heads[position.dug as usize];
            if *h == 0 { *h = self.lists.len() as u16; self.lists.push(vec![]); }
            let l = &mut self.lists[*h as usize];
            l.retain(|&x| x & !all != 0);
            l.push(all);
        } else if !won {
            self.memory.record(&position, LOST | position.talon.reach);
        } else if relaxed {
            self.memory.record(&position, WON);
        }
        Ok(won)
    }

    fn explore(&mut self, position: &Position) -> Result<bool, Stopped> {
        let mut plays = [(0, Play::default()); 31];
        let mut count = 0;
        let t = position.tableau;
        let up = position.peaks.as_slice()[0];
        let next = next_up(up);
        let free = pairs(tally((t.bases | t.loose) & !up) & !(tally(t.loose & !up) << 4));
        let stock = position.stock;
        let wanted = pairs(t.bases) << 4 & !free;
        let wanted2 = pairs(wanted & stock) << 4 & !free;
        for play in position.plays(self.layout) {
            let c = play.card;
            let is = |set: u64| i64::from(c & set != 0);
            let mut s = if play.pick == 0 {
                p(10) + p(11) * i64::from(self.layout.depth(c)) + p(12) * is(next) + p(21) * is(free >> 4 | next | KINGS)
            } else {
                p(13) * is(next) + p(14) * is(wanted) + p(15) * is(wanted2) + p(16) * index(places(play.pick)) as i64
                 + p(17) * i64::from(c & next != 0 && is_spare(c, up)) - p(18) * i64::from(play.pick > WHOLE_ROW)
                 + p(22) * is(free >> 4 | next | KINGS) + p(23) * is(twins(t.loose | stock)) + p(24) * is(twins(t.bases))
                 + p(25) * i64::from(suit_of(c) & t.bases != 0 && c & next != 0)
            };
            s += p(19) * (index(c) / 4) as i64;
            if self.noise != 0 {
                s += ((self.noise ^ c).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 56) as i64 * p(20) / 256;
            }
            plays[count] = (-s, play);
            count += 1;
        }
        plays[..count].sort_unstable_by_key(|play| play.0);

        let start = self.nodes;
        let mut kept = 0;
        let mut patience = p(2) as u64;
        let mut own = 0;
        for &(_, play) in &plays[..count] {
            while self.nodes - start - own > patience && kept + (p(5) as usize) < position.talon.left.count_ones() as usize {
                let before = self.nodes;
                let easier = position.relaxed(self.layout, first_places(position.talon.left, kept));
                if !self.wins(easier)? {
                    return Ok(false);
                }
                own += self.nodes - before;
                kept += p(3) as usize;
                patience *= p(4) as u64;
            }
            if self.wins_by(position, play)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn wins_by(&mut self, position: &Position, play: Play) -> Result<bool, Stopped> {
        if position.easier {
            let from = self.loans.len();
            position.loans(self.layout, play, &mut self.loans);
            let mut won = Ok(false);
            for at in from..self.loans.len() {
                won = self.wins(position.played(self.layout, play).lend(self.layout, self.loans[at]));
                if !matches!(won, Ok(false)) { break; }
            }
            self.loans.truncate(from);
            return won;
        }
        let found = position.follow(self.layout, play, |child, _| match self.wins(*child) {
            Ok(false) => None,
            outcome => Some(outcome),
        });
        let won = found.unwrap_or(Ok(false))?;
        if won && position.tableau.reserve == 0 {
            self.plan.push(play);
        }
        Ok(won)
    }
}
