//! Picks a beam's next layer: the best positions that are new and not too much alike.

use super::{
    model::{Effect, Model, SpiderStep, State},
    runs::RunId,
};
use crate::solver::{beam::Candidates, path_tree::PathTree};

/// How many positions are remembered for each one in a layer.
const REMEMBERED_PER_NODE: usize = 128;
/// How many counts of alike positions are kept for each one in a layer.
const COUNTS_PER_NODE: usize = 8;

/// A position that a beam has reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub state: State,
    /// The end of its steps in the [`PathTree`].
    pub path: Option<usize>,
    pub moves: u32,
    /// The most that any of those steps did.
    pub effect: Effect,
}

impl Node {
    pub fn new(state: State) -> Self {
        Self { state, path: None, moves: 0, effect: Effect::Nothing }
    }
}

/// A score, a node's index and a step from it, packed so that sorting is quick and has no ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u64);

impl Candidate {
    const LOWEST_SCORE: i32 = -(1 << 23);

    fn new(score: i32, node: usize, step: Option<SpiderStep>) -> Self {
        let step = step.map_or(0, |SpiderStep { from, to, count }| {
            u64::from(from) << 8 | u64::from(to) << 4 | u64::from(count)
        });
        Self(((score - Self::LOWEST_SCORE) as u64) << 40 | (node as u64) << 12 | step)
    }

    fn node(self) -> usize {
        (self.0 >> 12 & 0xFFF_FFFF) as usize
    }

    fn step(self) -> Option<SpiderStep> {
        let [from, to, count] = [8, 4, 0].map(|shift| (self.0 >> shift & 15) as u8);
        (count > 0).then_some(SpiderStep { from, to, count })
    }
}

/// The candidates for the next layer, and hashes of the positions in earlier ones.
///
/// Hashes ignore the order of the columns and may collide. That can lose a win, but not make one.
pub struct Frontier {
    width: usize,
    candidates: Candidates<Candidate>,
    met: Met,
}

/// What is kept of the positions that were admitted to a layer.
struct Met {
    /// Their hashes, each at an index that it decides.
    visited: Vec<u32>,
    /// How many positions of the new layer have each hash of their breaks.
    alike: Vec<u8>,
}

impl Frontier {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            candidates: Candidates::new(width),
            met: Met {
                visited: vec![0; (width * REMEMBERED_PER_NODE).next_power_of_two()],
                alike: vec![0; (width * COUNTS_PER_NODE).next_power_of_two()],
            },
        }
    }

    /// Offers the position after `step` from the node at index `node`, or that node itself.
    pub fn offer(&mut self, score: i32, node: usize, step: Option<SpiderStep>) {
        self.candidates.offer(Candidate::new(score, node, step));
    }

    /// Forgets the candidates and the earlier layers.
    pub fn clear(&mut self) {
        self.candidates.clear();
        self.met.visited.fill(0);
    }

    pub fn bytes(&self) -> usize {
        self.candidates.bytes() + size_of_val(&self.met.visited[..])
    }

    /// The best candidates in order, of which at most `most_alike` have the same breaks. Without
    /// that limit, a layer fills up with arrangements of one position.
    pub fn select(
        &mut self,
        nodes: &[Node],
        most_alike: u8,
        model: &mut Model,
        paths: &mut PathTree<SpiderStep>,
    ) -> Vec<Node> {
        let mut layer = Vec::with_capacity(self.width);
        self.met.alike.fill(0);
        for candidate in self.candidates.best_first() {
            let (mut node, first_new_run) = (nodes[candidate.node()], model.runs.next_id());
            if let Some(step) = candidate.step() {
                node.effect = node.effect.max(model.play(&mut node.state, step));
            }
            if !self.met.admit(model, &node.state.columns, most_alike) {
                model.runs.forget_from(first_new_run);
                continue;
            }
            if let Some(step) = candidate.step() {
                (node.path, node.moves) = (paths.extend(node.path, step), node.moves + 1);
            }
            layer.push(node);
            if layer.len() == self.width {
                break;
            }
        }
        self.candidates.clear();
        layer
    }
}

impl Met {
    /// Notes a position, unless it was met before or too many like it are in the layer.
    fn admit(&mut self, model: &Model, columns: &[RunId], most_alike: u8) -> bool {
        // The hash starts at 1 so that a won game, which has no runs, differs from a free entry.
        let (mut hash, mut breaks_hash) = (1_u32, 0_u32);
        for run in columns.iter().map(|&column| model.runs.get(column)) {
            hash = hash.wrapping_add(run.hash);
            breaks_hash = breaks_hash.wrapping_add(run.breaks_hash);
        }
        let entry = hash as usize & (self.visited.len() - 1);
        let group = breaks_hash as usize & (self.alike.len() - 1);
        let is_admitted = self.visited[entry] != hash && self.alike[group] < most_alike;
        if is_admitted {
            self.visited[entry] = hash;
            self.alike[group] += 1;
        }
        is_admitted
    }
}
