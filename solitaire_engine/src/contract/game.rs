//! The only mutable game state.

use bevy::prelude::*;
use solitaire_core::{
    GameMode, GameState, Position, SharedGame, Variant,
    session::{Game, ModeChoice, Session},
};

use super::requests::ReviewRequestEvent;

/// The game on the table, and those that wait. Written by `GamePlugin`.
#[derive(Resource)]
pub struct GameStateResource {
    pub(crate) session: Session,
    pub(crate) revision: u64,
    pub(crate) clock_runs: bool,
    /// Whether the player has moved or changed games since the launch. Until then the clock waits.
    pub(crate) player_has_acted: bool,
    /// The positions of its games that are known to have no useful move left.
    pub(crate) dead_ends: Vec<Position>,
}

impl GameStateResource {
    pub(crate) fn new(session: Session) -> Self {
        Self {
            session,
            revision: 0,
            clock_runs: false,
            player_has_acted: false,
            dead_ends: Vec::new(),
        }
    }

    /// All the unfinished games.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The game on the table, with its deal and its clock.
    pub fn game(&self) -> &Game {
        self.session.table()
    }

    /// Its position and moves.
    pub fn state(&self) -> &GameState {
        &self.game().state
    }

    /// Its position.
    pub fn board(&self) -> &Position {
        self.state().board()
    }

    /// A request to review it as it stands.
    pub fn review_request(&self) -> ReviewRequestEvent {
        ReviewRequestEvent(SharedGame { deal: self.game().deal, game: self.state().clone() })
    }

    /// The games that a screen offers: the headliners, and then the table's if it is another.
    pub fn games_at_hand(&self) -> impl Iterator<Item = Variant> + use<> {
        let other = Some(self.game().variant()).filter(|variant| !variant.is_headliner());
        Variant::HEADLINERS.into_iter().chain(other)
    }

    /// Whether `game` is known to have no useful move left.
    pub fn is_stuck(&self, game: &Game) -> bool {
        self.dead_ends.contains(game.state.board())
    }

    /// Whether the next game would be a classic one that waits, and that can still go on.
    pub fn next_resumes_classic(&self) -> bool {
        let waiting = self.session.under_way_in(self.game().variant(), ModeChoice::Classic);
        self.session.next_resumes_classic() && !waiting.is_some_and(|game| self.is_stuck(game))
    }

    /// Whether the game is practice, outside the statistics.
    pub fn is_practice(&self) -> bool {
        self.game().mode == GameMode::Practice
    }

    /// Whether the coach may help with it.
    pub fn can_be_helped(&self) -> bool {
        self.session.check_help().is_ok()
    }

    /// Whether time is being counted now.
    pub fn clock_runs(&self) -> bool {
        self.clock_runs
    }

    /// A number that rises with every change to the session, apart from the ticks of the clock.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}
