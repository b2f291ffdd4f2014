//! FreeCell's piles.

use crate::rules::PileType::{self, Cell};

/// The eight columns, from the left.
pub const COLUMNS: [PileType; 8] = PileType::columns();

/// The number of columns.
pub const WIDTH: usize = COLUMNS.len();

/// The four cells, from the left.
pub const CELLS: [PileType; 4] = [Cell(0), Cell(1), Cell(2), Cell(3)];
