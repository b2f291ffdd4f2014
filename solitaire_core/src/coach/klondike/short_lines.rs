//! Every way to move one base or stock card that the player can see.

use super::facts::is_progress;
use crate::{
    rules::{Move, PileType, Position},
    solver::klondike::{COLUMNS, PILES, State, moves_for},
};

/// Lines that each end with one move that is progress. They draw only if the stock has been seen.
pub fn short_lines(position: &Position) -> Vec<Vec<Move>> {
    let mut lines = direct_moves(position, |_| true).map(|mv| vec![mv]).collect::<Vec<_>>();
    let known_draws = if position.stock_is_seen() { after_each_draw(position) } else { Vec::new() };
    for (draws, drawn) in (1..).zip(known_draws) {
        let plays = direct_moves(&drawn, |from| from == PileType::Waste);
        lines.extend(plays.map(|mv| [vec![Move::Draw; draws], vec![mv]].concat()));
    }

    // These are the moves that first need a run shifted, or cards sent up or taken back.
    let (order, state) = State::of(position);
    let in_hand = match position.stock_is_seen() {
        true => state.stock,
        false => order.cards_at(order.waste.highest()),
    };
    let macro_moves = state.macro_moves(&order, state.tableau.bases | in_hand);
    lines.extend(macro_moves.filter_map(|mv| moves_for(position, &[mv])));
    lines
}

/// The position after each draw, for as long as draws bring new cards to the top of the waste.
pub fn after_each_draw(position: &Position) -> Vec<Position> {
    let last_pass = position.recycles().saturating_add(1);
    let mut tops = Vec::from_iter(position.top(PileType::Waste));
    let mut position = position.clone();
    let mut all: Vec<Position> = Vec::new();
    let mut useful = 0;
    while position.play(Move::Draw).is_ok() && position.recycles() <= last_pass {
        all.push(position.clone());
        if let Some(top) = position.top(PileType::Waste).filter(|top| !tops.contains(top)) {
            tops.push(top);
            useful = all.len();
        }
    }
    all.truncate(useful);
    all
}

/// The legal moves from piles that `is_source` accepts that are progress, one to the foundation
/// and one to a column for each pile.
fn direct_moves(
    position: &Position,
    is_source: fn(PileType) -> bool,
) -> impl Iterator<Item = Move> {
    PILES.into_iter().filter(move |&from| is_source(from)).flat_map(move |from| {
        let fits = COLUMNS.into_iter().filter(|&to| is_progress(position, Move::To(from, to)));
        // Of two twins, cover the one that is further from going up.
        let height = |&to: &PileType| position.top(to).map(|top| position.height(top.suit()));
        let across = fits.min_by_key(height).map(|to| Move::To(from, to));
        let up = Some(Move::ToFoundation(from)).filter(|&mv| is_progress(position, mv));
        up.into_iter().chain(across)
    })
}
