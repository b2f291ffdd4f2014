//! Causes in English, for the tools. The game takes its words from its Fluent files.

use std::fmt;

use super::cause::Cause;
use crate::coach::NamedCard;

/// Its name in English, such as "queen of hearts".
impl fmt::Display for NamedCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = ["clubs", "diamonds", "hearts", "spades"][self.card.suit() as usize];
        match self.card.rank().value() {
            1 => write!(f, "ace of {suit}"),
            11 => write!(f, "jack of {suit}"),
            12 => write!(f, "queen of {suit}"),
            13 => write!(f, "king of {suit}"),
            rank => write!(f, "{rank} of {suit}"),
        }
    }
}

/// One sentence.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::TookPlace { .. } => {
                "The {1} took the place that the {2} needed, and the {2} could never be played"
            }
            Self::FilledColumn { .. } => {
                "The {1} filled your last empty column, and then the {2} could never be played"
            }
            Self::FilledCell { .. } => {
                "The {1} took your last free cell, and then the {2} could never be played"
            }
            Self::SentUp { .. } => {
                "The {1} went up while the {2} needed it, and the {2} could never be played"
            }
            Self::PassedOver { .. } => {
                "Playing the {1} would have kept the win, but after your move the {2} could \
                 never be played"
            }
            Self::PlayedEarly { .. } => {
                "Leaving the {1} and drawing would have kept the win, but after your move the {2} \
                 could never be played"
            }
            Self::NeededPlace { .. } => {
                "The {1} took the place where the {2} should have gone, and then the {3} could \
                 never be played"
            }
            Self::NeededCard { .. } => {
                "Keeping the {1} for the {2} would have kept the win, but after your move the {3} \
                 could never be played"
            }
            Self::UsedUp { .. } => {
                "You used the {1}, which the {2} needed, and the {2} could never be played"
            }
            Self::LastPartner { .. } => {
                "The {1} was the last card within reach that the {2} could go with, and that move \
                 used it up"
            }
            Self::ShiftedStock { .. } => {
                "Playing the {1} changed which cards come up, and the {2} could never be played"
            }
            Self::DrewPast { .. } => {
                "You drew instead of playing the {1}, and then it could never be played"
            }
            Self::DealtOver { .. } => "The new row brought the {1}, which could never be played",
            Self::Covered { .. } => "Once the {1} lay on the {2}, it could never come off again",
            Self::Stuck { .. } => "After that move the {1} could never be played",
            Self::NotBoth(..) => {
                "After that move you could play the {1} or the {2}, but never both"
            }
            Self::NotAll(..) => {
                "After that move the {1}, the {2} and the {3} could never all be played"
            }
        };
        let mut sentence = sentence.to_owned();
        let cards = self.cards();
        for (at, named) in cards.iter().enumerate() {
            let place = format!("{{{}}}", at + 1);
            let is_copy = cards[..at].iter().any(|it| it.card == named.card && it.id != named.id);
            let card = if is_copy { format!("other {named}") } else { named.to_string() };
            // The card that the sentence has no place for is the buried one.
            sentence = match sentence.contains(&place) {
                true => sentence.replace(&place, &card),
                false => format!("{sentence}, so the {card} stayed buried"),
            };
        }
        write!(f, "{sentence}.")
    }
}
