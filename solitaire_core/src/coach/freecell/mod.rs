//! What the coach suggests in FreeCell, and why.

mod explain;
mod ideas;
mod near_states;
mod purpose;
pub(super) mod reason;

pub use self::reason::Reason;
use super::functions::Adviser;

pub(super) const ADVISER: Adviser = Adviser {
    ideas: ideas::ideas,
    is_progress: purpose::is_progress,
    explain: explain::explain,
    ..Adviser::SILENT
};
