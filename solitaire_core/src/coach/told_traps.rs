//! Keeps a trap from being told in hint after hint.

use std::mem::{Discriminant, discriminant};

use crate::{
    cards::{CardId, Rank},
    rules::{Move, PileType, Position},
};

/// The traps that the player has been told of in one game.
///
/// [`Advice::trap`](super::Advice::trap) is there for as long as the move loses, and the coach does
/// not know which of his hints were shown. Whatever shows them asks this first.
#[derive(Clone, Debug, Default)]
pub struct ToldTraps(Vec<(Temptation, Position)>);

/// What makes two moves in different positions the same trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Temptation {
    /// The card that moves, or that is drawn first.
    card: Option<CardId>,
    target: Discriminant<PileType>,
    /// Two cards of one rank are the same place to a player.
    onto: Option<Rank>,
}

impl ToldTraps {
    /// Whether to warn of `trap` with a hint for `board`, which then counts as done. A trap is
    /// told in the first position that is asked about, and again only if that one comes back.
    pub fn should_tell(&mut self, board: &Position, trap: Move) -> bool {
        let Ok((from, to, count)) = board.resolve(trap) else { return false };
        let is_draw = trap == Move::Draw;
        let depth = if is_draw { 0 } else { count - 1 };
        let temptation = Temptation {
            card: board.card_ids(from).iter().nth_back(depth).copied(),
            target: discriminant(&to),
            onto: board.top(to).filter(|_| !is_draw).map(|card| card.rank()),
        };
        let told = self.0.iter().find(|(told, _)| *told == temptation);
        // Going round the stock brings the same cards back, but not the same position.
        told.map(|(_, first)| first == board).unwrap_or_else(|| {
            self.0.push((temptation, board.clone()));
            true
        })
    }
}
