//! The time, in Unix seconds, as tokens and the database hold it.

pub const DAY: i64 = 24 * 60 * 60;

pub fn now() -> i64 {
    let since_epoch = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    since_epoch.as_secs().cast_signed()
}
