//! What a puzzle asks for.

use super::kind::GoalKind;
use crate::{cards::Card, coach::Mentions, rules::Move};

/// What a puzzle asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Make one of these moves, which follow a lesson's idea.
    FollowIdea(Vec<Move>),
    /// Make a better move than this one, which the player once made here.
    Improve(Move),
    /// Make one of these moves. Every other move loses the game, or can be taken back.
    KeepWin(Vec<Move>),
    /// Bring something about in the fewest moves.
    Reach {
        /// What to bring about.
        target: Target,
        /// The proven fewest moves, with no card going up by itself.
        within: usize,
    },
}

/// What a line of moves must bring about. Each counts from the puzzle's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// One more column is empty.
    EmptyColumn,
    /// No cell holds a card.
    EmptyCells,
    /// No card lies on this one.
    FreeCard(Card),
    /// This card is on its foundation.
    SendHome(Card),
    /// This many cards have turned face up.
    TurnUp(u8),
    /// A column has a run of this many cards, which can move as one.
    BuildRun(u8),
    /// One more whole suit has left the columns.
    FinishSuit,
    /// This card has left the layout.
    TakeCard(Card),
    /// This many cards have left the layout.
    ClearCards(u8),
    /// This many cards have left the layout, one with each move.
    Streak(u8),
    /// The lowest row that has cards is empty.
    ClearRow,
    /// The layout is empty.
    Win,
}

impl Goal {
    /// Its kind, if it is the goal of a rated puzzle.
    pub fn kind(&self) -> Option<GoalKind> {
        match self {
            Self::FollowIdea(_) | Self::Improve(_) => None,
            Self::KeepWin(_) => Some(GoalKind::KeepWin),
            Self::Reach { target, .. } => Some(target.kind()),
        }
    }

    /// How many moves it allows, unless it asks for just one.
    pub fn within(&self) -> Option<usize> {
        if let Self::Reach { within, .. } = *self { Some(within) } else { None }
    }

    /// The card or the number that it names.
    pub fn mentions(&self) -> Mentions {
        use Target::*;
        let none = Mentions::default();
        let Self::Reach { target, .. } = *self else { return none };
        match target {
            FreeCard(card) | SendHome(card) | TakeCard(card) => {
                Mentions { card: Some(card), ..none }
            }
            TurnUp(count) | BuildRun(count) | ClearCards(count) | Streak(count) => {
                Mentions { count: Some(count), ..none }
            }
            EmptyColumn | EmptyCells | FinishSuit | ClearRow | Win => none,
        }
    }
}

impl Target {
    fn kind(self) -> GoalKind {
        match self {
            Self::EmptyColumn => GoalKind::EmptyColumn,
            Self::EmptyCells => GoalKind::EmptyCells,
            Self::FreeCard(_) => GoalKind::FreeCard,
            Self::SendHome(_) => GoalKind::SendHome,
            Self::TurnUp(_) => GoalKind::TurnUp,
            Self::BuildRun(_) => GoalKind::BuildRun,
            Self::FinishSuit => GoalKind::FinishSuit,
            Self::TakeCard(_) => GoalKind::TakeCard,
            Self::ClearCards(_) => GoalKind::ClearCards,
            Self::Streak(_) => GoalKind::Streak,
            Self::ClearRow => GoalKind::ClearRow,
            Self::Win => GoalKind::Win,
        }
    }

    /// The target of `kind` with the card or the number that it needs, if that is given.
    pub(super) fn new(kind: GoalKind, card: Option<Card>, number: Option<u8>) -> Option<Self> {
        Some(match kind {
            GoalKind::KeepWin => return None,
            GoalKind::EmptyColumn => Self::EmptyColumn,
            GoalKind::EmptyCells => Self::EmptyCells,
            GoalKind::FreeCard => Self::FreeCard(card?),
            GoalKind::SendHome => Self::SendHome(card?),
            GoalKind::TurnUp => Self::TurnUp(number?),
            GoalKind::BuildRun => Self::BuildRun(number?),
            GoalKind::FinishSuit => Self::FinishSuit,
            GoalKind::TakeCard => Self::TakeCard(card?),
            GoalKind::ClearCards => Self::ClearCards(number?),
            GoalKind::Streak => Self::Streak(number?),
            GoalKind::ClearRow => Self::ClearRow,
            GoalKind::Win => Self::Win,
        })
    }
}
