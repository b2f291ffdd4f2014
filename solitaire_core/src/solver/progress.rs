//! The nearest progress that a position allows, found without looking further ahead.

use std::collections::{HashSet, VecDeque};

use super::{
    cards::{Cards, each, on_foundations, pairs},
    layout::Layout,
    position::{Play, Position},
    route::{Step, fallers, releases, risers},
    script::script,
    talon::places,
    trail::Trail,
};
use crate::{Board, Move};

/// What each card sent up or taken back on the way costs. A draw costs 1.
const DETOUR: u32 = 12;

/// Moves up to the most useful one that cannot be taken back, or else up to a card going to a
/// foundation. Each of them lowers the cost of the best choice, so asking again never circles.
pub fn nearest_progress(board: &Board) -> Option<Vec<Move>> {
    if let Some(mv) = board.safe_move() {
        return Some(vec![mv]);
    }
    let (layout, position) = Layout::of(board);
    let (tableau, start) = (&position.tableau, on_foundations(board));
    let mut trail = Trail::new();
    let mut seen = HashSet::from([start]);
    let mut open = VecDeque::from([(start, 0, None)]);
    let mut best = None;
    while let Some((up, spent, at)) = open.pop_front() {
        for (step, cost) in choices(&layout, &position, up) {
            if best.is_none_or(|(least, _)| spent + cost < least) {
                best = Some((spent + cost, trail.extend(at, step)));
            }
        }
        let steps = risers(tableau, up).map(Step::Up);
        for step in steps.chain(fallers(tableau, up).map(Step::ToColumn)) {
            if seen.insert(up ^ step.card()) {
                open.push_back((up ^ step.card(), spent + DETOUR, trail.extend(at, step)));
            }
        }
    }
    match best {
        Some((_, end)) => script(board, &trail.path_to(end)),
        None => script(board, &[Step::Up(risers(tableau, start).next()?)]),
    }
}

/// The ways to play a base or a stock card from foundations `up`. The most useful costs least.
fn choices(layout: &Layout, position: &Position, up: Cards) -> Vec<(Step, u32)> {
    let Position { tableau, talon, .. } = position;
    let mut choices = Vec::new();
    for base in each(tableau.bases) {
        for step in releases(tableau, up, base).into_iter().flatten() {
            let play = Play { card: base, pick: 0 };
            if step == Step::Up(base) || position.is_worth_placing(layout, play) {
                choices.push((step, 6 - u32::from(layout.depth(base))));
            }
        }
    }
    for place in each(places(talon.reach)) {
        let card = layout.card_at(place);
        let draws = talon.draws_to(place, layout.waste, layout.draw);
        let holds_a_base = pairs(tableau.bases) << 4 & card != 0;
        for step in releases(tableau, up, card).into_iter().flatten() {
            let idle = step != Step::Up(card) && !holds_a_base;
            choices.push((step, draws + if idle { 12 } else { 7 }));
        }
    }
    choices
}
