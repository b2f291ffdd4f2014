//! The nearest progress that a position allows, found without looking further ahead.

use std::collections::{HashSet, VecDeque};

use super::{
    card_order::CardOrder,
    route::{KlondikeStep, cards_to_send_up, cards_to_take_back, direct_steps},
    state::{MacroMove, State},
    writer::write_steps,
};
use crate::{
    rules::{Move, Position},
    solver::{card_set::CardSet, path_tree::PathTree},
};

/// What each card sent up or taken back on the way costs. A draw costs 1.
const DETOUR: u32 = 12;
/// What moving a base costs, less one for each card under it.
const BASE: u32 = 6;
/// What moving a stock card costs if it goes up or gives a base a place.
const USEFUL_STOCK_CARD: u32 = 7;
const OTHER_STOCK_CARD: u32 = 12;

/// Moves up to the most useful one that cannot be taken back, or else up to a card going to a
/// foundation. Each lowers the cost of the best choice, so following them never goes in circles.
pub fn nearest_progress(position: &Position) -> Option<Vec<Move>> {
    if let Some(mv) = position.safe_move() {
        return Some(vec![mv]);
    }
    let (order, state) = State::of(position);
    let (tableau, start) = (&state.tableau, CardSet::on_foundations(position));
    let mut paths = PathTree::new();
    let mut seen = HashSet::from([start]);
    let mut open = VecDeque::from([(start, 0, None)]);
    let mut best = None;
    while let Some((up, spent, at)) = open.pop_front() {
        for (step, cost) in choices(&order, &state, up) {
            if best.is_none_or(|(least, _)| spent + cost < least) {
                best = Some((spent + cost, paths.extend(at, step)));
            }
        }
        let steps = cards_to_send_up(tableau, up).map(KlondikeStep::Up);
        for step in steps.chain(cards_to_take_back(tableau, up).map(KlondikeStep::ToColumn)) {
            if seen.insert(up ^ step.card()) {
                open.push_back((up ^ step.card(), spent + DETOUR, paths.extend(at, step)));
            }
        }
    }
    match best {
        Some((_, end)) => write_steps(position, &paths.path_to(end)),
        None => {
            write_steps(position, &[KlondikeStep::Up(cards_to_send_up(tableau, start).next()?)])
        }
    }
}

/// The ways to move a base or a stock card from foundations `up`. The most useful costs least.
fn choices(order: &CardOrder, state: &State, up: CardSet) -> Vec<(KlondikeStep, u32)> {
    let State { tableau, talon, .. } = state;
    let mut choices = Vec::new();
    for base in tableau.bases.iter() {
        for step in direct_steps(tableau, up, base).into_iter().flatten() {
            let mv = MacroMove::of_base(base);
            if step == KlondikeStep::Up(base) || state.is_worth_placing(order, mv) {
                choices.push((step, BASE - u32::from(order.depth(base))));
            }
        }
    }
    for place in talon.reach.places().iter() {
        let card = order.card_at(place);
        let draws = talon.draws_to(place, order.waste, order.draw);
        let holds_a_base = tableau.bases.holders().intersects(card);
        for step in direct_steps(tableau, up, card).into_iter().flatten() {
            let is_useful = step == KlondikeStep::Up(card) || holds_a_base;
            let cost = if is_useful { USEFUL_STOCK_CARD } else { OTHER_STOCK_CARD };
            choices.push((step, draws + cost));
        }
    }
    choices
}
