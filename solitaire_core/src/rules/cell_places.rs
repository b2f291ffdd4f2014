//! Finds room on the table for the cell that a house rule adds.

use super::{
    grid::{Fan, PilePlace},
    pile::PileType,
};

/// How far the table moves aside for a cell at its left, in squares.
const ASIDE: f32 = 1.2;

/// Leaves `count` cells in `places`, which is at most one more than it has. Only each place's pile
/// and its `x` and `y` are kept true.
pub fn fit(places: &mut Vec<PilePlace>, count: usize) {
    places.retain(|place| !place.pile.is_cell() || place.pile.index() < count);
    let cells: Vec<PilePlace> = places.iter().copied().filter(|it| it.pile.is_cell()).collect();
    let Some(&any) = places.first().filter(|_| cells.len() < count) else { return };
    let [x, y] = match cells[..] {
        [] => first_cell(places),
        [last] => next_cell(places, [last.x + 1.0, last.y]),
        [.., before, last] => next_cell(places, [2.0 * last.x - before.x, 2.0 * last.y - before.y]),
    };
    places.push(PilePlace { pile: PileType::Cell(cells.len() as u8), x, y, ..any });
}

/// The square left of the stock or of the foundations if it is free, or else a new one at the left.
fn first_cell(places: &mut [PilePlace]) -> [f32; 2] {
    let beside = |pile, gap: f32| {
        let place = places.iter().find(|place| place.pile == pile)?;
        Some([place.x - gap, place.y]).filter(|&at| at[0] >= 0.0 && is_free(places, at))
    };
    let free = beside(PileType::Stock, ASIDE).or_else(|| beside(PileType::Foundation(0), 1.0));
    free.unwrap_or_else(|| {
        places.iter_mut().for_each(|place| place.x += ASIDE);
        [0.0, 0.0]
    })
}

/// If `at` is taken, the piles from there on move right, and the columns stay in the middle.
fn next_cell(places: &mut [PilePlace], at: [f32; 2]) -> [f32; 2] {
    if !is_free(places, at) {
        for place in places.iter_mut().filter(|place| !place.pile.is_cell()) {
            match place.pile {
                PileType::Tableau(_) => place.x += 0.5,
                _ if place.x > at[0] - 0.9 => place.x += 1.0,
                _ => {}
            }
        }
    }
    at
}

fn is_free(places: &[PilePlace], [x, y]: [f32; 2]) -> bool {
    places.iter().all(|place| {
        let width = if place.fan == Fan::Across { 1.9 } else { 0.9 };
        (place.y - y).abs() >= 0.9 || x <= place.x - 0.9 || x >= place.x + width
    })
}
