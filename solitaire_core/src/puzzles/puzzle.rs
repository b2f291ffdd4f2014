//! A position with a goal.

use super::{
    goal::{Goal, Target},
    shortfall::{Problem, place_of},
};
use crate::{
    cards::DealNumber,
    review::NamedCard,
    rules::{GameState, Move, Position, Variant},
};

/// A position with a goal, and one way to meet it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The deal that it comes from.
    pub deal: DealNumber,
    /// The moves that lead to it.
    pub game: GameState,
    /// What the player must do.
    pub goal: Goal,
    /// One line that does it.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// The game that it is of.
    pub fn variant(&self) -> Variant {
        self.game.board().rules().variant()
    }

    /// The cards that its goal is about.
    pub fn marked_cards(&self) -> Vec<NamedCard> {
        let start = self.game.board();
        let Goal::Reach { target, .. } = self.goal else { return Vec::new() };
        let named = self.goal.mentions().card;
        let piles = match target {
            Target::EmptyCells => start.description().cell_piles().collect(),
            Target::ClearRow => Problem::new(start, target).to_clear,
            _ => Vec::from_iter(named.and_then(|card| place_of(start, card)).map(|it| it.0)),
        };
        let cards = piles.into_iter().flat_map(|pile| NamedCard::all_of(start, pile));
        cards.filter(|it| named.is_none_or(|card| card == it.card)).collect()
    }

    /// Whether `position` has what its [`Target`] asks for, however many moves that took.
    pub fn is_reached_in(&self, position: &Position) -> bool {
        let Goal::Reach { target, .. } = self.goal else { return false };
        Problem::new(self.game.board(), target).shortfall(position) == 0
    }
}
