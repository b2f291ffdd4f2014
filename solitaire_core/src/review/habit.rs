//! The kinds of mistake, which follow from the kinds of rule.

use std::iter;

use serde::{Deserialize, Serialize};

use super::transfer::Transfer;
use crate::{
    cards::Card,
    coach::{self, Hint},
    rules::{Lift, Move, PileType, Position},
    solver::fair_player::Family,
};

/// A kind of mistake that a player can act on. Files and message ids know it by its name in lower
/// case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Habit {
    /// Dealing a row while cards could be joined to their own suit.
    DealingOverSuit,
    /// Dealing a row while another useful move was left.
    DealingEarly,
    /// Drawing, for good, while a useful move was left.
    DrawingEarly,
    /// Filling an empty column that was better kept.
    FillingColumn,
    /// Filling an empty column with the wrong cards.
    WrongCardInColumn,
    /// Taking a cell that was better kept.
    FillingCells,
    /// Taking a cell for the wrong card.
    WrongCardInCell,
    /// Sending up a card that was better left in play.
    SendingUpEarly,
    /// Taking a card back from a foundation.
    TakingBack,
    /// Passing over a move that turns a card, or one in a deeper column.
    LeavingCardsHidden,
    /// Building on another suit, where runs must be of one.
    BuildingOffSuit,
    /// Playing a card from the waste that was better left there.
    PlayingFromWaste,
    /// Building on a card that was better left free.
    CoveringCard,
    /// Taking a card or a pair that was better kept for later.
    TakingEarly,
    /// Of two cards of one rank, playing the wrong one.
    WrongOfEqualCards,
    /// Of a higher and a lower neighbour, taking the wrong one.
    WrongDirection,
}

impl Habit {
    /// The kind of the mistake `played`, where `better` should have been made.
    pub(crate) fn of(position: &Position, played: Move, better: Move) -> Self {
        let (game, better) = (position.description(), Transfer::of(position, better));
        let Some(own) = Transfer::of(position, played) else {
            return match (game.has(PileType::Waste), join_in_suit(position)) {
                (true, _) => Self::DrawingEarly,
                (false, Some(_)) => Self::DealingOverSuit,
                (false, None) => Self::DealingEarly,
            };
        };
        let better_is = |test: &dyn Fn(Transfer) -> bool| better.is_some_and(test);
        let ranks = |it: Transfer| [Some(it.card), it.partner()].map(|it| Some(it?.card.rank()));
        let has_equal_card = |it: Transfer| {
            let is_other = it.card != own.card || it.partner() != own.partner();
            is_other && ranks(own).contains(&ranks(it)[0]) && it.is_take() == own.is_take()
        };
        let family = Family::of(game);
        if family.clears() && own.is_take() {
            return match family {
                _ if better_is(&has_equal_card) => Self::WrongOfEqualCards,
                Family::Streaks | Family::Chain if better.is_some() => Self::WrongDirection,
                _ => Self::TakingEarly,
            };
        }
        let is_off_suit = own.onto.is_some_and(|onto| onto.card.suit() != own.card.card.suit());
        if played.takes_back() {
            Self::TakingBack
        } else if own.to.is_foundation() {
            Self::SendingUpEarly
        } else if own.to.is_cell() && better_is(&|it| it.to.is_cell()) {
            Self::WrongCardInCell
        } else if own.to.is_cell() {
            Self::FillingCells
        } else if own.fills_column() && better_is(&Transfer::fills_column) {
            Self::WrongCardInColumn
        } else if own.fills_column() {
            Self::FillingColumn
        } else if better_is(&|it| it.turn_depth(position) > own.turn_depth(position)) {
            Self::LeavingCardsHidden
        } else if is_off_suit && game.needs_runs_in_suit() {
            Self::BuildingOffSuit
        } else if better_is(&has_equal_card) {
            Self::WrongOfEqualCards
        } else if own.from == PileType::Waste {
            Self::PlayingFromWaste
        } else {
            Self::CoveringCard
        }
    }
}

/// The move in plain view that `played` loses for good, if it is a draw or a deal: a join in suit,
/// or a `hint` that plays a card or turns one. Such a draw is a mistake however little is at stake.
pub fn passed_over(position: &Position, played: Move, hint: Hint) -> Option<Hint> {
    let wanted = Transfer::of(position, hint.mv).filter(|_| played == Move::Draw)?;
    let gains = wanted.is_take() || wanted.turn_depth(position) > 0;
    let is_plain = if position.description().has(PileType::Waste) {
        let uses_waste = [wanted.from, wanted.to].contains(&PileType::Waste);
        if Family::of(position.description()).clears() {
            // A draw only moves a face-up stock's card to the waste, where it is still in play.
            uses_waste && wanted.is_take()
        } else {
            uses_waste || gains && position.top(PileType::Waste).is_some()
        }
    } else if let Some(join) = join_in_suit(position) {
        let join = if joins_suit(position, wanted) { hint.mv } else { join };
        return coach::explain(position, &[join, Move::Draw]);
    } else {
        gains
    };
    is_plain.then_some(hint)
}

/// Whether `mv` puts cards on their own suit, where runs must be of one.
pub fn is_join_in_suit(position: &Position, mv: Move) -> bool {
    Transfer::of(position, mv).is_some_and(|it| joins_suit(position, it))
}

/// A move that puts cards on their own suit, where runs must be of one.
fn join_in_suit(position: &Position) -> Option<Move> {
    Transfer::all(position).find(|&it| joins_suit(position, it)).map(|it| it.mv)
}

/// Whether the cards go onto their own suit, and make a longer run of it than they leave.
fn joins_suit(position: &Position, transfer: Transfer) -> bool {
    let Transfer { from, to, count, card, .. } = transfer;
    // How many cards of `pile`, without its last `skipped`, would be one run in suit with `card`.
    let run_in = |pile: PileType, skipped: usize| {
        let holders = position.face_up(pile).iter().rev().skip(skipped);
        let cards = iter::once(&card.card).chain(holders.clone());
        let continues = |&(&card, &holder): &(&Card, &Card)| {
            holder.suit() == card.suit() && position.builds_on(card, holder)
        };
        cards.zip(holders).take_while(continues).count()
    };
    // Where any card lifts those on it, a join takes other cards along, and may do harm.
    position.description().needs_runs_in_suit()
        && position.description().columns.lift != Lift::Any
        && to.is_column()
        && run_in(to, 0) > run_in(from, count)
}
