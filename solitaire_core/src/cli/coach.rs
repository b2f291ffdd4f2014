//! The command `coach`.

use serde::Serialize;

use crate::{coach::Coach, rules::GameState};

/// Which hints to follow.
#[derive(clap::Args)]
pub struct Options {
    /// Follow the hints that never look at a hidden card, and so may lose
    #[arg(long)]
    no_peeking: bool,
}

/// What came of following the hints.
#[derive(Serialize)]
pub struct Answer {
    won: bool,
    moves: String,
}

impl Options {
    /// Follows every hint from the position that `game` has reached.
    pub fn answer(&self, game: &GameState) -> Answer {
        let mut coach = if self.no_peeking { Coach::without_peeking() } else { Coach::default() };
        let moves = coach.play_out(game.board(), &|| false);
        let won = game.board().is_won_by(&moves);
        Answer { won, moves: game.board().rules().write_moves(&moves) }
    }
}
