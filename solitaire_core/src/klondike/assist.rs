//! What a click should do: the best place for a card, and the cards that can safely go up.

use crate::{Board, Card, Column, DrawMode, Move, PileType, Suit};

impl Board {
    /// Where the top `count` cards of `from` are best sent: a foundation, or else the next
    /// column to the right that takes them, so that clicking again tries the others.
    pub fn best_target(&self, from: PileType, count: usize) -> Option<PileType> {
        let home = PileType::Foundation(self.top(from)?.suit());
        let mut columns = Column::ALL.map(PileType::Tableau);
        let mut whole_column = false;
        if let PileType::Tableau(column) = from {
            columns.rotate_left(column.index());
            whole_column = count == self.pile(from).len();
        }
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
            .filter(|&pile| self.top(pile).is_some_and(|card| self.is_spare(card)))
            .map(Move::ToFoundation)
            .find(|&mv| self.resolve(mv).is_ok())
    }

    /// Whether every card that could be built on `card`, or on those, can go up instead.
    fn is_spare(&self, card: Card) -> bool {
        let rank = card.rank().value();
        Suit::ALL.into_iter().filter(|&suit| suit != card.suit()).all(|suit| {
            let lead = if suit.is_red() == card.suit().is_red() { 3 } else { 2 };
            rank <= self.height(suit) + lead
        })
    }
}
