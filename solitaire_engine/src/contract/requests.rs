//! Requests: what a plugin may ask of another. Game requests apply in the order they were made.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;
use solitaire_core::{DealNumber, GameMode, Move, PileType, Rules, Rung, ShareError, SharedGame};
use solitaire_data::{Game, Settings};

/// Move the top `count` cards of `from` to `to`. Any foundation stands for the card's own.
#[derive(Event, Clone, Copy, Debug)]
pub struct MoveRequestEvent {
    /// The source.
    pub from: PileType,
    /// The target.
    pub to: PileType,
    /// How many cards.
    pub count: usize,
}

/// Draw from the stock, or recycle the waste when the stock is empty.
#[derive(Event, Clone, Copy, Debug)]
pub struct DrawRequestEvent;

/// Take back a move or, in an untouched deal, bring back the game that it displaced.
#[derive(Event, Clone, Copy, Debug)]
pub struct UndoRequestEvent;

/// Make the last undone move again.
#[derive(Event, Clone, Copy, Debug)]
pub struct RedoRequestEvent;

/// Send up every card that is safe.
#[derive(Event, Clone, Copy, Debug)]
pub struct SendUpRequestEvent;

/// Deal the next game of the mode in play or, given a deal, a classic game of that.
#[derive(Event, Clone, Copy, Debug)]
pub struct NewGameRequestEvent {
    /// The deal, or `None` for a fresh one.
    pub seed: Option<DealNumber>,
}

/// Start playing a mode.
#[derive(Event, Clone, Copy, Debug)]
pub enum ModeRequestEvent {
    /// Classic, with the rules and the difficulty in the settings.
    Classic,
    /// The daily deal of this date.
    Daily(NaiveDate),
    /// Zen.
    Zen,
    /// A new run of time attack.
    TimeAttack,
    /// This rung of the ladder.
    Challenge(Rung),
}

/// Deal the game on the table again.
#[derive(Event, Clone, Copy, Debug)]
pub struct RestartRequestEvent;

/// Practise a game from after this many of its moves. The game on the table waits meanwhile.
#[derive(Event, Clone, Debug)]
pub struct PracticeRequestEvent(pub SharedGame, pub usize);

/// Return to the game that the one on the table displaced.
#[derive(Event, Clone, Copy, Debug)]
pub struct BringBackRequestEvent;

/// Open a game as a replay.
#[derive(Event, Clone, Debug)]
pub struct ReviewRequestEvent(pub SharedGame);

/// Put a line on the clipboard, or say why there is none.
#[derive(Event, Clone, Debug)]
pub struct CopyRequestEvent(pub Result<String, ShareError>);

/// Deal a particular game.
#[derive(Event, Clone, Copy, Debug)]
pub struct ReplayRequestEvent {
    /// The deal.
    pub deal: DealNumber,
    /// Its rules.
    pub rules: Rules,
    /// What it is played as.
    pub mode: GameMode,
}

/// Put a game from another device on the table. The one that is there is no loss.
#[derive(Event, Clone, Debug)]
pub struct TakeOverRequestEvent(pub Game);

/// The coach helps, and the game's record is to say so.
#[derive(Event, Clone, Copy, Debug)]
pub enum AidRequestEvent {
    /// It gave a hint.
    Hint,
    /// It said whether the game can be won.
    Verdict,
    /// Take back this many moves, to the last position that can be won.
    Rewind(usize),
    /// A game of this deal is under review.
    Review(DealNumber),
    /// It is about to play the game out, which is then no win.
    Shown,
    /// Make this move of its line.
    Play(Move),
}

/// Change the settings.
#[derive(Event, Clone)]
pub struct ChangeSettingsEvent(pub Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl ChangeSettingsEvent {
    /// A request to apply `change`.
    pub fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

/// Hide every game so far from the statistics.
#[derive(Event, Clone, Copy, Debug)]
pub struct ResetStatsRequestEvent;

/// End the win animation now.
#[derive(Event, Clone, Copy, Debug)]
pub struct SkipCelebrationEvent;

/// Tell the player something, briefly.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ToastEvent {
    /// The words.
    pub text: String,
    /// What kind of news it is.
    pub tone: Tone,
}

/// The kinds of toast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// About the position now. It replaces the last of its kind, and goes with the next move or screen.
    Remark,
    /// Something that happened.
    News,
    /// Something earned.
    Reward,
    /// Something that went wrong. It stays longer.
    Warning,
}

impl Tone {
    /// A toast of this kind.
    pub fn toast(self, text: String) -> ToastEvent {
        ToastEvent { text, tone: self }
    }
}
