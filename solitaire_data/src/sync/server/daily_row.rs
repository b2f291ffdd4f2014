//! One player's result in a day's table.

use crate::daily_post::DailyResult;

/// One member's win of one of a day's deals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyTableRow {
    /// The name of the member's account.
    pub name: String,
    /// Whether that is this player.
    pub own: bool,
    /// The win, whose moves have been checked.
    pub result: DailyResult,
}
