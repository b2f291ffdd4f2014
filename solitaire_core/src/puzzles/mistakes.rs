//! A mistake of the player's own, as a puzzle.

use super::{goal::Goal, puzzle::Puzzle};
use crate::{cards::DealNumber, review::Mistake, rules::GameState};

impl Puzzle {
    /// The position of `game` in which `mistake` was made. It is `None` if that is of another game.
    pub fn from_mistake(deal: DealNumber, game: &GameState, mistake: &Mistake) -> Option<Self> {
        let (played, game) = (*game.moves().get(mistake.index)?, game.up_to(mistake.index));
        let better = game.board().rules().parse_move(&mistake.better).ok()?;
        game.board().after(&[better])?;
        Some(Self { deal, game, goal: Goal::Improve(played), solution: vec![better] })
    }
}
