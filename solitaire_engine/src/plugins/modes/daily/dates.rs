//! Choosing and naming the dates of the calendar.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use crate::kit::text::Strings;

#[derive(Event, Clone)]
pub struct Select(pub NaiveDate);

pub fn month_name(day: NaiveDate, strings: &Strings) -> String {
    strings.with("calendar-month", [("month", day.month().into()), ("year", day.year().into())])
}
