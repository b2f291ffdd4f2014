//! The reasons for a hint that only FreeCell has.

use crate::cards::Card;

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
    /// It takes cards off a run, so that the part from this card on can move.
    ShortensRun(Card),
    /// It puts cards that were out of order onto a run, and takes no cell.
    BuildsRun,
}

impl Reason {
    /// The card that it names, if any.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::UncoversToGoUp(card) | Self::DigsFor(card) | Self::ShortensRun(card) => {
                Some(card)
            }
            Self::FreesCell | Self::StepsTowardEmptyColumn | Self::BuildsRun => None,
        }
    }
}
