//! The rule of good play behind a hint, for a player who asks why.

use super::{
    freecell::Reason as Cells,
    general::Reason as General,
    hint::{Hint, Reason},
    spider::Reason as Rows,
};
use crate::{
    rules::{EmptyColumn, Lift, PileType, Position},
    solver::fair_player::Family,
};

/// What a hint teaches that holds in other positions too. It depends only on the cards seen. Its
/// message is `principle-` and its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Principle {
    /// Turning cards comes first. This many are face down in the columns.
    HiddenCards(usize),
    /// The deepest pile takes longest to open.
    DeepestFirst,
    /// A card is only worth keeping down for another to lie on.
    SafeCards,
    /// A card that goes up makes room, and can no longer hold another.
    GoingUp,
    /// One buried card holds up its whole suit.
    BuriedCards,
    /// An empty column takes any card.
    EmptyColumns,
    /// An empty column takes only a king.
    KingColumns,
    /// A stuck card needs a card to lie on.
    Places,
    /// Cards in order do not block each other.
    Order,
    /// A free cell is a place to park a card. This many are free.
    FreeCells(usize),
    /// Only a run in one suit moves as one.
    RunsInSuit,
    /// A suit that leaves makes room for the rest.
    WholeSuits,
    /// A deal covers cards. The stock has this many left.
    Deals(usize),
    /// Drawing costs little while the stock can come round again.
    FreeDraws,
    /// A draw cannot be had back. The stock has this many cards left.
    LimitedDraws(usize),
    /// A card of the waste is soon covered.
    WasteCards,
    /// Taking a card changes which cards come up in draw three.
    DrawThree,
    /// A card can come back from a foundation.
    TakingBack,
    /// The reserve gives one card at a time.
    Reserve,
    /// Vegas pays for the cards that are up at the end.
    Vegas,
    /// Each card that is taken decides which can come next.
    Streaks,
    /// Equal cards differ in what they leave behind.
    EqualCards,
    /// A card has few others that it can leave with, and each serves once.
    Partners,
    /// More cards in play give more to choose from.
    CardsInPlay,
    /// The layout has to be cleared. It has this many cards left.
    Clearing(usize),
}

impl Principle {
    /// The number that it tells of, if any. Its message has that as `$count`.
    pub const fn count(self) -> Option<usize> {
        match self {
            Self::HiddenCards(count)
            | Self::FreeCells(count)
            | Self::Deals(count)
            | Self::LimitedDraws(count)
            | Self::Clearing(count) => Some(count),
            _ => None,
        }
    }
}

impl Hint {
    /// The rule of good play that it follows. `position` is the one that it was given for.
    pub fn principle(self, position: &Position) -> Principle {
        let game = position.description();
        let stock = position.pile(PileType::Stock).len();
        let hidden = game.column_piles().map(|column| position.face_down(column)).sum();
        let clears = Family::of(game).clears();
        let columns = match game.columns.empty {
            EmptyColumn::Any => Principle::EmptyColumns,
            EmptyColumn::King => Principle::KingColumns,
            EmptyColumn::Reserve if position.top(PileType::Reserve).is_none() => {
                Principle::EmptyColumns
            }
            EmptyColumn::Reserve => Principle::Reserve,
            EmptyColumn::Nothing => Principle::Order,
        };
        let runs = match game.columns.lift {
            Lift::RunInSuit => Principle::RunsInSuit,
            _ => Principle::Order,
        };
        match self.reason {
            Reason::TurnsCard
            | Reason::TurnsLast
            | Reason::StepsTowardTurn(_)
            | Reason::PreparesTurn(_)
            | Reason::Spider(
                Rows::TurnsInSuit(_)
                | Rows::TurnsOnOwnSuit(_)
                | Rows::TurnsOffSuit(_)
                | Rows::TurnsWithColumn,
            )
            | Reason::General(General::NearsTurn) => Principle::HiddenCards(hidden),
            Reason::TurnsDeepest => Principle::DeepestFirst,
            Reason::SafeToGoUp => Principle::SafeCards,
            Reason::LetsGoUp(_) | Reason::BuildsFoundation => Principle::GoingUp,
            Reason::FreeCell(Cells::UncoversToGoUp(_) | Cells::DigsFor(_)) => {
                Principle::BuriedCards
            }
            Reason::FreesColumnFor(_)
            | Reason::FreesColumn
            | Reason::EmptiesColumn
            | Reason::EmptiesAnother(_)
            | Reason::StartsColumn
            | Reason::DrawsForKing
            | Reason::FreeCell(Cells::StepsTowardEmptyColumn)
            | Reason::Spider(
                Rows::EmptiesInSuit
                | Rows::StepsTowardEmptyColumn
                | Rows::BorrowsColumn
                | Rows::ShiftsColumn,
            ) => columns,
            Reason::Uncovers(_)
            | Reason::UncoversFor(..)
            | Reason::LeavesRoomFor(_)
            | Reason::MakesPlaceFor(_)
            | Reason::OffersPlaceTo(_)
            | Reason::General(General::UncoversToMove(_) | General::MakesRoomToMove(_)) => {
                Principle::Places
            }
            Reason::FreeCell(Cells::BuildsRun)
            | Reason::General(General::PutsInOrder)
            | Reason::Spider(
                Rows::BuildsInSuit(_)
                | Rows::BuildsOnKing(_)
                | Rows::BuildsAndUncovers(_)
                | Rows::BuildsAndFrees(_)
                | Rows::ChangesSuit(_)
                | Rows::StepsTowardBuilding(_),
            ) => runs,
            Reason::FreeCell(Cells::FreesCell | Cells::ShortensRun(_)) => {
                Principle::FreeCells(position.free_cells())
            }
            Reason::Spider(Rows::CompletesSuit | Rows::StepsTowardSuit(_)) => Principle::WholeSuits,
            Reason::Spider(
                Rows::TidiesBeforeDeal
                | Rows::FillsForDeal
                | Rows::FillsOneOf(_)
                | Rows::Deals
                | Rows::DealsWithNoMove
                | Rows::DealsPast(_),
            ) => Principle::Deals(stock),
            Reason::DrawsToward(_)
            | Reason::DrawsToGoUp(_)
            | Reason::DrawsToPlay(..)
            | Reason::RecyclesToward(_)
            | Reason::DrawsUnseen
            | Reason::DrawsForHolder(_)
            | Reason::General(General::DrawsForPartner(_) | General::DrawsForStreak(_)) => {
                match position.recycles_left() {
                    Some(_) => Principle::LimitedDraws(stock),
                    None => Principle::FreeDraws,
                }
            }
            Reason::General(General::ThinsStock) if clears => Principle::CardsInPlay,
            Reason::BuildsColumn | Reason::General(General::ThinsStock) => Principle::WasteCards,
            Reason::BringsWithinReach(_) => Principle::DrawThree,
            Reason::TakesBackFor(_) | Reason::TakesBack => Principle::TakingBack,
            Reason::General(General::PlaysReserve) => Principle::Reserve,
            Reason::WaitsWith(_) => Principle::Vegas,
            Reason::General(
                General::Streak(_) | General::LeadsTo(_) | General::KeepsForStreak(_),
            ) => Principle::Streaks,
            Reason::General(General::PicksToTurn(_) | General::PicksToUncover(..)) => {
                Principle::EqualCards
            }
            Reason::General(
                General::SavesForPartner(..)
                | General::SavesForNeighbour(..)
                | General::SavesForLater(_),
            ) => Principle::Partners,
            Reason::General(
                General::UncoversToTake(_)
                | General::UncoversPartner(..)
                | General::UncoversForLater(_)
                | General::AddsRank(_)
                | General::NearsCard(_),
            ) => Principle::CardsInPlay,
            Reason::General(
                General::KingAlone | General::ClearsCard | General::ClearsPeak | General::Wins,
            ) => Principle::Clearing(position.cards_in_columns()),
        }
    }
}
