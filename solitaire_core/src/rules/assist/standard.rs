//! What Microsoft's FreeCell does by itself, which published solutions therefore leave out.

use crate::{
    cards::{Card, Suit},
    rules::{moves::Move, position::Position, variant::Variant},
};

impl Position {
    /// The next card that the game sends up by itself, if the player wants that done.
    ///
    /// It is the [safe move](Self::safe_move), except in FreeCell, which keeps to Microsoft's
    /// narrower rule so that published solutions can be followed: an ace, a two, or a card whose two
    /// lower neighbours of the other colour are up.
    pub fn automatic_move(&self) -> Option<Move> {
        if self.rules().variant() != Variant::FREECELL {
            return self.safe_move();
        }
        let is_due = |card: Card| {
            let mut others =
                Suit::ALL.into_iter().filter(|suit| suit.is_red() != card.suit().is_red());
            let rank = card.rank().value();
            self.height(card.suit()) + 1 == rank
                && (rank <= 2 || others.all(|suit| self.height(suit) + 1 >= rank))
        };
        let mut sources = self.description().cell_piles().chain(self.description().column_piles());
        sources.find(|&pile| self.top(pile).is_some_and(is_due)).map(Move::ToFoundation)
    }

    /// What `mv` means in a published solution. Those have no counts, and a move to an empty column
    /// takes the longest run that can go.
    pub fn standard_move(&self, mv: Move) -> Move {
        let Move::To(from, to) = mv else { return mv };
        let mut counts = (1..=self.movable(from).len()).rev();
        counts
            .find_map(|count| self.validate(from, to, count).ok())
            .filter(|_| to.is_column())
            .unwrap_or(mv)
    }
}
