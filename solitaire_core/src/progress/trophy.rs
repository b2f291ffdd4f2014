//! The trophy that a month of daily deals earns.

/// A month's trophy. It follows from the history, so past wins count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Trophy {
    /// Half a month of one game earns it.
    Bronze,
    /// It takes more than one game.
    Silver,
    /// It takes half of the month's deals.
    Gold,
    /// It takes nearly every deal of the month, and can be had in February.
    Diamond,
}

impl Trophy {
    /// Every trophy, the easiest first.
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];

    /// How many of a month's daily deals must be won for it.
    pub const fn wins(self) -> usize {
        match self {
            Self::Bronze => 15,
            Self::Silver => 40,
            Self::Gold => 75,
            Self::Diamond => 135,
        }
    }

    /// The best that this many wins earn.
    pub fn for_wins(wins: usize) -> Option<Self> {
        Self::ALL.into_iter().rfind(|trophy| wins >= trophy.wins())
    }
}
