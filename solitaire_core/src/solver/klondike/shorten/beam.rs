//! One beam search for a short win.
//!
//! Every win makes the same number of macro moves, so the beam advances by one at a time. The
//! cheapest candidates are often lost, which no estimate shows, so the solver is asked about each.

use std::collections::HashSet;

use super::{
    candidate::{Candidate, Choice},
    estimate::Estimator,
    quotas::Quotas,
};
use crate::solver::{
    beam::Candidates,
    budget::Stopped,
    klondike::{
        route::{KlondikeStep, route},
        search::Search,
    },
    path_tree::PathTree,
};

/// The solver's nodes after each macro move, for each candidate that the beam has room for.
const NODES_PER_MEMBER: u64 = 50;
/// The most of those nodes that one candidate gets.
const PROOF_ALLOWANCE: u64 = 1000;
/// Once those nodes are spent, a candidate gets this many,
/// which can reach a position whose verdict is known.
const LOOK_UP_ALLOWANCE: u64 = 8;

/// A candidate in the beam.
struct Member {
    candidate: Candidate,
    /// Its index in the tree of paths.
    path: Option<usize>,
    /// Whether it is the best member that is proven to win, whose children must include a win.
    is_anchor: bool,
}

/// A way to continue a member. Few are kept, so the candidate is made again for those that are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Child {
    estimate: i32,
    /// The member's index in the beam.
    parent: u32,
    choice: Choice,
}

/// The candidates after some number of macro moves.
pub struct Beam<'a> {
    estimator: &'a Estimator<'a>,
    /// How many candidates are kept after each macro move.
    width: usize,
    /// Only lines that cost less than this are of interest.
    bound: u32,
    members: Vec<Member>,
    paths: PathTree<Choice>,
    /// Whether any candidate was left out for want of room.
    pub overflowed: bool,
}

impl<'a> Beam<'a> {
    pub fn new(estimator: &'a Estimator<'a>, width: usize, bound: u32) -> Self {
        Self {
            estimator,
            width,
            bound,
            members: Vec::new(),
            paths: PathTree::new(),
            overflowed: false,
        }
    }

    /// The steps of a win from `start` that costs less than the bound, if one is found.
    pub fn run(&mut self, search: &mut Search, start: &Candidate) -> Option<Vec<KlondikeStep>> {
        self.members = vec![Member { candidate: *start, path: None, is_anchor: true }];
        while !self.members.first()?.candidate.state().is_won() {
            let children = self.children(search);
            self.members = self.select(search, children).ok()?;
        }
        let best = self.members.iter().min_by_key(|member| member.candidate.cost())?;
        let (order, mut steps) = (search.order, Vec::new());
        let mut at = *start;
        for choice in self.paths.path_to(best.path) {
            steps.extend(at.steps(order, choice)?);
            at = at.after(order, choice)?;
        }
        steps.extend(route(order, at.cards.tableau, at.cards.up, &[])?);
        Some(steps)
    }

    /// The children that may beat the bound.
    fn children(&self, search: &Search) -> Candidates<Child> {
        let mut children = Candidates::new(self.width);
        for (parent, member) in (0..).zip(&self.members) {
            member.candidate.visit_children(search.order, member.is_anchor, |choice, child| {
                if self.estimator.lower_bound(child) < self.bound {
                    let estimate = self.estimator.estimate(child);
                    children.offer(Child { estimate, parent, choice });
                }
            });
        }
        children
    }

    /// The best `children` that are not found lost. If none of them is proven to win, the best
    /// other one that is joins them.
    fn select(
        &mut self,
        search: &mut Search,
        mut children: Candidates<Child>,
    ) -> Result<Vec<Member>, Stopped> {
        let proofs_end = search.budget.nodes + self.width as u64 * NODES_PER_MEMBER;
        let mut seen = HashSet::with_capacity(2 * self.width);
        let mut members = Vec::new();
        let mut quotas = Quotas::new(self.width);
        let mut has_anchor = false;
        for child in children.best_first() {
            let is_full = members.len() >= self.width;
            if is_full && has_anchor {
                self.overflowed = true;
                break;
            }
            let parent = &self.members[child.parent as usize];
            let after = parent.candidate.after(search.order, child.choice);
            let Some(candidate) = after.filter(|after| seen.insert(after.hash())) else { continue };
            search.budget.spend(0)?;
            let state = candidate.state();
            let has_room = !is_full && quotas.has_room_for(&state);
            self.overflowed |= !has_room;
            if !has_room && has_anchor {
                continue;
            }
            let is_worth_proof =
                search.budget.nodes < proofs_end || parent.is_anchor && !has_anchor;
            let allowance = if is_worth_proof { PROOF_ALLOWANCE } else { LOOK_UP_ALLOWANCE };
            let wins = search.is_winnable(&state, allowance).ok();
            if wins.unwrap_or(has_room) {
                let is_anchor = !has_anchor && wins.is_some();
                let path = self.paths.extend(parent.path, child.choice);
                members.push(Member { candidate, path, is_anchor });
                quotas.add(&state);
                has_anchor |= is_anchor;
            }
        }
        Ok(members)
    }
}
