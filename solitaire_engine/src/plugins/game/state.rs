//! The only mutable game state.

use bevy::prelude::*;
use solitaire_core::{Board, GameMode, GameState, TimeAttackRun};
use solitaire_data::{Game, SavedTable};

/// The game on the table. Anyone may read it; only `GamePlugin` can change it.
#[derive(Resource)]
pub struct GameStateResource {
    pub(super) game: Game,
    /// The last game that had moves, while the one on the table has none or is practice.
    pub(super) displaced: Option<Game>,
    pub(super) clock_runs: bool,
    /// Whether anything has been played since the launch. Until then a resumed clock waits.
    pub(super) taken_up: bool,
}

impl GameStateResource {
    pub(super) fn new(game: Game, displaced: Option<Game>) -> Self {
        Self { game, displaced, clock_runs: false, taken_up: false }
    }

    /// The game, with its deal and its clock.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its position and moves.
    pub fn state(&self) -> &GameState {
        &self.game.state
    }

    /// Its position.
    pub fn board(&self) -> &Board {
        self.game.state.board()
    }

    /// Whether the game is practice, outside the statistics.
    pub fn is_practice(&self) -> bool {
        self.game.mode == GameMode::Practice
    }

    /// The game or, during practice, the one that is waiting.
    pub fn own_game(&self) -> &Game {
        self.displaced.as_ref().filter(|_| self.is_practice()).unwrap_or(&self.game)
    }

    /// Whether the game is in this mode, and has been begun but not finished.
    pub fn is_playing(&self, mode: GameMode) -> bool {
        self.game.mode == mode && is_under_way(&self.game)
    }

    /// Whether the game is of a time attack whose time has run out.
    pub fn time_is_up(&self) -> bool {
        self.game.time_is_up()
    }

    /// Whether the game that this one displaced can be brought back.
    pub fn can_bring_back(&self) -> bool {
        self.displaced.is_some()
    }

    /// Whether an undo would do that, as there is no move to take back.
    pub fn undo_brings_back(&self) -> bool {
        self.can_bring_back() && self.state().moves().is_empty() && !self.is_practice()
    }

    /// Whether an undo would do anything.
    pub fn can_undo(&self) -> bool {
        let in_play = !self.game.is_over() && !self.time_is_up() && self.game.mode.allows_undo();
        self.undo_brings_back() || (in_play && !self.state().moves().is_empty())
    }

    /// Whether a hint can be given.
    pub fn can_hint(&self) -> bool {
        !self.game.is_over() && !self.time_is_up() && self.game.mode.allows_hints()
    }

    /// Whether time is being counted now.
    pub fn clock_runs(&self) -> bool {
        self.clock_runs
    }

    /// All that resuming needs.
    pub fn to_saved(&self) -> SavedTable {
        match self.displaced.clone() {
            // Finished practice is not resumed, and must not take the waiting game with it.
            Some(current) if self.game.is_over() => SavedTable { current, displaced: None },
            displaced => SavedTable { current: self.game.clone(), displaced },
        }
    }
}

/// Whether `game` has been begun and can go on. A time attack goes on between its deals too.
pub(super) fn is_under_way(game: &Game) -> bool {
    let begun = game.has_begun() || game.time_left().is_some_and(|left| left < TimeAttackRun::LENGTH);
    begun && !game.is_over() && !game.time_is_up()
}
