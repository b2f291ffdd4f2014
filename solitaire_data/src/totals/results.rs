//! Every recorded ending of every game.

use std::{
    collections::{HashMap, HashSet},
    iter,
};

use chrono::{DateTime, NaiveDate, Utc};
use solitaire_core::{
    DealNumber, GameMode, Played, Rules, Scoring,
    session::{Aids, Outcome},
};
use uuid::Uuid;

use crate::records::{
    body::{GameBody, ResetMark},
    stats_snapshot::StatsSnapshot,
};

/// What the fold needs of a `game` record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    pub record: Uuid,
    pub game: Uuid,
    pub deal: DealNumber,
    pub mode: Option<GameMode>,
    pub outcome: Outcome,
    pub played: Played,
    pub score: i32,
    pub played_out: bool,
    pub handovers: u32,
    pub xp: u32,
    pub ended: DateTime<Utc>,
    pub date: NaiveDate,
    pub streak: u64,
    pub repeat: bool,
    pub reset: Option<ResetMark>,
}

impl Finished {
    pub fn new(record: Uuid, body: &GameBody) -> Self {
        let &GameBody { game, deal, score, handovers, xp, ended, date, streak, reset, .. } = body;
        let &GameBody { draw, passes, scoring, hints, verdicts, rewinds, played_out, .. } = body;
        let played = Played {
            rules: Rules { draw, passes, scoring },
            won: body.outcome == Outcome::Won,
            seconds: body.seconds,
            took_moves_back: body.undos > 0 || body.rewound > 0,
            aided: Aids { hints, verdicts, rewinds, played_out }.any(),
        };
        let (mode, outcome) = (body.mode.known(), body.outcome);
        Self {
            record,
            game,
            deal,
            mode,
            outcome,
            played,
            score,
            played_out,
            handovers,
            xp,
            ended,
            date,
            streak,
            repeat: body.repeat,
            reset,
        }
    }

    /// Its place among all games.
    pub fn order(&self) -> (DateTime<Utc>, Uuid) {
        (self.ended, self.record)
    }

    /// What it adds to the Vegas balance. The coach's play makes no profit for the player.
    pub fn vegas_winnings(&self) -> i32 {
        match self.played.rules.scoring {
            Scoring::Vegas if self.played_out => self.score.min(0),
            Scoring::Vegas => self.score,
            Scoring::Standard | Scoring::None => 0,
        }
    }

    pub fn add_to(&self, stats: &mut StatsSnapshot) {
        if self.played.won {
            stats.count_win(self.score, self.played.seconds, self.played.rules.draw);
            if !self.repeat {
                stats.update_bests(self.score, self.played.seconds);
            }
            // A game that could not have ended a streak does not lengthen one.
            if !self.repeat && self.mode.is_none_or(GameMode::counts_losses) {
                stats.lengthen_streak();
            }
        } else {
            stats.record_abandoned();
        }
        stats.last_modified = stats.last_modified.max(self.ended);
    }
}

/// Results by game. Nearly every game has just one, so they are chained instead of boxed.
#[derive(Default)]
pub struct Results {
    /// Each with the place of the same game's previous result.
    all: Vec<(Finished, Option<usize>)>,
    latest: HashMap<Uuid, usize>,
    won_deals: HashSet<(DealNumber, Rules)>,
}

impl Results {
    pub fn add(&mut self, result: Finished) {
        if self.of(result.game).all(|known| known.record != result.record) {
            let previous = self.latest.insert(result.game, self.all.len());
            self.all.push((result, previous));
            self.won_deals.extend(result.played.won.then_some((result.deal, result.played.rules)));
        }
    }

    pub fn of(&self, game: Uuid) -> impl Iterator<Item = &Finished> {
        let places = iter::successors(self.latest.get(&game).copied(), |&at| self.all[at].1);
        places.map(|at| &self.all[at].0)
    }

    /// Each game once, in the order of arrival, which leaves little to sort.
    pub fn games(&self) -> impl Iterator<Item = Uuid> {
        self.all.iter().filter(|(_, previous)| previous.is_none()).map(|(result, _)| result.game)
    }

    /// The id of the record that arrived last.
    pub fn last_record(&self) -> Option<Uuid> {
        self.all.last().map(|(result, _)| result.record)
    }

    pub fn is_won(&self, game: Uuid) -> bool {
        self.of(game).any(|result| result.played.won)
    }

    /// Whether any game of this deal has been won under these rules, even before a reset.
    pub fn has_won_deal(&self, deal: DealNumber, rules: Rules) -> bool {
        self.won_deals.contains(&(deal, rules))
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }
}
