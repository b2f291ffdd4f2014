//! The command `autoplay`.

use super::{game_line::LineError, played_out::PlayedOut};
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

impl Options {
    /// Plays on from the position that `game` has reached.
    pub fn answer(&self, game: &GameState) -> Result<PlayedOut, LineError> {
        let start = game.board();
        if start.rules().variant() != Variant::KLONDIKE {
            return Err(LineError::NoPlayer);
        }
        let player = if self.quick { FairPlayer::QUICK } else { FairPlayer::CAREFUL };
        Ok(PlayedOut::new(start, &player.play_out(start, self.seed)))
    }
}
