//! An unfinished game as JSON: a `klondike` game line, plus what resuming needs.

use std::{num::NonZeroU8, time::Duration};

use serde::{Deserialize, Serialize};
use solitaire_core::{DealNumber, DrawMode, Rules, Scoring, write_moves};
use uuid::Uuid;

use crate::{Aids, Game, SetAsideReason, body::Mode};

/// Only `deal` is required, so any `klondike` line with a numbered deal can be resumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLine {
    #[serde(default)]
    pub game: Uuid,
    deal: DealNumber,
    #[serde(default)]
    draw: DrawMode,
    passes: Option<NonZeroU8>,
    #[serde(default)]
    scoring: Scoring,
    #[serde(flatten)]
    play: Play,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Play {
    mode: Option<Mode>,
    moves: String,
    /// The moves that can be redone, the next one first.
    redo: String,
    millis: u64,
    touched: bool,
    timed: Option<bool>,
    undos: u32,
    hints: u32,
    verdicts: u32,
    rewinds: u32,
    shown: bool,
    handovers: u32,
}

impl GameLine {
    pub fn new(game: &Game) -> Self {
        let Rules { draw, passes, scoring } = game.rules();
        let Aids { hints, verdicts, rewinds, shown } = game.aids;
        let redo: Vec<_> = game.state.undone().iter().rev().copied().collect();
        let play = Play {
            mode: Some(Mode::Known(game.mode)),
            moves: write_moves(game.state.moves()),
            redo: write_moves(&redo),
            millis: game.elapsed.as_millis().try_into().unwrap_or(u64::MAX),
            touched: game.touched,
            timed: Some(game.timed),
            undos: game.undos,
            hints,
            verdicts,
            rewinds,
            shown,
            handovers: game.handovers,
        };
        Self { game: game.id, deal: game.deal, draw, passes, scoring, play }
    }

    /// Replays the line through the rules.
    pub fn to_game(&self) -> Result<Game, SetAsideReason> {
        let mode = self.play.mode.clone().unwrap_or_default();
        let mode = mode.known().ok_or(SetAsideReason::NewerFormat)?;
        let Play { hints, verdicts, rewinds, shown, .. } = self.play;
        let rules = Rules { draw: self.draw, passes: self.passes, scoring: self.scoring };
        let mut game = Game {
            mode,
            elapsed: Duration::from_millis(self.play.millis),
            touched: self.play.touched,
            timed: self.play.timed.unwrap_or(true),
            undos: self.play.undos,
            aids: Aids { hints, verdicts, rewinds, shown },
            handovers: self.play.handovers,
            ..Game::new(self.game, self.deal, rules)
        };
        let undo_again = " u".repeat(self.play.redo.split_whitespace().count());
        let text = format!("{} {}{undo_again}", self.play.moves, self.play.redo);
        game.state.play_text(&text).map_err(SetAsideReason::damaged)?;
        Ok(game)
    }

    /// Orders copies of one game: the greater has gone further.
    pub fn stage(&self) -> (u32, u64) {
        (self.play.handovers, self.play.millis)
    }

    pub fn moves(&self) -> &str {
        &self.play.moves
    }
}
