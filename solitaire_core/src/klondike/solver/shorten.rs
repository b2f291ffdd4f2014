//! A beam search for a short way to win.
//!
//! Every win makes the same number of macro moves, so the beam advances by one at a time, and its
//! candidates differ only in their draws and their moves to a column. One candidate, the anchor,
//! is always proven to win.

use std::collections::HashSet;

use super::{
    card_order::CardOrder,
    cards::CardSet,
    path_tree::PathTree,
    places::PlaceSet,
    search::{Plan, Search, Stopped},
    state::{MacroMove, State},
};

/// How many candidates the beam keeps.
const WIDTH: usize = 400;
/// The nodes spent after each move on finding which of the best candidates can still win.
const NODES_PER_MOVE: u64 = 500;
/// The most of those nodes that one candidate gets.
const NODES_PER_CANDIDATE: u64 = 200;

/// A way to start the game, which may become the short win.
#[derive(Clone, Copy)]
struct Candidate {
    state: State,
    waste: PlaceSet,
    /// Draws and moves to a column so far.
    actions: i32,
    /// How many bases have left that lay over a lower card of their suit.
    unblocked: i32,
    /// The moves so far but the last, as an index into the tree of paths.
    earlier: Option<usize>,
    last: Option<MacroMove>,
    anchored: bool,
}

impl Candidate {
    fn then(&self, order: &CardOrder, mv: MacroMove, state: &State, went_up: bool) -> Self {
        let mut next = Self { state: *state, last: Some(mv), ..*self };
        next.actions += i32::from(!went_up);
        if mv.moves_base() {
            next.unblocked +=
                i32::from(order.all_under(mv.card).intersects(mv.card.lower_in_suit()));
        } else {
            let place = mv.pick.places();
            next.actions += self.state.talon.draws_to(place, self.waste, order.draw) as i32;
            next.waste = state.talon.left & place.below();
        }
        next
    }

    /// The actions so far and a guess at those to come, in sixteenths.
    fn estimate(&self) -> i32 {
        let State { talon, foundations, .. } = &self.state;
        let to_draw = 20 * talon.left.len() + 2 * self.waste.len();
        16 * (self.actions - self.unblocked) + to_draw as i32 - 5 * foundations.union().len() as i32
    }

    /// A number that is equal for candidates that have the same future.
    fn key(&self) -> u64 {
        let State { talon, .. } = self.state;
        (self.state.key() << 5 | u64::from(talon.recycles)) << 5 | u64::from(self.waste.len())
    }
}

/// The macro moves of a short win from `start`, given any `plan` that wins.
/// If the search must stop, the line is finished by the anchor's plan.
pub fn shorten(search: &mut Search, start: &State, mut plan: Plan) -> Vec<MacroMove> {
    let order = search.order;
    let mut paths = PathTree::new();
    let mut beam = vec![Candidate {
        state: *start,
        waste: order.waste,
        actions: 0,
        unblocked: 0,
        earlier: None,
        last: None,
        anchored: true,
    }];
    let mut children = Vec::new();
    while let Some(proven) = plan.pop() {
        children.clear();
        for candidate in &beam {
            let earlier = candidate.last.and_then(|mv| paths.extend(candidate.earlier, mv));
            let safe = candidate.state.safe_base().map_or(CardSet::DECK, |mv| mv.card);
            for mv in candidate.state.macro_moves(order, safe) {
                candidate.state.visit_children(order, mv, |state, went_up| {
                    let anchored = candidate.anchored && (mv, state.key()) == proven;
                    let child = candidate.then(order, mv, state, went_up);
                    children.push(Candidate { earlier, anchored, ..child });
                    None::<()>
                });
            }
        }
        select(search, &children, &mut beam, &mut plan);
    }
    let best = beam.iter().min_by_key(|candidate| candidate.actions);
    let end = best.and_then(|candidate| paths.extend(candidate.earlier, candidate.last?));
    paths.path_to(end)
}

/// Fills `beam` with the best `children` that are not found lost. The anchor passes to a better
/// candidate if that is proven to win.
fn select(search: &mut Search, children: &[Candidate], beam: &mut Vec<Candidate>, plan: &mut Plan) {
    let width = if search.must_stop() { 0 } else { WIDTH };
    let mut ranked: Vec<(i32, u32)> = children.iter().map(Candidate::estimate).zip(0..).collect();
    ranked.sort_unstable();
    let anchor = children.iter().find(|candidate| candidate.anchored).map(Candidate::key);
    let checks_end = search.nodes + NODES_PER_MOVE;
    let mut anchored = false;
    let mut seen = HashSet::with_capacity(2 * width);
    beam.clear();
    for candidate in ranked.into_iter().map(|(_, at)| &children[at as usize]) {
        let mut is_anchor = !anchored && Some(candidate.key()) == anchor;
        let has_room = beam.len() < width && seen.insert(candidate.key());
        if !is_anchor && !has_room {
            continue;
        }
        if !is_anchor && search.nodes < checks_end {
            match search.attempt(&candidate.state, NODES_PER_CANDIDATE) {
                Ok(None) => continue,
                Ok(Some(better)) if !anchored => (*plan, is_anchor) = (better, true),
                Ok(Some(_)) | Err(Stopped) => {}
            }
        }
        anchored |= is_anchor;
        beam.push(Candidate { anchored: is_anchor, ..*candidate });
    }
    search.nodes += beam.len() as u64;
}
