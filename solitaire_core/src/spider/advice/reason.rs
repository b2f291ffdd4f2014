//! The reasons for a hint that only Spider has.

use crate::Card;

/// What a move of Spider is good for. Its message is `reason-spider-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "spider-")]
pub enum Reason {
    /// It builds in suit.
    BuildsInSuit,
}

impl Reason {
    /// The card that it names, if any.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::BuildsInSuit => None,
        }
    }
}
