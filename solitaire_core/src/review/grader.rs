//! Follows a game move by move, and works out each chance and each grade.
//!
//! It only ever holds positions whose unseen cards have been dealt afresh, so their real places
//! cannot reach a figure. Nothing depends on a later move either.

use super::{
    better_move::better_move,
    budget::{self, SEEN_LIMITS},
    comparison::compare,
    graded_move::{BLUNDER, GREAT, Grade, GradedMove, Luck, SLIP},
    habit::{Habit, passed_over},
    harmless::{is_harmless, is_safe_move},
    trials::{self, Lead, is_all_seen, share},
};
use crate::{
    coach::{Coach, Hint, Outlook},
    rules::{Move, Position},
    solver,
};

/// How many other moves a suspect one is compared with.
const RIVALS: usize = 3;

/// A chance within this of 0 or 1 is first checked with a quarter of the games.
const SETTLED: f32 = 0.03;

/// The chance of a position that is known to be winnable, but too hard for the fair player.
const SLIM: f32 = 0.02;

/// The chance before a move counts as this many games toward the chance after it.
const MEMORY: f32 = 10.0;

/// A change of this much is no accident of the shuffles, and is taken in full.
const SUDDEN: f32 = 0.35;

/// After this many moves each position gets a quarter of the games.
const LONG_GAME: usize = 300;

/// The state of a review after some moves.
pub struct Grader<'a> {
    position: Position,
    /// The chance of `position`.
    pub chance: f32,
    /// The games behind it. They are from an earlier position if no move since can have changed it.
    games: Vec<bool>,
    hint: Option<Hint>,
    /// It is unknown until every card has been seen.
    outlook: Outlook,
    moves_made: usize,
    coach_by_sight: Coach,
    coach_with_solver: Coach,
    cancelled: &'a dyn Fn() -> bool,
}

/// A move that is not merely good.
struct Judgement {
    grade: Grade,
    chance: f32,
    /// For a mistake, the better move and the chance that it gains.
    better: Option<(Hint, f32)>,
}

impl<'a> Grader<'a> {
    /// The state at `start`.
    pub fn new(start: &Position, cancelled: &'a dyn Fn() -> bool) -> Self {
        let mut grader = Self {
            position: start.with_shuffle(0),
            chance: 0.5,
            games: Vec::new(),
            hint: None,
            outlook: Outlook::Unknown,
            moves_made: 0,
            coach_by_sight: Coach::without_peeking(),
            coach_with_solver: Coach::with_limits(SEEN_LIMITS),
            cancelled,
        };
        grader.advise();
        grader.games = grader.play(&grader.position, None);
        grader.chance = grader.within_outlook(share(&grader.games));
        grader
    }

    /// Grades `played`, and goes on to `next`, which it leads to.
    pub fn grade(&mut self, played: Move, next: &Position) -> GradedMove {
        let before = std::mem::replace(&mut self.position, next.with_shuffle(0));
        let (hint, outlook, earlier) = (self.hint, self.outlook, self.chance);
        let shows_card = next.unseen_count() < before.unseen_count();
        let (is_harmless, is_hint) =
            (is_harmless(&before, played), hint.is_some_and(|it| it.mv == played));
        let loses_win = self.advise() == Outlook::Unwinnable && outlook == Outlook::Winnable;
        self.moves_made += 1;

        let (mut own, mut best) = (None, hint);
        let judgement = if loses_win {
            let better = better_move(&before, played, self.cancelled).map(|it| it.better.hint);
            let better = better.or(hint).map(|better| (better, earlier));
            Some(Judgement { grade: Grade::Blunder, chance: 0.0, better })
        } else if is_harmless || next.is_won() {
            None
        } else if is_hint {
            (outlook == Outlook::Unknown).then(|| self.judge_hint(&before, played)).flatten()
        } else {
            let games = match outlook {
                Outlook::Unwinnable => self.games.clone(),
                _ => self.play(&before, Some(played)),
            };
            let judgement = hint.and_then(|hint| self.judge(&before, played, hint, &games));
            if share(&games) >= share(&self.games) && share(&games) > 0.0 {
                best = None;
            }
            own = Some(games).filter(|_| !shows_card);
            judgement
        };

        // A hint is the start of what the fair player would do anyway, but a game that hides no
        // card has no other occasion to take the chance again.
        let stays =
            !shows_card && judgement.is_none() && (is_harmless || is_hint && !is_all_seen(&before));
        let expected = judgement.as_ref().map_or(earlier, |it| it.chance);
        if !stays {
            self.games = own.unwrap_or_else(|| self.play(&self.position, None));
        }
        let is_known = stays || judgement.is_some() && !shows_card;
        self.chance =
            self.within_outlook(if is_known { expected } else { self.steadied(expected) });

        let chance = if shows_card { expected } else { self.chance };
        let better = judgement.as_ref().and_then(|it| it.better);
        GradedMove {
            played,
            reason: None,
            grade: judgement.map_or(Grade::Good, |it| it.grade),
            chance,
            best: better.map(|(better, _)| better).or(best),
            best_chance: (chance + better.map_or(0.0, |(_, gain)| gain)).min(1.0),
            habit: better.map(|(better, _)| Habit::of(&before, played, better.mv)),
            luck: self.luck(chance),
            is_wasted: false,
            is_choice: !is_safe_move(&before, played) && before.distinct_moves().len() > 1,
        }
    }

    /// A hint can be a mistake too. A few games show it if it is a grave one.
    fn judge_hint(&self, before: &Position, played: Move) -> Option<Judgement> {
        let few = self.games.get(..few(before)).filter(|games| share(games) > BLUNDER)?;
        let own = trials::play(before, Some(played), 0..few.len(), self.cancelled);
        let lead = Lead::of(few, &own);
        (lead.gain >= BLUNDER && lead.errors > 1.7)
            .then(|| self.clear_mistake(before, played, None))?
    }

    /// Judges a move that is not the hint, after which the position's games ended as `own`.
    fn judge(
        &self,
        before: &Position,
        played: Move,
        hint: Hint,
        own: &[bool],
    ) -> Option<Judgement> {
        let (lead, passed) = (Lead::of(&self.games, own), passed_over(before, played, hint));
        if lead.gain >= SLIP
            && lead.errors > 1.0
            && let Some(mistake) = self.clear_mistake(before, played, passed.or(Some(hint)))
        {
            return Some(mistake);
        }
        if -lead.gain >= GREAT && -lead.errors > 1.5 {
            let found = compare(before, played, &[hint.mv], -GREAT, self.cancelled)?;
            if found.lead.reversed().is_clearly(GREAT) {
                return Some(Judgement { grade: Grade::Great, chance: found.chance, better: None });
            }
        }
        // Joining a suit costs nothing, so passing it over needs no evidence from the games.
        let is_free = Habit::of(before, played, hint.mv) == Habit::DealingOverSuit;
        let better = passed.filter(|_| is_free || lead.gain >= 0.0)?;
        let gain = lead.gain.clamp(0.0, self.chance);
        Some(Judgement {
            grade: Grade::Slip,
            chance: self.chance - gain,
            better: Some((better, gain)),
        })
    }

    /// The mistake that `played` is, if `first` or another hint does clearly better in new games.
    fn clear_mistake(
        &self,
        before: &Position,
        played: Move,
        first: Option<Hint>,
    ) -> Option<Judgement> {
        let mut coach = match is_all_seen(before) {
            true => Coach::with_limits(SEEN_LIMITS),
            false => Coach::without_peeking(),
        };
        let others = coach.hints(before, self.cancelled).into_iter();
        let is_other = |hint: &Hint| hint.mv != played && first.is_none_or(|it| it.mv != hint.mv);
        let mut hints = Vec::from_iter(first.into_iter().chain(others.filter(is_other)));
        // A safe card only puts the choice off, and is no answer to what was wrong with it.
        if hints.len() > 1 && played != Move::Draw {
            hints.retain(|hint| !is_safe_move(before, hint.mv));
        }
        let rivals = Vec::from_iter(hints.iter().take(RIVALS).map(|hint| hint.mv));
        let found = compare(before, played, &rivals, SLIP, self.cancelled)?;
        let gain = Some(found.lead).filter(|lead| lead.is_clearly(SLIP))?.gain;
        let is_grave = gain >= BLUNDER || gain > 3.0 * found.chance;
        Some(Judgement {
            grade: if is_grave { Grade::Blunder } else { Grade::Slip },
            chance: found.chance,
            better: Some((hints.into_iter().find(|hint| hint.mv == found.rival)?, gain)),
        })
    }

    /// Takes the hint and the outlook of the position. Once every card is seen, a solver is fair.
    fn advise(&mut self) -> Outlook {
        let is_lost = self.outlook == Outlook::Unwinnable;
        let solves = is_all_seen(&self.position) && !is_lost;
        let coach = if solves { &mut self.coach_with_solver } else { &mut self.coach_by_sight };
        let advice = coach.advise(&self.position, self.cancelled);
        self.hint = advice.hint;
        self.outlook = if is_lost { Outlook::Unwinnable } else { advice.outlook };
        self.outlook
    }

    /// The games for a chance, from `position` and after `first`.
    fn play(&self, position: &Position, first: Option<Move>) -> Vec<bool> {
        let (all, few) = (budget::games(position), few(position));
        if self.outlook == Outlook::Unwinnable && first.is_none() {
            return vec![false; all];
        }
        let mut games = trials::play(position, first, 0..few, self.cancelled);
        if games.iter().all(|&won| (f32::from(won) - self.chance).abs() <= SETTLED) {
            return vec![self.chance > 0.5; all];
        }
        if self.moves_made <= LONG_GAME {
            games.extend(trials::play(position, first, few..all, self.cancelled));
        }
        games
    }

    /// The share of the games that were won, drawn toward `expected`, as few games are unsteady.
    fn steadied(&self, expected: f32) -> f32 {
        let (found, games) = (share(&self.games), self.games.len() as f32);
        let steadied = (found * games + expected * MEMORY) / (games + MEMORY);
        let is_unanimous = self.games.iter().all(|&won| won == self.games[0]);
        let is_over = || found == 0.0 && solver::is_dead_end(&self.position);
        let is_certain = is_unanimous && ((steadied - found).abs() < SLIM || is_over());
        if is_certain || (found - expected).abs() >= SUDDEN.max(1.5 / games.sqrt()) {
            found
        } else {
            steadied
        }
    }

    fn within_outlook(&self, chance: f32) -> f32 {
        match self.outlook {
            _ if self.position.is_won() => 1.0,
            Outlook::Winnable => chance.max(SLIM),
            Outlook::Unwinnable => 0.0,
            Outlook::Unknown => chance,
        }
    }

    /// The luck that took the chance from `expected`. Fewer games need a larger change.
    fn luck(&self, expected: f32) -> Option<Luck> {
        let least = (1.1 / (self.games.len() as f32).sqrt()).max(0.15);
        let luck = if self.chance > expected { Luck::Good } else { Luck::Bad };
        ((self.chance - expected).abs() >= least).then_some(luck)
    }
}

/// How many games a first look at `position` takes.
fn few(position: &Position) -> usize {
    (budget::games(position) / 4).max(4)
}
