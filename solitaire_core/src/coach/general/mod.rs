//! What the coach suggests in any game that has no adviser of its own, and why.

mod building;
mod clearing;
mod explain;
mod passing_over;
mod proof;
pub(super) mod reason;

pub use self::reason::Reason;
use super::{budgets::Budgets, functions::Adviser};
use crate::solver::fair_player::{FairPlayer, is_progress};

pub(super) const ADVISER: Adviser = Adviser {
    budgets: Budgets {
        first_look: 300_000,
        verdict: 300_000,
        study: 5_000_000,
        hint: 100_000,
        idea: 25_000,
        review: 1_000_000,
    },
    ideas: |position| FairPlayer::careful(position.description()).ideas(position),
    is_progress,
    explain: explain::explain,
    carry_over: proof::carry_over,
    split_proof: Some(proof::split),
    ..Adviser::SILENT
};
