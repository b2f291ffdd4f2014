//! A beam search for the line that gets most cards to the foundations, for a Vegas game that
//! cannot be won. It sees the face-down cards.

use std::{cmp::Reverse, collections::HashSet, iter};

use crate::{
    rules::{Move, PileType, Position},
    solver::klondike::{COLUMNS, CardOrder, CardSet, MacroMove, State, moves_for},
};

/// How many positions the beam keeps. Ten times as many hardly ever get another card up.
const WIDTH: usize = 2000;

/// A macro move, and the index of the one before it.
type Link = (Option<usize>, MacroMove);

/// The moves that end with the most cards up that the search finds, and stop there.
pub fn most_cards_up(board: &Position, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
    let mut line = moves_for(board, &best_plan(board, cancelled)).unwrap_or_default();
    let Some(mut end) = board.after(&line) else { return Vec::new() };
    while let Some(moves) = one_more_card_up(&end)
        && let Some(next) = end.after(&moves)
    {
        line.extend(moves);
        end = next;
    }
    if end.points() > board.points() { line } else { Vec::new() }
}

fn best_plan(board: &Position, cancelled: &dyn Fn() -> bool) -> Vec<MacroMove> {
    let (order, start) = CardOrder::of(board);
    let mut links: Vec<Link> = Vec::new();
    let mut beam = vec![(start, None)];
    let (mut most, mut best) = (cards_up(&start), None);
    while !beam.is_empty() && !cancelled() {
        let mut children: Vec<(State, Link)> = Vec::new();
        let mut met = HashSet::new();
        for (state, last) in beam.drain(..) {
            let safe = state.safe_base().or_else(|| state.safe_stock_card(&order));
            for mv in state.macro_moves(&order, safe.map_or(CardSet::DECK, |mv| mv.card)) {
                state.visit_children(&order, mv, |child, _| {
                    if met.insert((child.key(), child.talon.reach.bits(), child.talon.recycles)) {
                        children.push((*child, (last, mv)));
                    }
                    None::<()>
                });
            }
        }
        children.sort_by_cached_key(|(state, _)| Reverse(promise(state)));
        for (state, link) in children.into_iter().take(WIDTH) {
            let last = Some(links.len());
            links.push(link);
            beam.push((state, last));
            if cards_up(&state) > most {
                (most, best) = (cards_up(&state), last);
            }
        }
    }
    let back = iter::successors(best, |&at| links[at].0);
    let mut plan: Vec<MacroMove> = back.map(|at| links[at].1).collect();
    plan.reverse();
    plan
}

fn cards_up(state: &State) -> u32 {
    state.foundations.including(CardSet::EMPTY).map(CardSet::len).max().unwrap_or(0)
}

/// How well `state` may end. All in a beam have moved as many cards, so one with more left in the
/// stock has turned more in the columns.
fn promise(state: &State) -> u32 {
    let State { talon, .. } = state;
    let this_pass = talon.reach.free_places().len();
    8 * cards_up(state) + 3 * talon.left.len() + 2 * this_pass + 12 * u32::from(talon.recycles)
}

/// A card going up from a column, after a shift of the run that covers it if need be.
fn one_more_card_up(board: &Position) -> Option<Vec<Move>> {
    let direct = COLUMNS.into_iter().map(|from| vec![Move::ToFoundation(from)]);
    let shifted = board.legal_moves().into_iter().filter_map(|mv| match mv {
        Move::To(from @ PileType::Tableau(_), _) => Some(vec![mv, Move::ToFoundation(from)]),
        _ => None,
    });
    direct.chain(shifted).find(|moves| board.after(moves).is_some())
}
