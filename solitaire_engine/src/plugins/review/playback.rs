//! The replay that is open, and what the player can do with it.

use std::time::Duration;

use bevy::prelude::*;
use solitaire_core::{
    Move, SharedGame,
    review::{Finding, Review},
};

use super::worker::ReviewWorker;

#[derive(Resource, Default)]
pub struct OpenReview(pub Option<Playback>);

pub struct Playback {
    pub shared: SharedGame,
    /// How many of its moves have been made.
    pub position: usize,
    /// The positions in which a hidden card has just been turned.
    pub turns: Vec<usize>,
    /// When the next is due, while it plays.
    pub next_step: Option<Duration>,
    pub worker: ReviewWorker,
}

impl Playback {
    pub fn length(&self) -> usize {
        self.shared.game.moves().len()
    }

    /// The position that the analysis is about, if there is one.
    pub fn turning_point(&self) -> Option<usize> {
        let review = self.worker.review.as_ref()?;
        let last_proven = review.last_winnable.filter(|_| review.finding == Finding::Undecided);
        self.missed().map(|(position, _)| position).or(last_proven)
    }

    /// The position in which the win was last within reach, and the move that kept it there.
    pub fn missed(&self) -> Option<(usize, Move)> {
        match &self.worker.review {
            Some(Review { finding: Finding::Lost(turn), .. }) => {
                Some((turn.position, turn.better.hint.mv))
            }
            Some(Review { finding: Finding::StillWinnable(next), .. }) => {
                Some((self.length(), next.hint.mv))
            }
            _ => None,
        }
    }
}

#[derive(Event, Clone, Copy)]
pub enum Control {
    Seek(usize),
    PlayOrPause,
    TryFromHere,
}
