//! Lists of winnable deals that are compiled into the game. The command `grade` makes them.

use crate::cards::DealNumber;

/// Rows of deals. A JSON array of numbers is a Rust one too, so the compiler checks each shape.
pub trait DealTable: Sync {
    /// The deals of one row, of which there is at least one.
    fn row(&self, index: usize) -> &[u32];

    /// The deal at `place` in a row, which starts again after its last.
    fn deal(&self, row: usize, place: usize) -> DealNumber {
        let row = self.row(row);
        DealNumber::listed(row[place % row.len()])
    }
}

impl<const ROWS: usize, const DEALS: usize> DealTable for [[u32; DEALS]; ROWS] {
    fn row(&self, index: usize) -> &[u32] {
        const { assert!(DEALS > 0) };
        &self[index]
    }
}

/// The tables of a variant, under some rules.
pub struct DealTables {
    /// A row for each grade, the easiest first.
    pub graded: &'static dyn DealTable,
    /// A row for each day of the week, from Monday. It is frozen, so that a date keeps its deal.
    pub daily: &'static dyn DealTable,
    /// A row for each rung, with its one deal. It is frozen, since histories name the rungs.
    pub ladder: &'static dyn DealTable,
}
