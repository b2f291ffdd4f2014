//! One attempt at a deal, with all that its record will say.

use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Lineage;
use crate::{
    cards::DealNumber,
    modes::{GameMode, TimeAttackRun},
    rules::{GameState, Position, Rules, Variant, time_bonus},
    share::SharedGame,
};

/// A game of this many moves is well under way.
const MANY_MOVES: usize = 10;
/// So is one that has been played for this long.
const LONG_PLAY: Duration = Duration::from_secs(60);

/// One attempt at a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Random at each deal or restart; kept when the game is brought back or handed over.
    pub id: Uuid,
    /// The deal that `state` started from. It means nothing in a game with a [`Game::given_start`].
    pub deal: DealNumber,
    /// The way that it is played.
    pub mode: GameMode,
    /// The position, with its undo and redo history.
    pub state: GameState,
    /// Time spent playing. It runs even when the game is not `timed`.
    pub elapsed: Duration,
    /// Whether the player has made a move, even if it was undone.
    pub touched: bool,
    /// Whether time counts in the score. This is fixed at the first move.
    pub timed: bool,
    /// How many times the player undid a move.
    pub undos: u32,
    /// How many moves were taken back by rewinds, which are not undos.
    pub rewound: u32,
    /// The help that the player took.
    pub aids: Aids,
    /// How many times it has moved to another device.
    pub handovers: u32,
    /// Which other copies of it this one went on from.
    pub lineage: Lineage,
}

/// The coach's part in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// Hints shown.
    pub hints: u32,
    /// Answers to "can this still be won?", and reviews of the deal.
    pub verdicts: u32,
    /// Rewinds to the last winnable position.
    pub rewinds: u32,
    /// Whether the coach played the game out, which makes it no win.
    pub played_out: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The player finished it.
    Won,
    /// It was given up.
    Lost,
    /// It ended unwon and counts in no total: it was zen, or time attack's time ran out.
    Left,
}

/// A game that belongs in the history, with its [`Game::outcome`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndedGame {
    /// The game as it ended.
    pub game: Game,
    /// When it ended, with the player's offset from UTC.
    pub at: DateTime<FixedOffset>,
}

impl Aids {
    /// Whether the coach helped at all.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl Game {
    /// A fresh classic game.
    pub fn new(id: Uuid, deal: DealNumber, rules: Rules) -> Self {
        Self::in_mode(id, deal, rules, GameMode::default())
    }

    /// A fresh game in `mode`, under the rules that the mode makes of the player's `chosen` ones.
    pub fn in_mode(id: Uuid, deal: DealNumber, chosen: Rules, mode: GameMode) -> Self {
        Self {
            id,
            deal,
            mode,
            state: GameState::new(chosen.in_mode(mode).deal(deal)),
            elapsed: Duration::ZERO,
            touched: false,
            timed: mode.has_clock(),
            undos: 0,
            rewound: 0,
            aids: Aids::default(),
            handovers: 0,
            lineage: Lineage::default(),
        }
    }

    /// Practice from where `replay` stood after that many of its `moves`, which can be undone.
    pub fn practice(id: Uuid, replay: &SharedGame, moves: usize) -> Self {
        let rules = replay.game.board().rules();
        Self {
            state: replay.game.up_to(moves),
            ..Self::in_mode(id, replay.deal, rules, GameMode::Practice)
        }
    }

    /// Practice from `start`, which is no numbered deal.
    pub fn practice_from(id: Uuid, start: Position) -> Self {
        let dealt = Self::in_mode(id, DealNumber::MAX, start.rules(), GameMode::Practice);
        Self { state: GameState::new(start), ..dealt }
    }

    /// The position that it started from, if that is not its `deal`. A save must then hold it.
    pub fn given_start(&self) -> Option<Position> {
        self.number().is_none().then(|| self.state.position(0))
    }

    /// Its deal, unless it has a [`Game::given_start`].
    pub fn number(&self) -> Option<DealNumber> {
        (self.mode != GameMode::Practice || self.state.is_of_deal(self.deal)).then_some(self.deal)
    }

    /// The rules that it was dealt under.
    pub fn rules(&self) -> Rules {
        self.state.board().rules()
    }

    /// Its variant.
    pub fn variant(&self) -> Variant {
        self.rules().variant()
    }

    /// Whole seconds played.
    pub fn seconds(&self) -> u64 {
        self.elapsed.as_secs()
    }

    /// The run that it belongs to, if it is a game of time attack.
    pub fn run(&self) -> Option<TimeAttackRun> {
        if let GameMode::TimeAttack(run) = self.mode { Some(run) } else { None }
    }

    /// The time left in that run.
    pub fn time_left(&self) -> Option<Duration> {
        self.run().map(|run| run.time_left(self.elapsed))
    }

    /// Whether it is of a time attack whose time has run out.
    pub fn time_is_up(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    /// Whether its score is charged for time, and gets a bonus for a quick win.
    fn scores_time(&self) -> bool {
        self.timed && !self.aids.played_out
    }

    /// Whether it keeps a score.
    pub fn has_score(&self) -> bool {
        self.rules().has_score(self.mode)
    }

    /// The score as shown and recorded, or 0 if it keeps none.
    pub fn score(&self) -> i32 {
        let seconds = self.scores_time().then(|| self.seconds());
        if self.has_score() { self.state.board().score(seconds) } else { 0 }
    }

    /// The part of its score that is a bonus for winning quickly, if it has one.
    pub fn time_bonus(&self) -> Option<i32> {
        (self.rules().scores_time() && self.scores_time() && self.is_over())
            .then(|| time_bonus(self.seconds()))
    }

    /// Whether any move was taken back, by an undo or by a rewind.
    pub fn took_moves_back(&self) -> bool {
        self.undos > 0 || self.rewound > 0
    }

    /// Whether its position is won, whoever played it there.
    pub fn is_over(&self) -> bool {
        self.state.board().is_won()
    }

    /// Whether it is over, and the player finished it.
    pub fn is_won(&self) -> bool {
        self.is_over() && !self.aids.played_out
    }

    /// Whether it can still be played: it is not over, and its time is not up.
    pub fn is_playable(&self) -> bool {
        !self.is_over() && !self.time_is_up()
    }

    /// Whether it is practice that the coach plays out. That is only watched, and never waits.
    pub fn is_demonstration(&self) -> bool {
        self.mode == GameMode::Practice && self.aids.played_out
    }

    /// Whether it counts as a game played, which it does from its first move.
    pub fn has_begun(&self) -> bool {
        self.touched || !self.state.moves().is_empty()
    }

    /// Whether it has begun and can go on. A run of time attack is under way between its deals too.
    pub fn is_under_way(&self) -> bool {
        let run_has_begun = self.time_left().is_some_and(|left| left < TimeAttackRun::LENGTH);
        (self.has_begun() || run_has_begun) && self.is_playable()
    }

    /// Whether so much has gone into it that one stray click must not give it up.
    pub fn is_well_under_way(&self) -> bool {
        let moves = self.state.moves().len() + self.state.undone().len();
        self.has_begun() && self.is_playable() && (moves >= MANY_MOVES || self.elapsed >= LONG_PLAY)
    }

    /// Whether it belongs in the history, when it ends or as an offer to other devices.
    pub fn is_worth_recording(&self) -> bool {
        self.has_begun() && self.mode.is_recorded()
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

    /// Notes help that was given with another game of its deal.
    pub(super) fn mark_as_aided(&mut self) {
        if !self.aids.any() {
            self.aids.verdicts = 1;
        }
    }

    pub(super) fn is_of(&self, variant: Variant, deal: DealNumber) -> bool {
        (self.variant(), self.deal) == (variant, deal)
    }

    pub(super) fn is_in_the_run_of(&self, other: &Self) -> bool {
        self.run().zip(other.run()).is_some_and(|(ours, theirs)| ours.id == theirs.id)
    }
}
