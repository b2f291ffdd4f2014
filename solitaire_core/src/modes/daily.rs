//! One deal for each date.
//!
//! The table is frozen, whatever is regraded: a date has the same deal in every release.

use chrono::{Datelike, NaiveDate};

use crate::{DealNumber, Difficulty};

const WEEKS: usize = 520;
/// A row for each day of the week, from Monday.
static DEALS: [[u32; WEEKS]; 7] = include!("../../tables/daily.json");

/// The deal of `date`, which can be won in draw one. The deals come round again after ten years.
pub fn daily_deal(date: NaiveDate) -> DealNumber {
    // The first day of the common era was a Monday.
    let day = (date.num_days_from_ce() - 1).rem_euclid(7 * WEEKS as i32) as usize;
    DealNumber::listed(DEALS[day % 7][day / 7])
}

/// How hard the deal of `date` is. Each day of the week is harder than the one before.
pub fn daily_difficulty(date: NaiveDate) -> Difficulty {
    use Difficulty::{Easy, Expert, Hard, Medium};
    [Easy, Easy, Medium, Medium, Hard, Hard, Expert][date.weekday().num_days_from_monday() as usize]
}
