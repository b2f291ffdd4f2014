//! The command `autoplay`.

use serde::Serialize;

use super::game_line::LineError;
use crate::{
    rules::{GameState, Variant},
    solver::klondike::fair::FairPlayer,
};

/// How to play each game.
#[derive(clap::Args)]
pub struct Options {
    /// Play as the quick setting that grades deals does
    #[arg(long)]
    quick: bool,
    /// Decides the player's guesses; the same seed plays the same game
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

/// What the fair player did.
#[derive(Serialize)]
pub struct Answer {
    won: bool,
    moves: String,
}

impl Options {
    /// Plays on from the position that `game` has reached.
    pub fn answer(&self, game: &GameState) -> Result<Answer, LineError> {
        let (start, rules) = (game.board(), game.board().rules());
        if rules.variant() != Variant::KLONDIKE {
            return Err(LineError::NoPlayer);
        }
        let player = if self.quick { FairPlayer::QUICK } else { FairPlayer::CAREFUL };
        let moves = player.play_out(start, self.seed);
        let won = start.is_won_by(&moves);
        Ok(Answer { won, moves: rules.write_moves(&moves) })
    }
}
