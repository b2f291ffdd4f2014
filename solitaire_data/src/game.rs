//! A game in play, and the table that it lies on.

use std::time::Duration;

use solitaire_core::{Board, DealNumber, GameMode, GameState, Rules, SharedGame};
use uuid::Uuid;

use crate::Outcome;

/// One attempt at a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Random at each deal or restart; kept when the game is brought back or handed over.
    pub id: Uuid,
    /// The deal that `state` started from.
    pub deal: DealNumber,
    /// The way that it is played.
    pub mode: GameMode,
    /// The position, with its undo and redo history.
    pub state: GameState,
    /// Time spent playing. It runs even when the game is not `timed`.
    pub elapsed: Duration,
    /// Whether a move was ever made, even if it was undone.
    pub touched: bool,
    /// Whether time counts in the score.
    pub timed: bool,
    /// How many moves were taken back.
    pub undos: u32,
    /// The help that the player took.
    pub aids: Aids,
    /// How many times it has moved to another device.
    pub handovers: u32,
}

/// The coach's part in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// Hints shown.
    pub hints: u32,
    /// Answers to "can this still be won?".
    pub verdicts: u32,
    /// Rewinds to the last winnable position.
    pub rewinds: u32,
    /// Whether the coach played the game out, which makes it no win.
    pub shown: bool,
}

/// What is resumed at the next start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedTable {
    /// The game on the table. It does not count as lost, even if it was once reported ended.
    pub current: Game,
    /// The game that `current` pushed aside, while it can be brought back.
    pub displaced: Option<Game>,
}

impl Aids {
    /// Whether the coach helped at all.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl Game {
    /// A fresh, timed, classic game.
    pub fn new(id: Uuid, deal: DealNumber, rules: Rules) -> Self {
        Self {
            id,
            deal,
            mode: GameMode::default(),
            state: GameState::new(Board::deal(deal, rules)),
            elapsed: Duration::ZERO,
            touched: false,
            timed: true,
            undos: 0,
            aids: Aids::default(),
            handovers: 0,
        }
    }

    /// A fresh game in `mode`, under the rules that the mode makes of the player's `chosen` ones.
    pub fn in_mode(id: Uuid, deal: DealNumber, chosen: Rules, mode: GameMode) -> Self {
        Self { mode, timed: mode.has_clock(), ..Self::new(id, deal, mode.rules(chosen)) }
    }

    /// Practice from where `replay` stood after that many of its `moves`, which can be undone.
    pub fn practice(id: Uuid, replay: &SharedGame, moves: usize) -> Self {
        let rules = replay.game.board().rules();
        Self {
            state: replay.game.up_to(moves),
            ..Self::in_mode(id, replay.deal, rules, GameMode::Practice)
        }
    }

    /// The time left in its run, if it is a game of time attack.
    pub fn time_left(&self) -> Option<Duration> {
        match self.mode {
            GameMode::TimeAttack(run) => Some(run.time_left(self.elapsed)),
            _ => None,
        }
    }

    /// Whether it is of a time attack whose time has run out.
    pub fn time_is_up(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    /// What it counts as if it ends now.
    pub fn outcome(&self) -> Outcome {
        if self.is_won() {
            Outcome::Won
        } else if self.mode.counts_losses() && !self.time_is_up() {
            Outcome::Lost
        } else {
            Outcome::Left
        }
    }

    /// The rules that it was dealt under.
    pub fn rules(&self) -> Rules {
        self.state.board().rules()
    }

    /// Whole seconds played.
    pub fn seconds(&self) -> u64 {
        self.elapsed.as_secs()
    }

    /// The score as shown and recorded. A game that the coach played out gets no bonus for time.
    pub fn score(&self) -> i32 {
        self.state.board().score((self.timed && !self.aids.shown).then(|| self.seconds()))
    }

    /// Whether every card is on a foundation, whoever put it there.
    pub fn is_over(&self) -> bool {
        self.state.board().is_won()
    }

    /// Whether it is over, and the player finished it.
    pub fn is_won(&self) -> bool {
        self.is_over() && !self.aids.shown
    }

    /// Whether it counts as a game played, which it does from its first move.
    pub fn has_begun(&self) -> bool {
        self.touched || !self.state.moves().is_empty()
    }

    /// Whether it belongs in the history, finished or as an offer to other devices.
    pub(crate) fn is_worth_recording(&self) -> bool {
        self.has_begun() && self.mode.is_recorded()
    }
}
