//! What a click should do: the best place for a card, and the cards that can safely go up.

use super::{Board, DrawMode};
use crate::{
    Column, Move, PileType,
    assist::{columns_from, is_spare},
};

impl Board {
    /// Where the top `count` cards of `from` are best sent: a foundation, or else the next
    /// column to the right that takes them, so that clicking again tries the others.
    pub fn best_target(&self, from: PileType, count: usize) -> Option<PileType> {
        let home = PileType::Foundation(self.top(from)?.suit());
        let columns = columns_from(from, Column::ALL);
        let whole_column = matches!(from, PileType::Tableau(_)) && count == self.pile(from).len();
        // A king that already heads a column gains nothing from another empty one.
        let useful = columns.into_iter().filter(|&to| !whole_column || self.top(to).is_some());
        [home].into_iter().chain(useful).find(|&to| self.validate(from, to, count).is_ok())
    }

    /// A move to a foundation that cannot cost the game, if there is one.
    pub fn safe_move(&self) -> Option<Move> {
        // In draw three, taking a waste card shifts the triples of every later pass.
        let last_pass = self.recycles_left() == Some(0);
        let waste_is_free = self.rules().draw == DrawMode::One
            || last_pass
            || self.pile(PileType::Stock).len() + self.pile(PileType::Waste).len() == 1;
        PileType::columns()
            .chain(waste_is_free.then_some(PileType::Waste))
            .filter(|&pile| {
                self.top(pile).is_some_and(|card| is_spare(card, |suit| self.height(suit)))
            })
            .map(Move::ToFoundation)
            .find(|&mv| self.resolve(mv).is_ok())
    }
}
