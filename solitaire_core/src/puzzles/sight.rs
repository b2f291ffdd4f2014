//! The cards that a player can see, who has not watched the earlier moves.

use crate::{
    review::transfer::Transfer,
    rules::{Move, PileType, Position},
};

/// The cards on the screen in some positions. One that a later move shows is not among them.
#[derive(Clone, Copy)]
pub struct Sight(u128);

impl Sight {
    /// The face-up cards of `position`, except those under the top of the waste.
    pub fn of(position: &Position) -> Self {
        Self(0).and(position)
    }

    /// These cards, and those on the screen in `position`.
    pub fn and(self, position: &Position) -> Self {
        let shown = position.grid().piles().flat_map(|pile| {
            let ids = position.card_ids(pile);
            let is_waste = pile == PileType::Waste;
            &ids[if is_waste { ids.len().saturating_sub(1) } else { position.face_down(pile) }..]
        });
        Self(shown.fold(self.0, |sight, id| sight | 1 << id.index()))
    }

    /// The moves that take these cards onto each other or to empty places. They are legal however
    /// the other cards lie.
    pub fn moves(self, position: &Position) -> Vec<Move> {
        let has_top = |pile: PileType| {
            let top = position.card_ids(pile).last().filter(|_| !pile.is_foundation());
            top.is_none_or(|id| self.0 >> id.index() & 1 == 1)
        };
        let mut moves = position.distinct_moves();
        // Nothing is ever put on a card out of sight, so a pile's top card speaks for its run.
        moves.retain(|&mv| match mv {
            Move::Draw => false,
            Move::ToFoundation(from) => has_top(from),
            Move::To(from, to) | Move::Pair(from, to) | Move::Run { from, to, .. } => {
                has_top(from) && has_top(to)
            }
        });
        moves
    }

    /// What each of those moves does.
    pub fn transfers(self, position: &Position) -> impl Iterator<Item = Transfer> {
        self.moves(position).into_iter().filter_map(|mv| Transfer::of(position, mv))
    }
}
