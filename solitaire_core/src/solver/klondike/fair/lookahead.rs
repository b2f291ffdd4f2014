//! The ways to turn up one more card, found best first.
//!
//! Nothing is learnt until a card turns up, so a line is judged just before that. The card order
//! holds the face-down cards, but only their number is ever asked.

use std::{cmp::Reverse, collections::BinaryHeap};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::solver::{
    card_set::CardSet,
    klondike::{
        card_order::CardOrder,
        state::{MacroMove, State},
    },
    path_tree::trace_path,
};

/// How many positions are looked through for any way forward before giving up.
const GIVE_UP_AFTER: usize = 400;
/// How many of the positions already met are remembered.
const REMEMBERED: usize = 512;

/// What judges the lines. It is [`evaluate`](super::evaluate), except while weights are fitted.
type Evaluate<'a> = &'a dyn Fn(&CardOrder, &State, CardSet) -> i32;

struct Node {
    state: State,
    /// The node before, and the move from there.
    from: Option<(usize, MacroMove)>,
    /// The noise of all the cards moved so far.
    noise: i32,
    /// The bases that could have moved earlier in this line. They are not tried again, as it is better
    /// to see what is under a base before playing more stock cards.
    ready: CardSet,
}

/// The last move of a line, which turns a card up or wins.
#[derive(Clone, Copy)]
struct End {
    value: i32,
    node: usize,
    mv: MacroMove,
}

/// A search, whose buffers serve one turn after another.
pub struct Lookahead<'a> {
    evaluate: Evaluate<'a>,
    breadth: usize,
    card_noise: [i32; 52],
    nodes: Vec<Node>,
    open: BinaryHeap<(i32, Reverse<usize>)>,
    ends: Vec<End>,
}

impl<'a> Lookahead<'a> {
    /// A search of `breadth` positions, in which `seed` changes the value of moving each card by up to `noise`.
    pub fn new(evaluate: Evaluate<'a>, breadth: usize, noise: u16, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let noise = i32::from(noise);
        let card_noise = std::array::from_fn(|_| rng.random_range(-noise..=noise));
        let (nodes, open, ends) = Default::default();
        Self { evaluate, breadth, card_noise, nodes, open, ends }
    }

    /// Whether always taking the best line wins from `state`, whose stock has been seen.
    pub fn wins(&mut self, order: &CardOrder, mut state: State) -> bool {
        while !state.is_won() {
            self.search(order, state, true);
            let best = self.ends.iter().min_by_key(|end| Reverse(end.value));
            match best.and_then(|end| after(&self.nodes[end.node].state, order, end.mv)) {
                Some(next) => state = next,
                None => return false,
            }
        }
        true
    }

    /// Finds lines from `start`. Unless `stock_is_seen`, they do not draw.
    pub fn search(&mut self, order: &CardOrder, start: State, stock_is_seen: bool) {
        self.nodes.clear();
        self.open.clear();
        self.ends.clear();
        self.nodes.push(Node { state: start, from: None, noise: 0, ready: CardSet::EMPTY });
        self.open.push((0, Reverse(0)));
        let mut met = [0; REMEMBERED];
        for looked_at in 0..GIVE_UP_AFTER.max(self.breadth) {
            let Some((_, Reverse(at))) = self.open.pop() else { break };
            let Node { state, noise, mut ready, .. } = self.nodes[at];
            let in_hand = match stock_is_seen {
                true => state.stock,
                false => order.cards_at((state.talon.left & order.waste).highest()),
            };
            let safe_stock_card = || state.safe_stock_card(order).filter(|_| stock_is_seen);
            let among = match state.safe_base().or_else(safe_stock_card) {
                Some(mv) => mv.card,
                None => state.candidates(order) & (state.tableau.bases & !ready | in_hand),
            };
            for mv in state.macro_moves(order, among) {
                let Some(next) = after(&state, order, mv) else { continue };
                let noise = noise + self.card_noise[mv.card.index()];
                if next.is_won() {
                    self.ends.push(End { value: i32::MAX, node: at, mv });
                    return;
                } else if mv.moves_base() && order.depth(mv.card) > 0 {
                    ready |= mv.card;
                    let value = noise + (self.evaluate)(order, &state, mv.card);
                    self.ends.push(End { value, node: at, mv });
                } else if is_new(&mut met, &next) {
                    let value = noise + (self.evaluate)(order, &next, CardSet::EMPTY);
                    self.open.push((value, Reverse(self.nodes.len())));
                    self.nodes.push(Node { state: next, from: Some((at, mv)), noise, ready });
                }
            }
            if looked_at + 1 >= self.breadth && !self.ends.is_empty() {
                break;
            }
        }
    }

    /// The best lines that were found, each with its value, the best first.
    pub fn best_lines(&mut self, count: usize) -> Vec<(i32, Vec<MacroMove>)> {
        self.ends.sort_by_key(|end| Reverse(end.value));
        let line = |end: &End| {
            (end.value, trace_path(Some((end.node, end.mv)), |node| self.nodes[node].from))
        };
        self.ends.iter().take(count).map(line).collect()
    }

    /// A stock card that can be played from the start, as a line.
    pub fn first_stock_move(&self) -> Option<Vec<MacroMove>> {
        let mut moves = self.nodes.iter().filter_map(|node| node.from);
        moves.find(|&(node, mv)| node == 0 && !mv.moves_base()).map(|(_, mv)| vec![mv])
    }
}

/// The state after `mv`, if it can be made.
pub fn after(state: &State, order: &CardOrder, mv: MacroMove) -> Option<State> {
    state.visit_children(order, mv, |next, _| Some(*next))
}

/// Notes `state` in `met`, and says whether it was new there. One that another has pushed out
/// counts as new again, which only costs time.
fn is_new(met: &mut [u64; REMEMBERED], state: &State) -> bool {
    let mix = |number: u64| number.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    let hash = mix(mix(state.key()) ^ state.talon.reach.bits());
    std::mem::replace(&mut met[hash as usize % REMEMBERED], hash) != hash
}
