//! FreeCell's listed deals.

use crate::modes::DealTables;

static GRADED: [[u32; 1000]; 4] = include!("../../tables/freecell/graded.json");
static DAILY: [[u32; 520]; 7] = include!("../../tables/freecell/daily.json");
static LADDER: [[u32; 1]; 50] = include!("../../tables/freecell/ladder.json");

pub fn deal_tables() -> DealTables {
    DealTables { graded: &GRADED, daily: &DAILY, ladder: &LADDER }
}
