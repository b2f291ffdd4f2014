//! What the coach suggests in Spider, and why.

mod explain;
mod ideas;
pub(super) mod reason;
mod transfer;

pub use self::reason::Reason;
use super::{budgets::Budgets, functions::Adviser};
use crate::solver::spider::DEALING_NODES;

pub(super) const ADVISER: Adviser = Adviser {
    // A verdict and a hint together take under half a second. The verdict's search is the dealer's,
    // so it proves every deal that was dealt as proven.
    budgets: Budgets {
        first_look: 30_000,
        verdict: DEALING_NODES,
        study: 6_000_000,
        hint: 150_000,
        idea: 25_000,
        review: 1_200_000,
    },
    ideas: ideas::ideas,
    is_progress: transfer::is_progress,
    explain: explain::explain,
    ..Adviser::SILENT
};
