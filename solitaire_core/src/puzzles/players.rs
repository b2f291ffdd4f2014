//! The simulated players whose games the puzzles come from.

use rand::{Rng, seq::IndexedRandom};

use super::{natural::candidates, sight::Sight};
use crate::{
    review::is_harmless,
    rules::{GameState, Position},
    solver::fair_player::FairPlayer,
};

/// Each player stops after about this many moves.
const LONGEST_GAME: usize = 120;
const LONGEST_HASTY_GAME: usize = 20;

/// The game of a player who thinks some moves ahead.
pub fn careful_game(start: Position, seed: u32, cancelled: &dyn Fn() -> bool) -> GameState {
    let player = FairPlayer::erratic(start.description(), seed);
    let mut game = GameState::new(start);
    while game.moves().len() < LONGEST_GAME && !cancelled() {
        let moves = player.next_moves(game.board());
        if moves.is_empty() || moves.into_iter().any(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    game
}

/// The opening of a player who makes whichever move looks natural. A careful player hardly ever
/// gets into a position in which most moves lose.
pub fn hasty_game(start: Position, rng: &mut impl Rng) -> GameState {
    let mut game = GameState::new(start);
    while game.moves().len() < LONGEST_HASTY_GAME {
        let now = game.board();
        let mut moves = candidates(now, Sight::of(now), None);
        moves.retain(|it| !is_harmless(now, it.mv));
        let natural = moves.choose_weighted(rng, |it| it.appeal * it.appeal).ok().map(|it| it.mv);
        if now.safe_move().or(natural).is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    game
}
