//! The player's own mistakes: which are due, and their positions.

use std::{collections::HashSet, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::NaiveDate;
use solitaire_core::{DealNumber, PuzzleSource, Variant, coach, puzzles::Puzzle};
use solitaire_data::{History, OwnMistake, ReviewTotals, ThreadJob, Threads};

use super::exercise::{Exercise, Origin};
use crate::{
    contract::{ClockResource, GameStateResource, ReviewTotalsResource, StatsResource, Waker},
    kit::background::BackgroundWork,
};

/// What the player has played.
#[derive(SystemParam)]
pub struct Played<'w> {
    pub stats: Res<'w, StatsResource>,
    pub clock: Res<'w, ClockResource>,
    reviewed: Res<'w, ReviewTotalsResource>,
    pub table: Res<'w, GameStateResource>,
}

impl Played<'_> {
    /// The reviews of the latest games of every variant, once they have begun.
    pub fn reviews(&self) -> Option<&ReviewTotals> {
        self.reviewed.0.as_deref().filter(|totals| totals.filter.is_none())
    }

    /// Whether a game of this deal is going on, here or on another device.
    pub fn is_in_play(&self, variant: Variant, deal: DealNumber) -> bool {
        let session = self.table.session();
        let here = session.in_play().chain([session.table()]).filter(|game| game.is_playable());
        let elsewhere = self.stats.offers.iter().map(|offer| &offer.game);
        here.chain(elsewhere).any(|game| (game.variant(), game.deal) == (variant, deal))
    }

    /// Each mistake that is yet to be put right, with the day from which it is due, the latest first.
    pub fn mistakes(&self) -> impl Iterator<Item = (NaiveDate, &OwnMistake)> {
        let all = self.reviews().into_iter().flat_map(|totals| totals.mistakes.iter().rev());
        all.filter(|it| !self.is_in_play(it.game.variant, it.game.deal))
            .filter_map(|it| Some((self.stats.puzzles.due(it.id(), it.game.date)?, it)))
    }

    /// Those that are due. Those that have been tried come first, so that new ones never crowd them out.
    pub fn due_mistakes(&self) -> Vec<&OwnMistake> {
        let today = self.clock.today();
        let tried: HashSet<_> = self.stats.puzzles.open_mistakes().collect();
        let mut due = Vec::from_iter(self.mistakes().filter(|it| it.0 <= today).map(|it| it.1));
        due.sort_by_cached_key(|mistake| !tried.contains(&mistake.id()));
        due
    }
}

/// Reads the games of mistakes from the history.
#[derive(Resource)]
pub struct MistakeLoader {
    history: History,
    work: Option<BackgroundWork<Option<Exercise>>>,
}

impl MistakeLoader {
    pub fn new(history: History) -> Self {
        Self { history, work: None }
    }

    pub fn start(&mut self, mistakes: Vec<OwnMistake>, threads: &Threads, waker: &Waker) {
        let history = self.history.clone();
        let work = move |report: &dyn Fn(Option<Exercise>), _: &dyn Fn() -> bool| {
            mistakes.iter().for_each(|mistake| report(load(mistake, &history)));
        };
        self.work = Some(BackgroundWork::start(ThreadJob::Puzzles, threads, waker.clone(), work));
    }

    /// The next one, once it has been read. That is `None` if its game cannot be replayed.
    pub fn next(&mut self) -> Option<Option<Exercise>> {
        self.work.as_mut()?.next_within(Duration::ZERO)
    }
}

fn load(own: &OwnMistake, history: &History) -> Option<Exercise> {
    let replay = history.replay(own.game.record)?;
    let puzzle = Puzzle::from_mistake(replay.deal, &replay.game, &own.mistake)?;
    let reason = coach::explain(puzzle.game.board(), &puzzle.solution).map(|hint| hint.reason);
    let (source, origin) =
        (PuzzleSource::Mistake(own.id()), Origin::Mistake(own.game.date, reason));
    Some(Exercise { puzzle, source, origin })
}
