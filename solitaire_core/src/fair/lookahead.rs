//! The ways to turn up one more card, found best first.
//!
//! Nothing is learnt until a card turns up, so a line is judged just before that. The layout holds
//! the face-down cards, but only their number is ever asked.

use std::{cmp::Reverse, collections::BinaryHeap};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{FairPlayer, worth::worth};
use crate::solver::{
    Layout, Play, Position,
    cards::{Cards, highest, index},
};

/// How many positions are looked through for any way forward before giving up.
const PERSISTENCE: usize = 400;
const REMEMBERED: usize = 512;

struct Node {
    position: Position,
    /// The node before, and the play from there.
    from: Option<(usize, Play)>,
    whim: i32,
    /// Bases that could be played earlier. Stock cards are better played after seeing under them.
    ready: Cards,
}

/// The last play of a line, which turns a card up or wins.
#[derive(Clone, Copy)]
struct End {
    worth: i32,
    node: usize,
    play: Play,
}

pub struct Lookahead {
    breadth: usize,
    whims: [i32; 52],
    nodes: Vec<Node>,
    open: BinaryHeap<(i32, Reverse<usize>)>,
    ends: Vec<End>,
}

impl Lookahead {
    pub fn new(player: FairPlayer, seed: u64) -> Self {
        let (mut rng, whim) = (Xoshiro256PlusPlus::seed_from_u64(seed), i32::from(player.whim));
        let whims = std::array::from_fn(|_| rng.random_range(-whim..=whim));
        let (nodes, open, ends) = Default::default();
        Self { breadth: player.breadth, whims, nodes, open, ends }
    }

    /// Whether always taking the best line wins from `position`, whose stock has been seen.
    pub fn wins(&mut self, layout: &Layout, mut position: Position) -> bool {
        while !position.is_won() {
            self.search(layout, position, true);
            let best = self.ends.iter().min_by_key(|end| Reverse(end.worth));
            match best.and_then(|end| after(&self.nodes[end.node].position, layout, end.play)) {
                Some(next) => position = next,
                None => return false,
            }
        }
        true
    }

    /// Finds lines from `start`. Unless `stock_is_seen`, they do not draw.
    pub fn search(&mut self, layout: &Layout, start: Position, stock_is_seen: bool) {
        self.nodes.clear();
        self.open.clear();
        self.ends.clear();
        self.nodes.push(Node { position: start, from: None, whim: 0, ready: 0 });
        self.open.push((0, Reverse(0)));
        let mut met = [0; REMEMBERED];
        for looked_at in 0..PERSISTENCE.max(self.breadth) {
            let Some((_, Reverse(at))) = self.open.pop() else { break };
            let Node { position, whim, mut ready, .. } = self.nodes[at];
            let in_hand = match stock_is_seen {
                true => position.stock,
                false => layout.cards_at(highest(position.talon.left & layout.waste)),
            };
            let safe_stock_card = || position.safe_stock_card(layout).filter(|_| stock_is_seen);
            let among = match position.safe_base().or_else(safe_stock_card) {
                Some(play) => play.card,
                None => position.candidates(layout) & (position.tableau.bases & !ready | in_hand),
            };
            for play in position.plays(layout, among) {
                let Some(next) = after(&position, layout, play) else { continue };
                let whim = whim + self.whims[index(play.card)];
                if next.is_won() {
                    return self.ends.push(End { worth: i32::MAX, node: at, play });
                } else if play.pick == 0 && layout.depth(play.card) > 0 {
                    ready |= play.card;
                    let worth = whim + worth(layout, &position, play.card);
                    self.ends.push(End { worth, node: at, play });
                } else if is_new(&mut met, &next) {
                    self.open.push((whim + worth(layout, &next, 0), Reverse(self.nodes.len())));
                    self.nodes.push(Node { position: next, from: Some((at, play)), whim, ready });
                }
            }
            if looked_at + 1 >= self.breadth && !self.ends.is_empty() {
                break;
            }
        }
    }

    /// The best lines that were found, each with its worth, the best first.
    pub fn best_lines(&mut self, count: usize) -> Vec<(i32, Vec<Play>)> {
        self.ends.sort_by_key(|end| Reverse(end.worth));
        let line = |end: &End| {
            let last = Some((end.node, end.play));
            let back = std::iter::successors(last, |&(node, _)| self.nodes[node].from);
            let mut plays: Vec<Play> = back.map(|(_, play)| play).collect();
            plays.reverse();
            (end.worth, plays)
        };
        self.ends.iter().take(count).map(line).collect()
    }

    /// A stock card that can be played from the start, as a line.
    pub fn first_stock_play(&self) -> Option<Vec<Play>> {
        let mut plays = self.nodes.iter().filter_map(|node| node.from);
        plays.find(|&(node, play)| node == 0 && play.pick != 0).map(|(_, play)| vec![play])
    }
}

/// The position after `play`, if it can be made.
pub fn after(position: &Position, layout: &Layout, play: Play) -> Option<Position> {
    position.follow(layout, play, |next, _| Some(*next))
}

/// Notes `position`. One that has been pushed out of `met` is merely looked at twice.
fn is_new(met: &mut [u64; REMEMBERED], position: &Position) -> bool {
    let mix = |number: u64| number.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    let name = mix(mix(position.key()) ^ position.talon.reach);
    std::mem::replace(&mut met[name as usize % REMEMBERED], name) != name
}
