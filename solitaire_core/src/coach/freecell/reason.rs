//! The reasons for a hint that only FreeCell has.

use crate::{cards::Card, coach::moved_cards::MovedCards};

/// What a move of FreeCell is good for. Its message is `reason-freecell-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "freecell-")]
pub enum Reason {
    /// It frees a cell.
    FreesCell,
    /// It uncovers this card, which can then go up.
    UncoversToGoUp(Card),
    /// It takes cards off the column where this one is buried, which the foundations need soon.
    DigsFor(Card),
    /// It takes cards off a column that the next few moves empty.
    StepsTowardEmptyColumn,
    /// It takes cards off a run, so that this part of it can move.
    ShortensRun(MovedCards),
    /// It puts cards that were out of order onto a run, and takes no cell.
    BuildsRun,
}
