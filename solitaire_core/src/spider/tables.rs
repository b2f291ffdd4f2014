//! Spider's listed deals.

use super::Suits;
use crate::modes::{DealTable, DealTables};

static ONE_SUIT: [[u32; 500]; 4] = include!("../../tables/spider/graded-one-suit.json");
static TWO_SUITS: [[u32; 500]; 4] = include!("../../tables/spider/graded-two-suits.json");
static FOUR_SUITS: [[u32; 200]; 4] = include!("../../tables/spider/graded-four-suits.json");
static DAILY: [[u32; 520]; 7] = include!("../../tables/spider/daily.json");
static LADDER: [[u32; 1]; 50] = include!("../../tables/spider/ladder.json");

pub fn deal_tables(suits: Suits) -> DealTables {
    let graded: &dyn DealTable = match suits {
        Suits::One => &ONE_SUIT,
        Suits::Two => &TWO_SUITS,
        Suits::Four => &FOUR_SUITS,
    };
    DealTables { graded, daily: &DAILY, ladder: &LADDER }
}
