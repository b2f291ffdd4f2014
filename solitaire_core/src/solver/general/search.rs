//! Cyclic best-first search: each stage in turn has its most promising state expanded.
//!
//! So the first round is a greedy game, and later rounds try other ways at every stage of it. No
//! state is dropped but on proof while memory lasts, and states are compared in full, so an empty
//! queue is a proof.

use std::{cmp::Reverse, collections::BinaryHeap};

use hashbrown::HashTable;

use super::model::{Model, Priority};
use crate::solver::budget::{Budget, Stopped};

/// What the table and the queue take for each state, with their room to grow.
const BYTES_TO_FIND: usize = 28;

/// The share of the waiting states that is kept when memory runs out.
const KEPT_ONE_IN: usize = 8;

/// The cheapest end that a search found.
pub struct Found<Step> {
    /// The steps to it, if there is one.
    pub steps: Option<Vec<Step>>,
    /// Whether it is proven that there is no cheaper one.
    pub is_proven: bool,
}

/// Looks for the cheapest end of `model` that costs less than `bound`.
pub fn search<M: Model>(model: &mut M, bound: i32, budget: &mut Budget) -> Found<M::Step> {
    let (nodes, known, stages) = (Vec::new(), HashTable::new(), Vec::new());
    let mut search =
        Search { model, nodes, known, stages, bound, best: None, has_forgotten: false };
    let is_proven = search.run(budget).is_ok() && !search.has_forgotten;
    Found { steps: search.best.map(|end| search.steps_to(end)), is_proven }
}

struct Node<M: Model> {
    state: M::State,
    parent: u32,
    /// The place of the step that led here among those of the parent.
    choice: u16,
    /// Whether a state that is as good has been reached since.
    is_replaced: bool,
}

struct Search<'a, M: Model> {
    model: &'a mut M,
    nodes: Vec<Node<M>>,
    /// Half of each node's hash, and its index.
    known: HashTable<(u32, u32)>,
    /// The scores and indices of the nodes that wait. Of equals, the newest goes first.
    stages: Vec<BinaryHeap<(Reverse<i32>, u32)>>,
    bound: i32,
    best: Option<u32>,
    /// Whether states have been dropped for lack of memory.
    has_forgotten: bool,
}

impl<M: Model> Search<'_, M> {
    fn run(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        let start = self.model.start();
        let Some(least) = self.model.least_cost(&start) else { return Ok(()) };
        self.add(start, 0, 0);
        let most_nodes = budget.bytes() / (size_of::<Node<M>>() + BYTES_TO_FIND);
        let (mut steps, mut stage) = (Vec::new(), self.stages.len());
        while self.bound > least {
            let waits = |stage: &usize| !self.stages[*stage].is_empty();
            let next = (0..stage).rev().chain((stage..self.stages.len()).rev()).find(waits);
            let Some(next) = next else { break };
            stage = next;
            if self.nodes.len() > most_nodes {
                self.forget_the_worst(most_nodes)?;
            }
            let Some(parent) = self.take_from(stage, budget)? else { continue };
            let state = self.nodes[parent as usize].state.clone();
            steps.clear();
            self.model.steps(&state, &mut steps);
            self.make_room(steps.len(), most_nodes);
            for (choice, &step) in steps.iter().enumerate() {
                (0..M::NODES_PER_STEP).try_for_each(|_| budget.spend(0))?;
                self.add(self.model.after(&state, step), parent, choice as u16);
            }
        }
        Ok(())
    }

    /// Grows the list of nodes by doubling, but not far beyond the `most` that it may hold.
    fn make_room(&mut self, more: usize, most: usize) {
        let length = self.nodes.len();
        if length + more > self.nodes.capacity() {
            self.nodes.reserve_exact(length.min(most.saturating_sub(length)) + more + 256);
        }
    }

    /// Drops all but the best of the nodes that wait, so that a search for a win can go on. It stops
    /// if that frees little of the `most` nodes.
    fn forget_the_worst(&mut self, most: usize) -> Result<(), Stopped> {
        const GONE: u32 = u32::MAX;
        self.has_forgotten = true;
        let mut moved_to = vec![0; self.nodes.len()];
        let mut queues: Vec<_> = self.stages.drain(..).map(BinaryHeap::into_vec).collect();
        for queue in queues.iter_mut().filter(|queue| queue.len() > 1) {
            let kept = queue.len().div_ceil(KEPT_ONE_IN);
            queue.select_nth_unstable_by(kept, |a, b| b.cmp(a));
            let dropped = queue.drain(kept..).filter(|&(_, index)| Some(index) != self.best);
            dropped.for_each(|(_, index)| moved_to[index as usize] = GONE);
        }
        (0..).zip(moved_to.iter_mut().filter(|to| **to != GONE)).for_each(|(new, to)| *to = new);
        let move_index = |index: &mut u32| {
            *index = moved_to[*index as usize];
            *index != GONE
        };
        let mut old = 0..;
        self.nodes.retain_mut(|node| {
            move_index(&mut old.next().unwrap_or(0)) && move_index(&mut node.parent)
        });
        self.known.retain(|(_, index)| move_index(index));
        self.best.iter_mut().for_each(|index| _ = move_index(index));
        queues.iter_mut().for_each(|queue| queue.retain_mut(|(_, index)| move_index(index)));
        self.stages.extend(queues.into_iter().map(BinaryHeap::from));
        if self.nodes.len() < most / 4 * 3 { Ok(()) } else { Err(Stopped) }
    }

    /// The best node of `stage` that is still worth expanding.
    fn take_from(&mut self, stage: usize, budget: &mut Budget) -> Result<Option<u32>, Stopped> {
        while let Some((_, index)) = self.stages[stage].pop() {
            let Node { state, is_replaced, .. } = &self.nodes[index as usize];
            if !is_replaced && (self.best.is_none() || self.can_improve(state)) {
                if self.model.open(state, budget)? {
                    return Ok(Some(index));
                }
                budget.spend(0)?;
            }
        }
        Ok(None)
    }

    fn can_improve(&self, state: &M::State) -> bool {
        self.model.least_cost(state).is_some_and(|cost| cost < self.bound)
    }

    #[inline]
    fn add(&mut self, state: M::State, parent: u32, choice: u16) {
        if !self.can_improve(&state) {
            return;
        }
        let (hash, index) = (self.model.hash(&state) as u32, self.nodes.len() as u32);
        let mut replaced = None;
        for entry in self.known.iter_hash_mut(widen(hash)).filter(|entry| entry.0 == hash) {
            let other = &mut self.nodes[entry.1 as usize];
            if self.model.is_as_good(&other.state, &state) {
                return;
            } else if self.model.is_as_good(&state, &other.state) {
                replaced = Some(entry);
            }
        }
        match replaced {
            Some((_, old)) => self.nodes[std::mem::replace(old, index) as usize].is_replaced = true,
            None => drop(self.known.insert_unique(widen(hash), (hash, index), |it| widen(it.0))),
        }
        if let Some(cost) = self.model.final_cost(&state).filter(|&cost| cost < self.bound) {
            (self.bound, self.best) = (cost, Some(index));
        }
        let Priority { stage, score } = self.model.priority(&state);
        if stage >= self.stages.len() {
            self.stages.resize_with(stage + 1, BinaryHeap::new);
        }
        self.stages[stage].push((Reverse(score), index));
        self.nodes.push(Node { state, parent, choice, is_replaced: false });
    }

    fn steps_to(&self, mut index: u32) -> Vec<M::Step> {
        let (mut path, mut steps) = (Vec::new(), Vec::new());
        while index != 0 {
            let Node { parent, choice, .. } = self.nodes[index as usize];
            steps.clear();
            self.model.steps(&self.nodes[parent as usize].state, &mut steps);
            path.push(steps[usize::from(choice)]);
            index = parent;
        }
        path.reverse();
        path
    }
}

/// The table reads both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
