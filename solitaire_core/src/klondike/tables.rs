//! Klondike's listed deals.

use super::DrawMode;
use crate::modes::DealTables;

static DRAW_ONE: [[u32; 1000]; 4] = include!("../../tables/klondike/graded-draw-one.json");
static DRAW_THREE: [[u32; 1000]; 4] = include!("../../tables/klondike/graded-draw-three.json");
static DAILY: [[u32; 520]; 7] = include!("../../tables/klondike/daily.json");
static LADDER: [[u32; 1]; 50] = include!("../../tables/klondike/ladder.json");

pub fn deal_tables(draw: DrawMode) -> DealTables {
    let graded = match draw {
        DrawMode::One => &DRAW_ONE,
        DrawMode::Three => &DRAW_THREE,
    };
    DealTables { graded, daily: &DAILY, ladder: &LADDER }
}
