//! Where the arrows take the keyboard cursor.

use bevy::math::IVec2;
use solitaire_core::{Board, PileType};

use crate::{contract::Run, kit::layout::Layout};

/// The cursor after one `step`. Up and down walk along a column's run before they change row,
/// unless cards are being carried; left and right go round.
pub fn step(board: &Board, layout: &Layout, from: Run, step: IVec2, carrying: bool) -> Run {
    let grid_cell = |pile| layout.grid_cell(pile);
    let (across, down) = grid_cell(from.pile);
    let in_row = |row| PileType::all().filter(move |&pile| grid_cell(pile).1 == row);
    let count = from.count.saturating_add_signed(-step.y as isize);

    let pile = if step.x != 0 {
        let mut row: Vec<PileType> = in_row(down).collect();
        row.sort_by_key(|&pile| grid_cell(pile));
        let at = row.iter().position(|&pile| pile == from.pile).unwrap_or(0);
        Some(row[(at + row.len()).saturating_add_signed(step.x as isize) % row.len()])
    } else if !carrying && (1..=board.movable(from.pile).len()).contains(&count) {
        return Run { count, ..from };
    } else {
        in_row(usize::from(step.y > 0)).min_by_key(|&pile| grid_cell(pile).0.abs_diff(across))
    };
    Run { pile: pile.unwrap_or(from.pile), count: 1 }
}
