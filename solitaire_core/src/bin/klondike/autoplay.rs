//! The answer of `klondike autoplay`.

use serde::Serialize;
use solitaire_core::{GameState, klondike::fair::FairPlayer, write_moves};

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
    pub fn answer(&self, game: &GameState) -> Answer {
        let player = if self.quick { FairPlayer::QUICK } else { FairPlayer::CAREFUL };
        let mut board = game.board().clone();
        let moves = player.play_out(&board, self.seed);
        let won = moves.iter().all(|&mv| board.play(mv).is_ok()) && board.is_won();
        Answer { won, moves: write_moves(&moves) }
    }
}
