//! What happens when a game ends: its record, its XP and its achievements.

use chrono::{DateTime, FixedOffset, SubsecRound, TimeDelta, Timelike, Utc};
use solitaire_core::{Achievement, Condition, Rules, Win, Xp, write_moves};
use uuid::Uuid;

use super::Worker;
use crate::{
    Aids, Earned, Game, PersonalBest, SavedTable, StatsSnapshot, Update,
    body::{Body, GameBody, Mode},
    ledger::Finished,
};

impl Worker {
    pub(super) fn lay_table(&mut self, table: SavedTable) {
        let game = &table.current;
        if game.is_over() {
            self.end_game(game);
        }
        // Practice only borrows the table from the game that waits.
        let own = table.displaced.as_ref().filter(|_| !game.mode.is_recorded()).unwrap_or(game);
        self.ledger.put_on_table((!own.is_over()).then_some(own.id));
        // Bringing a game back takes its loss out of the totals, and leaving it puts it back.
        let is_another = self.table.as_ref().is_none_or(|before| before.current.id != game.id);
        self.due.snapshots |= is_another;
        self.due.table = true;
        self.table = Some(table);
    }

    pub(super) fn end_game(&mut self, game: &Game) {
        if let Some(table) = self.table.as_mut().filter(|table| table.current.id == game.id) {
            // Whatever the game saves next, a game that is over must not be resumed.
            table.current = game.clone();
            self.due.table |= game.is_over();
        }
        // An earlier loss of this game must not weigh on the streak that it reaches now.
        let on_table = self.ledger.put_on_table(Some(game.id));
        if game.is_worth_recording() && !self.is_recorded(game) {
            self.record_game(game);
        }
        self.ledger.put_on_table(on_table.filter(|&id| id != game.id));
        self.due.snapshots = true;
        self.unlock_totals();
    }

    /// Unlocks the achievements whose totals have been reached.
    pub(super) fn unlock_totals(&mut self) {
        for achievement in Achievement::ALL {
            let state = self.ledger.achievement(achievement);
            if state.progress == state.target {
                self.unlock(achievement);
            }
        }
    }

    fn is_recorded(&self, game: &Game) -> bool {
        let is_same_loss = |loss: &Finished| {
            let ending = (game.handovers, game.seconds(), game.score());
            // A game that came back after a reset is given up anew.
            let same_era = game.is_over() || loss.reset == self.ledger.reset();
            !game.is_won()
                && same_era
                && (loss.handovers, loss.played.seconds, loss.score) == ending
        };
        self.ledger.results.of(game.id).any(|result| result.played.won || is_same_loss(result))
    }

    fn record_game(&mut self, game: &Game) {
        let now = (self.clock)();
        if !game.is_won() {
            let body = self.game_body(game, now, Xp::default());
            return self.record(Body::Game(body));
        }
        let tally = self.ledger.tally();
        let (stats, progress) = (tally.stats().clone(), tally.progress(now.date_naive()));
        // These cannot be folded later, so they are written ahead of the game.
        self.unlock_feats(game, now);
        let xp = Xp::for_win(game.rules().draw, game.seconds(), game.undos);
        let body = self.game_body(game, now, xp);
        self.record(Body::Game(body));

        let tally = self.ledger.tally();
        let after = tally.progress(now.date_naive());
        let goals = after.goals.iter().zip(progress.goals);
        let goals = goals.filter(|(now, before)| now.is_met() && !before.is_met());
        self.outbox.hold(Update::Earned(Earned {
            game: game.id,
            xp,
            goals: goals.map(|(now, _)| now.goal).collect(),
            level_up: Some(after.level.number).filter(|&level| level > progress.level.number),
            bests: personal_bests(&stats, tally.stats()),
        }));
    }

    fn game_body(&mut self, game: &Game, now: DateTime<FixedOffset>, xp: Xp) -> GameBody {
        let Rules { draw, passes, scoring } = game.rules();
        let Aids { hints, verdicts, rewinds, shown } = game.aids;
        let reset = self.ledger.reset();
        let tally = self.ledger.tally();
        let streak = match game.is_won() && game.mode.counts_losses() {
            true => tally.stats().win_streak_current.saturating_add(1),
            false => 0,
        };
        GameBody {
            game: game.id,
            deal: game.deal,
            draw,
            passes,
            scoring,
            mode: Mode::Known(game.mode),
            moves: write_moves(game.state.moves()),
            outcome: game.outcome(),
            score: game.score(),
            seconds: game.seconds(),
            timed: game.timed,
            undos: game.undos,
            hints,
            verdicts,
            rewinds,
            shown,
            handovers: game.handovers,
            xp: xp.total(),
            ended: end_time(now.to_utc(), tally.last),
            date: now.date_naive(),
            streak,
            reset,
        }
    }

    fn unlock_feats(&mut self, game: &Game, now: DateTime<FixedOffset>) {
        let win = Win {
            game: &game.state,
            mode: game.mode,
            seconds: game.seconds(),
            undos: game.undos,
            aided: game.aids.any(),
            hour: now.hour(),
            losses_before: self.ledger.tally().losses_in_a_row,
        };
        for achievement in Achievement::ALL {
            if matches!(achievement.condition(), Condition::Win(passes) if passes(&win)) {
                self.unlock(achievement);
            }
        }
    }

    fn unlock(&mut self, achievement: Achievement) {
        if !self.ledger.unlocks.contains_key(&achievement) {
            let now = (self.clock)();
            self.record(Body::Unlock { achievement, at: now.to_utc(), date: now.date_naive() });
            self.outbox.hold(Update::Unlocked(achievement));
        }
    }
}

/// Now, or just after the last game if that is under a minute ahead: a clock that stands still or
/// steps back a little must not shuffle a streak.
fn end_time(now: DateTime<Utc>, last: Option<(DateTime<Utc>, Uuid)>) -> DateTime<Utc> {
    let now = now.trunc_subsecs(3);
    match last {
        Some((last, _)) if last >= now && last - now < TimeDelta::minutes(1) => {
            last + TimeDelta::milliseconds(1)
        }
        _ => now,
    }
}

fn personal_bests(before: &StatsSnapshot, after: &StatsSnapshot) -> Vec<PersonalBest> {
    let (time, score) = (after.fastest_win_seconds, after.best_single_score);
    let bests = [
        (time < before.fastest_win_seconds, PersonalBest::Time(time)),
        (score > before.best_single_score, PersonalBest::Score(score)),
        (
            after.win_streak_best > before.win_streak_best,
            PersonalBest::Streak(after.win_streak_best),
        ),
    ];
    let broken = bests.into_iter().filter(|&(is_better, _)| is_better && before.games_won > 0);
    broken.map(|(_, best)| best).collect()
}
