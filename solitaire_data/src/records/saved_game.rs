//! An unfinished game as JSON: a game line of its variant's tool, plus what resuming needs.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use solitaire_core::{
    DealNumber, Description, GameMode, GameState, Variant, read_board,
    session::{Aids, Game, Lineage},
    write_board,
};
use uuid::Uuid;

use super::{defaults::is_default, stored_mode::StoredMode, stored_options::StoredOptions};
use crate::released::UNNAMED_GAME;

/// Only `deal` is required, so any such line with a numbered deal can be resumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    variant: Option<String>,
    /// The rules of a game that is not built in, so that it needs neither its file nor the history.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(default)]
    game: Uuid,
    deal: DealNumber,
    /// The start of practice on a pasted board, which then stands in for `deal`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(flatten)]
    options: StoredOptions,
    #[serde(flatten)]
    since_deal: SinceDeal,
}

/// All that has happened since the deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct SinceDeal {
    mode: Option<StoredMode>,
    moves: String,
    /// The moves that can be redone, the next one first.
    redo: String,
    millis: u64,
    touched: Option<bool>,
    timed: Option<bool>,
    undos: u32,
    rewound: u32,
    hints: u32,
    verdicts: u32,
    rewinds: u32,
    #[serde(rename = "shown")]
    played_out: bool,
    handovers: u32,
    #[serde(skip_serializing_if = "is_default")]
    lineage: Lineage,
}

/// Why a saved game cannot be resumed.
pub enum ResumeError {
    /// Only a newer version knows its variant or its mode.
    NewerFormat,
    /// Its moves cannot be played, for this cause.
    IllegalMoves(String),
}

impl SavedGame {
    pub fn new(game: &Game) -> Self {
        let options = StoredOptions::of(game.rules());
        let Aids { hints, verdicts, rewinds, played_out } = game.aids;
        let redo: Vec<_> = game.state.undone().iter().rev().copied().collect();
        let since_deal = SinceDeal {
            mode: Some(StoredMode::Known(game.mode)),
            moves: game.state.board().rules().write_moves(game.state.moves()),
            redo: game.state.board().rules().write_moves(&redo),
            millis: game.elapsed.as_millis().try_into().unwrap_or(u64::MAX),
            touched: Some(game.touched),
            timed: Some(game.timed),
            undos: game.undos,
            rewound: game.rewound,
            hints,
            verdicts,
            rewinds,
            played_out,
            handovers: game.handovers,
            lineage: game.lineage.clone(),
        };
        let variant = Some(game.variant().id().into());
        let board = game.given_start().as_ref().map(write_board);
        let description = game.variant().text().map(Into::into);
        Self { variant, description, game: game.id, deal: game.deal, board, options, since_deal }
    }

    /// Rebuilds the game by playing its moves.
    pub fn to_game(&self) -> Result<Game, ResumeError> {
        let saved = &self.since_deal;
        let mode = saved.mode.clone().unwrap_or_default().known();
        let SinceDeal { hints, verdicts, rewinds, played_out, .. } = *saved;
        let rules = self.options.rules(self.variant().ok_or(ResumeError::NewerFormat)?);
        let mut game = Game {
            mode: mode.ok_or(ResumeError::NewerFormat)?,
            elapsed: Duration::from_millis(saved.millis),
            touched: saved.touched.unwrap_or(!saved.moves.trim().is_empty()),
            timed: saved.timed.unwrap_or(true),
            undos: saved.undos,
            rewound: saved.rewound,
            aids: Aids { hints, verdicts, rewinds, played_out },
            handovers: saved.handovers,
            lineage: saved.lineage.clone(),
            ..Game::new(self.game, self.deal, rules)
        };
        let illegal = |why: &dyn ToString| ResumeError::IllegalMoves(why.to_string());
        if let Some(board) = &self.board {
            game.state = GameState::new(read_board(board).map_err(|why| illegal(&why))?);
            game.mode = GameMode::Practice;
        }
        let all_moves = format!("{} {}", saved.moves, saved.redo);
        game.state.play_text(&all_moves).map_err(|why| illegal(&why))?;
        let to_redo = saved.redo.split_whitespace().count();
        if to_redo > 0 {
            game.state.rewind(to_redo).map_err(|why| illegal(&why))?;
        }
        Ok(game)
    }

    /// Its variant, unless only a newer version knows it.
    fn variant(&self) -> Option<Variant> {
        let Some(id) = &self.variant else { return Some(UNNAMED_GAME) };
        match self.description.as_ref().filter(|_| id.starts_with(Description::ID_PREFIX)) {
            Some(text) => Variant::from_stored(text).ok(),
            None => id.trim().parse().ok(),
        }
    }
}
