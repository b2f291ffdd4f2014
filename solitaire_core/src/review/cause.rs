//! Why a move lost.

use crate::coach::NamedCard;

/// Why a move lost. Message ids know it by its name in lower case.
///
/// In every case a search has shown that, after the move, no moves at all can play the card that
/// is `stuck`: take it off the card that it lies on, out of a layout, or out of the stock and the
/// waste. `buried` is a card under it, which is then never uncovered. A card `needed` something
/// if a win from before the move uses it so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the fields mean the same in every case")]
pub enum Cause {
    /// `card` went onto the card that `stuck` needed.
    TookPlace { card: NamedCard, stuck: NamedCard, buried: Option<NamedCard> },
    /// `card` filled the last empty column.
    FilledColumn { card: NamedCard, stuck: NamedCard, buried: Option<NamedCard> },
    /// `card` took the last free cell.
    FilledCell { card: NamedCard, stuck: NamedCard, buried: Option<NamedCard> },
    /// `card` went to its foundation, and `stuck` needed it to lie on.
    SentUp { card: NamedCard, stuck: NamedCard, buried: Option<NamedCard> },
    /// `card` could have been played instead, and would have kept the win.
    PassedOver { card: NamedCard, stuck: NamedCard, buried: Option<NamedCard> },
    /// Leaving `card` where it was, and drawing, would have kept the win.
    PlayedEarly { card: NamedCard, stuck: NamedCard, buried: Option<NamedCard> },
    /// `card` went onto the card where a win puts `other`.
    NeededPlace { card: NamedCard, other: NamedCard, stuck: NamedCard },
    /// `card` left the game, and a win keeps it as the partner or the neighbour of `other`.
    NeededCard { card: NamedCard, other: NamedCard, stuck: NamedCard },
    /// `card` left the game, and `stuck` needed it as its partner or its neighbour.
    UsedUp { card: NamedCard, stuck: NamedCard },
    /// `card` was the last partner or neighbour that `stuck` had.
    LastPartner { card: NamedCard, stuck: NamedCard },
    /// `card` left the waste in draw three, which changes the cards that later passes show.
    ShiftedStock { card: NamedCard, stuck: NamedCard },
    /// The move was a draw, where playing `stuck` would have kept the win.
    DrewPast { stuck: NamedCard, buried: Option<NamedCard> },
    /// The move dealt `stuck`.
    DealtOver { stuck: NamedCard, buried: Option<NamedCard> },
    /// The move put `stuck` on `buried`.
    Covered { stuck: NamedCard, buried: NamedCard },
    /// No more is known than that `stuck` is.
    Stuck { stuck: NamedCard, buried: Option<NamedCard> },
    /// Either card can be played, but no moves play both.
    NotBoth(NamedCard, NamedCard),
    /// Any two of the cards can be played, but no moves play all three.
    NotAll(NamedCard, NamedCard, NamedCard),
}

impl Cause {
    /// As much of it as does not give the better move away.
    pub fn without_better_move(self) -> Self {
        match self {
            Self::PassedOver { stuck, buried, .. }
            | Self::PlayedEarly { stuck, buried, .. }
            | Self::DrewPast { stuck, buried } => Self::Stuck { stuck, buried },
            _ => self,
        }
    }

    /// Its one to three cards, in the order of its fields.
    pub fn cards(self) -> Vec<NamedCard> {
        let (first, second, third) = match self {
            Self::TookPlace { card, stuck, buried }
            | Self::FilledColumn { card, stuck, buried }
            | Self::FilledCell { card, stuck, buried }
            | Self::SentUp { card, stuck, buried }
            | Self::PassedOver { card, stuck, buried }
            | Self::PlayedEarly { card, stuck, buried } => (card, Some(stuck), buried),
            Self::NeededPlace { card, other, stuck } | Self::NeededCard { card, other, stuck } => {
                (card, Some(other), Some(stuck))
            }
            Self::UsedUp { card, stuck }
            | Self::LastPartner { card, stuck }
            | Self::ShiftedStock { card, stuck } => (card, Some(stuck), None),
            Self::DrewPast { stuck, buried }
            | Self::DealtOver { stuck, buried }
            | Self::Stuck { stuck, buried } => (stuck, buried, None),
            Self::Covered { stuck, buried } => (stuck, Some(buried), None),
            Self::NotBoth(first, second) => (first, Some(second), None),
            Self::NotAll(first, second, third) => (first, Some(second), Some(third)),
        };
        [Some(first), second, third].into_iter().flatten().collect()
    }
}
