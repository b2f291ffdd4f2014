//! The records that a finished game leads to: its own, with its XP, and those of achievements.

use chrono::{DateTime, SubsecRound, TimeDelta, Timelike, Utc};
use solitaire_core::{
    Achievement, Condition, DealNumber, FinishedGame, OptionKey, PuzzleOutcome, PuzzleResult,
    PuzzleSource, Variant, Win, Xp,
    session::{EndedGame, Game},
};

use super::open_history::OpenHistory;
use crate::{
    records::{
        body::Body,
        game_record::{GameRecord, ended_game},
        stats_snapshot::StatsSnapshot,
    },
    store::{
        clock::Clock,
        latest_games::LatestGames,
        outbox::Outbox,
        update::{Earned, PersonalBest, Update},
    },
    totals::{eras::Moment, filter::Filter},
};

/// Records finished games, puzzles, achievements and resets.
pub struct Recorder {
    latest: LatestGames,
    /// How many of the unrecorded games in `latest` have their records queued for the file.
    games_queued: usize,
    clock: Clock,
}

impl Recorder {
    pub fn new(latest: LatestGames, clock: Clock) -> Self {
        Self { latest, games_queued: 0, clock }
    }

    /// Records a game, unless the history already has this ending of it.
    pub fn end_game(&mut self, ended: &EndedGame, history: &mut OpenHistory, outbox: &mut Outbox) {
        let game = &ended.game;
        history.keep_rules(game.variant());
        // An earlier loss of this game must not break the streak that it reaches now.
        history.fold.set_in_play(game.id, true);
        if !is_recorded(game, history) {
            let Moment { era, at } = self.next_moment(ended.at.to_utc(), history);
            let (date, reset) = (ended.at.date_naive(), history.fold.resets().latest());
            let record = GameRecord { era, ..GameRecord::new(game, at, date, reset) };
            if game.is_won() {
                // The fold cannot work these out later, so they are written ahead of the game.
                self.unlock_for_win(ended, history, outbox);
                outbox.hold(Update::Earned(record_win(game, record, history)));
            } else {
                let handovers = history.fold.handovers.count_for(&record);
                history.record_game(game, GameRecord { handovers, ..record });
            }
        }
        history.fold.set_in_play(game.id, false);
        history.snapshots_are_due = true;
        self.games_queued += 1;
        self.unlock_for_totals(history, outbox);
    }

    /// Records what came of a puzzle, after all that are known, whatever any clock has said.
    pub fn end_puzzle(
        &self,
        source: PuzzleSource,
        outcome: PuzzleOutcome,
        history: &mut OpenHistory,
    ) {
        let (now, last) = ((self.clock)(), history.fold.puzzles.last_time());
        let after_last = last.and_then(|last| last.checked_add_signed(TimeDelta::seconds(1)));
        let at = now.to_utc().trunc_subsecs(0).max(after_last.unwrap_or_default());
        history.record(Body::Puzzle(PuzzleResult { source, outcome, at, date: now.date_naive() }));
    }

    /// Lets the games recorded so far leave `game_state.json`. Their records must be on disk.
    pub fn confirm_saved(&mut self) {
        if self.games_queued > 0 {
            self.latest.mark_recorded(std::mem::take(&mut self.games_queued));
        }
    }

    /// Records help with a deal for the other devices, unless the history shows it already.
    pub fn note_help(&self, (variant, deal): (Variant, DealNumber), history: &mut OpenHistory) {
        history.keep_rules(variant);
        if !history.fold.helped_deals.contains(&(variant, deal)) {
            history.record(Body::Help { variant, deal });
        }
    }

    pub fn reset_statistics(&self, history: &mut OpenHistory) {
        let Moment { era, at } = self.next_moment((self.clock)().to_utc(), history);
        history.record(Body::Reset { counter: history.fold.resets().next_counter(at), at, era });
    }

    /// Unlocks the achievements whose totals have been reached.
    pub fn unlock_for_totals(&self, history: &mut OpenHistory, outbox: &mut Outbox) {
        for &achievement in Achievement::ALL {
            let state = history.fold.achievement(achievement);
            if state.progress == state.target {
                self.unlock(achievement, history, outbox);
            }
        }
    }

    /// The moment to record for what has happened `at` that time. It comes after all that is known,
    /// whatever any clock has said, unless it is a game that has waited to be recorded.
    fn next_moment(&self, at: DateTime<Utc>, history: &mut OpenHistory) -> Moment {
        let at = at.trunc_subsecs(3);
        let Some(last) = history.fold.last_moment() else { return Moment { era: 0, at } };
        if last.at < at {
            return Moment { at, ..last };
        }
        // A clock that stands still, or is a little behind another, needs no era of its own.
        if last.at - at < TimeDelta::minutes(1) {
            return Moment { at: last.at + TimeDelta::milliseconds(1), ..last };
        }
        let now = at.max((self.clock)().to_utc().trunc_subsecs(3));
        let Some(correction) = history.fold.clock_correction(last.era, now) else {
            return Moment { at, ..last };
        };
        history.record(Body::ClockCorrection(correction));
        Moment { era: correction.era, at: now }
    }

    /// Unlocks the achievements that are earned within one game.
    fn unlock_for_win(&self, ended: &EndedGame, history: &mut OpenHistory, outbox: &mut Outbox) {
        let variant = ended.game.variant();
        let losses_before = history.fold.totals().losses_in_a_row[variant];
        let win = Win { game: &ended.game, hour: ended.at.hour(), losses_before };
        for &achievement in Achievement::ALL.iter().filter(|it| it.variant() == variant) {
            if matches!(achievement.condition(), Condition::Win(passes) if passes(&win)) {
                self.unlock(achievement, history, outbox);
            }
        }
    }

    fn unlock(&self, achievement: Achievement, history: &mut OpenHistory, outbox: &mut Outbox) {
        if !history.fold.unlocks.contains_key(&achievement) {
            let now = (self.clock)();
            history.record(Body::Unlock { achievement, at: now.to_utc(), date: now.date_naive() });
            outbox.hold(Update::Unlocked(achievement));
        }
    }
}

fn is_recorded(game: &Game, OpenHistory { fold, file, .. }: &OpenHistory) -> bool {
    // Other devices tell by its lineage that a game which was brought back has ended again.
    let has_same_lineage = |loss: &GameRecord| {
        let recorded = file.find(loss.record).ok().flatten().as_ref().and_then(ended_game);
        recorded.is_none_or(|recorded| recorded.lineage == game.lineage)
    };
    let is_same_loss = |loss: &GameRecord| {
        let is_same_ending = (loss.seconds, loss.score) == (game.seconds(), game.score());
        // Giving up a game that was brought back after a reset is a new loss.
        let no_reset_since = game.is_over() || !fold.is_removed_by_reset(loss);
        !game.is_won() && no_reset_since && is_same_ending && has_same_lineage(loss)
    };
    fold.results.of(game.id).any(|result| result.is_won() || is_same_loss(result))
}

/// Adds the XP and the streak to the record of a win, records it, and returns what it earned.
fn record_win(game: &Game, mut record: GameRecord<String>, history: &mut OpenHistory) -> Earned {
    let date = record.date;
    let totals = history.fold.totals();
    // A time or a score with one suit says nothing of one with four.
    let comparable = Filter::all_of(record.variant)
        .with(OptionKey::Suits, game.rules().choice(OptionKey::Suits));
    let (stats_before, before) = (totals.figures[comparable].stats.clone(), totals.progress(date));
    let streak_before = totals.figures[Filter::all_of(record.variant)].stats.win_streak_current;

    let repeat = history.fold.results.has_won_deal(game.deal, record.rules());
    let trivial = record.trivial;
    let xp = match repeat || trivial {
        true => Xp::default(),
        false => Xp::for_win(game.rules(), game.mode, game.seconds(), game.took_moves_back()),
    };
    record.repeat = repeat;
    record.xp = xp.total();
    if game.mode.counts_losses() && !repeat {
        record.streak = streak_before.saturating_add(1);
    }
    history.record_game(game, record);

    let totals = history.fold.totals();
    let after = totals.progress(date);
    let goals = after.goals.iter().zip(before.goals);
    let newly_met = goals.filter(|(after, before)| after.is_met() && !before.is_met());
    Earned {
        game: game.id,
        repeat,
        trivial,
        xp,
        goals: newly_met.map(|(after, _)| after.goal).collect(),
        level_up: Some(after.level.number).filter(|&level| level > before.level.number),
        bests: personal_bests(&stats_before, &totals.figures[comparable].stats),
    }
}

fn personal_bests(before: &StatsSnapshot, after: &StatsSnapshot) -> Vec<PersonalBest> {
    let mut bests = Vec::new();
    // A first win has no record to break.
    if before.fastest_win().is_none() {
        return bests;
    }
    if after.fastest_win_seconds < before.fastest_win_seconds {
        bests.push(PersonalBest::Time(after.fastest_win_seconds));
    }
    if after.best_single_score > before.best_single_score {
        bests.push(PersonalBest::Score(after.best_single_score));
    }
    if after.win_streak_best > before.win_streak_best {
        bests.push(PersonalBest::Streak(after.win_streak_best));
    }
    bests
}
