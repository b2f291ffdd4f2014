//! A beam search for the line that gets most cards to the foundations, for a Vegas game that
//! cannot be won. It sees the face-down cards.

use std::collections::HashSet;

use crate::{
    rules::{Move, PileType, Position},
    solver::{
        beam::Shortlist,
        card_set::CardSet,
        klondike::{COLUMNS, MacroMove, State, moves_for},
        path_tree::PathTree,
    },
};

/// How many positions the beam keeps. Ten times as many hardly ever get another card up.
const WIDTH: usize = 2000;

/// The moves that end with the most cards up that the search finds, and stop there.
pub fn most_cards_up(position: &Position, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
    let mut line = moves_for(position, &best_plan(position, cancelled)).unwrap_or_default();
    let Some(mut end) = position.after(&line) else { return Vec::new() };
    while let Some(moves) = one_more_card_up(&end)
        && let Some(next) = end.after(&moves)
    {
        line.extend(moves);
        end = next;
    }
    if end.points() > position.points() { line } else { Vec::new() }
}

fn best_plan(position: &Position, cancelled: &dyn Fn() -> bool) -> Vec<MacroMove> {
    let (order, start) = State::of(position);
    let (mut paths, mut shortlist, mut next) = (PathTree::new(), Shortlist::new(WIDTH), Vec::new());
    let mut layer = vec![(start, None)];
    let (mut most, mut best) = (cards_up(&start), None);
    while !layer.is_empty() && !cancelled() {
        let mut met = HashSet::new();
        for (state, path) in layer.drain(..) {
            let safe = state.safe_base().or_else(|| state.safe_stock_card(&order));
            for mv in state.macro_moves(&order, safe.map_or(CardSet::DECK, |mv| mv.card)) {
                state.visit_children(&order, mv, |child, _| {
                    if met.insert((child.key(), child.talon.reach.bits(), child.talon.recycles)) {
                        shortlist.offer(-(promise(child) as i32), (*child, path, mv));
                    }
                    None::<()>
                });
            }
        }
        shortlist.finish(&mut next);
        for (state, before, mv) in next.iter().map(|ranked| ranked.item) {
            let path = paths.extend(before, mv);
            layer.push((state, path));
            if cards_up(&state) > most {
                (most, best) = (cards_up(&state), path);
            }
        }
    }
    paths.path_to(best)
}

fn cards_up(state: &State) -> u32 {
    state.foundations.including(CardSet::EMPTY).map(CardSet::len).max().unwrap_or(0)
}

/// How well `state` may end. Every state of a layer has moved the same number of cards, so one
/// with more left in the stock has turned more up in the columns.
fn promise(state: &State) -> u32 {
    let State { talon, .. } = state;
    let this_pass = talon.reach.free_places().len();
    8 * cards_up(state) + 3 * talon.left.len() + 2 * this_pass + 12 * u32::from(talon.recycles)
}

/// A card going up from a column, after a shift of the run that covers it if need be.
fn one_more_card_up(position: &Position) -> Option<Vec<Move>> {
    let direct = COLUMNS.into_iter().map(|from| vec![Move::ToFoundation(from)]);
    let shifted = position.legal_moves().into_iter().filter_map(|mv| match mv {
        Move::To(from @ PileType::Tableau(_), _) => Some(vec![mv, Move::ToFoundation(from)]),
        _ => None,
    });
    direct.chain(shifted).find(|moves| position.after(moves).is_some())
}
