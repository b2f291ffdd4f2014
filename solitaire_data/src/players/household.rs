//! The daily wins that the players on one computer show each other, with no server.
//!
//! A player who takes part has a file of their latest wins, a post on each line. Nobody reads
//! another's history.

use std::{error::Error, fs, path::Path};

use chrono::{Days, NaiveDate};

use crate::{daily_post::DailyResult, disk::file, store::history::History};

const FILE: &str = "daily-wins.jsonl";
/// How far back wins are shown.
const SHOWN_DAYS: Days = Days::new(62);

/// Brings the file of the player who has `history` up to date, or removes it unless they `take_part`.
pub fn publish(history: &History, take_part: bool, today: NaiveDate) -> Result<(), Box<dyn Error>> {
    let Some(path) = history.folder().map(|folder| folder.join(FILE)) else { return Ok(()) };
    if !take_part {
        return Ok(file::unless_missing(fs::remove_file(path)).map(drop)?);
    }
    let posts =
        history.daily_posts(today.checked_sub_days(SHOWN_DAYS).unwrap_or(NaiveDate::MIN))?;
    Ok(file::replace(&path, &Vec::from_iter(posts.into_iter().map(|post| post.body)).join("\n"))?)
}

/// The wins of `date` that the player who has `folder` shows. Their moves have been checked.
pub fn results(folder: &Path, date: NaiveDate) -> Vec<DailyResult> {
    let (posts, day) =
        (fs::read_to_string(folder.join(FILE)).unwrap_or_default(), date.to_string());
    // Checking a post plays its game, so those of other days are passed over first.
    let results = posts.lines().filter(|post| post.contains(&day)).filter_map(DailyResult::verify);
    results.filter(|result| result.date == date).collect()
}
