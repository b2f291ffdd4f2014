//! What happens when a game ends: its record, its XP and its achievements.

use chrono::{DateTime, FixedOffset, SubsecRound, TimeDelta, Timelike, Utc};
use solitaire_core::{
    Achievement, Condition, Position, Rules, Win, Xp,
    session::{Aids, EndedGame, Game, Session},
};
use uuid::Uuid;

use super::Worker;
use crate::{
    records::{
        body::{Body, GameBody, Mode},
        stats_snapshot::StatsSnapshot,
    },
    store::update::{Earned, PersonalBest, Update},
    totals::results::Finished,
};

impl Worker {
    pub(super) fn follow_session(&mut self, session: &Session) {
        self.set_in_play(session.in_play().cloned().collect());
        self.announce_takeovers();
    }

    /// Bringing a game back takes its loss out of the totals, and leaving it puts it back.
    pub(super) fn set_in_play(&mut self, games: Vec<Game>) {
        self.due.snapshots |=
            self.ledger.set_games_in_play(&games.iter().map(|game| game.id).collect());
        self.in_play = games;
    }

    pub(super) fn end_game(&mut self, EndedGame { game, at }: &EndedGame) {
        // An earlier loss of this game must not weigh on the streak that it reaches now.
        self.ledger.set_in_play(game.id, true);
        // Releases from 0.2.0 on take every `game` record for Klondike.
        if let Some(rules) = game.rules().klondike().filter(|_| !self.is_recorded(game)) {
            self.record_game(game, rules, *at);
        }
        self.ledger.set_in_play(game.id, false);
        self.in_play.retain(|other| other.id != game.id);
        self.games_queued += 1;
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

    fn record_game(&mut self, game: &Game, rules: Rules, now: DateTime<FixedOffset>) {
        if !game.is_won() {
            let body = self.game_body(game, rules, now);
            return self.record(Body::Game(body));
        }
        let tally = self.ledger.tally();
        let (stats, progress) = (tally.stats().clone(), tally.progress(now.date_naive()));
        // These cannot be folded later, so they are written ahead of the game.
        self.unlock_feats(game, now);
        let repeat = self.ledger.results.has_won_deal(game.deal, rules);
        let xp = match repeat {
            true => Xp::default(),
            false => Xp::for_win(rules.draw, game.seconds(), game.took_moves_back()),
        };
        let streak = match game.mode.counts_losses() && !repeat {
            true => stats.win_streak_current.saturating_add(1),
            false => 0,
        };
        let body = GameBody { xp: xp.total(), streak, repeat, ..self.game_body(game, rules, now) };
        self.record(Body::Game(body));

        let tally = self.ledger.tally();
        let after = tally.progress(now.date_naive());
        let goals = after.goals.iter().zip(progress.goals);
        let goals = goals.filter(|(now, before)| now.is_met() && !before.is_met());
        self.outbox.hold(Update::Earned(Earned {
            game: game.id,
            repeat,
            xp,
            goals: goals.map(|(now, _)| now.goal).collect(),
            level_up: Some(after.level.number).filter(|&level| level > progress.level.number),
            bests: personal_bests(&stats, tally.stats()),
        }));
    }

    /// The record of `game`, with nothing earned.
    fn game_body(&mut self, game: &Game, rules: Rules, now: DateTime<FixedOffset>) -> GameBody {
        let Rules { draw, passes, scoring } = rules;
        let Aids { hints, verdicts, rewinds, played_out } = game.aids;
        let reset = self.ledger.reset();
        let tally = self.ledger.tally();
        GameBody {
            game: game.id,
            deal: game.deal,
            draw,
            passes,
            scoring,
            mode: Mode::Known(game.mode),
            moves: game.state.board().write_moves(game.state.moves()),
            outcome: game.outcome(),
            score: game.score(),
            seconds: game.seconds(),
            timed: game.timed,
            undos: game.undos,
            rewound: game.rewound,
            hints,
            verdicts,
            rewinds,
            played_out,
            handovers: game.handovers,
            xp: 0,
            ended: end_time(now.to_utc(), tally.last),
            date: now.date_naive(),
            streak: 0,
            repeat: false,
            reset,
        }
    }

    fn unlock_feats(&mut self, game: &Game, now: DateTime<FixedOffset>) {
        let win =
            Win { game, hour: now.hour(), losses_before: self.ledger.tally().losses_in_a_row };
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
    let broken =
        bests.into_iter().filter(|&(is_better, _)| is_better && before.fastest_win().is_some());
    broken.map(|(_, best)| best).collect()
}
