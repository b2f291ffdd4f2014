//! One deal for each date.

use chrono::{Datelike, NaiveDate};

use crate::{DealNumber, Difficulty, Variant, VariantRules};

/// The deal of `date` in `variant`, which can be won under the daily's rules. It is the same in
/// every release, and comes round again after some years.
pub fn daily_deal(variant: Variant, date: NaiveDate) -> DealNumber {
    let table = VariantRules::from(variant).deal_tables().daily;
    // The first day of the common era was a Monday.
    let day = (date.num_days_from_ce() - 1).rem_euclid(7 * table.row(0).len() as i32) as usize;
    table.deal(day % 7, day / 7)
}

/// How hard the deal of `date` is. Each day of the week is harder than the one before.
pub fn daily_difficulty(date: NaiveDate) -> Difficulty {
    use Difficulty::{Easy, Expert, Hard, Medium};
    [Easy, Easy, Medium, Medium, Hard, Hard, Expert][date.weekday().num_days_from_monday() as usize]
}
