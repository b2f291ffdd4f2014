//! The command `coach`.

use super::played_out::PlayedOut;
use crate::{coach::Coach, rules::GameState};

/// Which hints to follow.
#[derive(clap::Args)]
pub struct Options {
    /// Follow the hints that never look at a hidden card, and so may lose
    #[arg(long)]
    no_peeking: bool,
}

impl Options {
    /// Follows every hint from the position that `game` has reached.
    pub fn answer(&self, game: &GameState) -> PlayedOut {
        let mut coach = if self.no_peeking { Coach::without_peeking() } else { Coach::default() };
        PlayedOut::new(game.board(), &coach.play_out(game.board(), &|| false))
    }
}
