//! What lies on the table: the game in play or, during a review, the one under review.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{Board, GameState, Move};

use super::{GameStateResource, HintResource, Screen, ScreenStack};

/// The position under review. Written by `ReviewPlugin`.
#[derive(Resource, Default)]
pub struct ReviewResource {
    /// The game, up to the move being looked at.
    pub state: Option<GameState>,
    /// A move that would have kept the win, and since when it has shown.
    pub better: Option<(Move, Duration)>,
}

/// What to draw.
#[derive(SystemParam)]
pub struct Stage<'w> {
    table: Res<'w, GameStateResource>,
    review: Res<'w, ReviewResource>,
    hint: Res<'w, HintResource>,
    screens: Res<'w, ScreenStack>,
}

impl Stage<'_> {
    /// Whether the table shows a review.
    pub fn is_review(&self) -> bool {
        self.screens.top() == Some(Screen::Review)
    }

    /// The game to draw.
    pub fn state(&self) -> &GameState {
        self.review.state.as_ref().filter(|_| self.is_review()).unwrap_or(self.table.state())
    }

    /// Its position.
    pub fn board(&self) -> &Board {
        self.state().board()
    }

    /// Whether the cards are hidden, as the game is paused.
    pub fn is_hidden(&self) -> bool {
        self.screens.paused() && !self.is_review()
    }

    /// The move to point out, and since when.
    pub fn suggestion(&self) -> Option<(Move, Duration)> {
        if self.is_review() {
            self.review.better
        } else {
            self.hint.0.filter(|_| !self.is_hidden())
        }
    }
}
