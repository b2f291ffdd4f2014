//! The reasons for a hint that only FreeCell has.

use crate::Card;

/// What a move of FreeCell is good for. Its message is `reason-freecell-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "freecell-")]
pub enum Reason {
    /// It frees a cell.
    FreesCell,
}

impl Reason {
    /// The card that it names, if any.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::FreesCell => None,
        }
    }
}
