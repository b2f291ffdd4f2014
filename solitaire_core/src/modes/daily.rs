//! One deal for each date.

use chrono::{Datelike, NaiveDate};

use super::{difficulty::Difficulty, released::deal_tables};
use crate::{cards::DealNumber, rules::Variant};

/// The deal of `date` in `variant`, which can be won under the daily's rules. It is the same in
/// every release, and comes round again after some years. Only a headliner has one.
pub fn daily_deal(variant: Variant, date: NaiveDate) -> Option<DealNumber> {
    let table = deal_tables(variant.into())?.daily;
    // The first day of the common era was a Monday.
    let day = (date.num_days_from_ce() - 1).rem_euclid(7 * table.row(0).len() as i32) as usize;
    Some(table.deal(day % 7, day / 7))
}

/// How hard the deal of `date` is in the headliner `variant`.
///
/// Klondike, FreeCell and Spider get harder through the week. Pyramid and TriPeaks make up what
/// those lack, so that every day has an Easy deal, and one that is Hard or Expert.
pub fn daily_difficulty(variant: Variant, date: NaiveDate) -> Difficulty {
    use Difficulty::{Easy, Expert, Hard, Medium};
    let week = match variant {
        Variant::PYRAMID => [Hard, Medium, Easy, Hard, Easy, Medium, Easy],
        Variant::TRIPEAKS => [Medium, Hard, Expert, Easy, Medium, Easy, Hard],
        _ => [Easy, Easy, Medium, Medium, Hard, Hard, Expert],
    };
    week[date.weekday().num_days_from_monday() as usize]
}
