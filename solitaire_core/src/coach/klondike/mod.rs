//! What the coach suggests in Klondike, and why.

mod facts;
mod ideas;
mod most_cards_up;
mod ranking;
mod reasons;
mod short_lines;

use self::{facts::is_progress, reasons::explain};
use super::{functions::Adviser, hint::Hint};
use crate::{rules::Position, solver::klondike::nearest_progress};

pub(super) const ADVISER: Adviser = Adviser {
    ideas: ideas::ideas,
    vetoed_ideas: Some(ideas::vetoed_ideas),
    is_progress,
    explain,
    best_scoring_line: most_cards_up::most_cards_up,
    ..Adviser::SILENT
};

/// The move of a hasty player, who takes the nearest progress and sees the order of the stock.
///
/// Following it never goes in circles. It is `None` in a won game and at a dead end.
pub fn useful_move(position: &Position) -> Option<Hint> {
    explain(position, &nearest_progress(position)?)
}
