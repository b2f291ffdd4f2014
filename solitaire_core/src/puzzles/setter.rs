//! Sets a goal in a position, if one makes a good puzzle there.

use rand::{Rng, seq::SliceRandom};

use super::{
    goal::{Goal, Target},
    keep_win::winning_moves,
    kind::GoalKind,
    natural::{candidates, misleads},
    shortfall::Problem,
    sight::Sight,
};
use crate::{
    rules::{Move, Position},
    solver::{Limits, budget::Budget},
};

/// The nodes for one kind of goal in a deal, and for checking and rating one goal.
const KIND_NODES: u64 = 30_000;
const PROOF_NODES: u64 = 30_000;
/// Two moves make a puzzle only below this rating, and only in a game that builds.
const BEGINNER: u16 = 850;

/// A goal that has been checked.
pub struct RatedGoal {
    pub goal: Goal,
    pub solution: Vec<Move>,
    pub rating: u16,
}

/// Sets goals of one kind, until its nodes are spent.
pub struct Setter<'a> {
    kind: GoalKind,
    /// The rating that is wanted.
    aim: u16,
    nodes: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Setter<'a> {
    pub fn new(kind: GoalKind, aim: u16, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { kind, aim, nodes: 0, cancelled }
    }

    /// A goal for `start`.
    pub fn set(&mut self, start: &Position, rng: &mut impl Rng) -> Option<RatedGoal> {
        if self.nodes >= KIND_NODES || Sight::of(start).moves(start).len() < 2 {
            return None;
        }
        let (kind, cancelled) = (self.kind, self.cancelled);
        let counted =
            |least: u8| (least..=12).filter_map(move |it| Target::new(kind, None, Some(it)));
        match kind {
            GoalKind::KeepWin => {
                let (good, rating) =
                    self.spend(PROOF_NODES, |it| winning_moves(start, it, cancelled))?;
                Some(RatedGoal {
                    solution: vec![*good.first()?],
                    goal: Goal::KeepWin(good),
                    rating,
                })
            }
            GoalKind::TurnUp => self.most_of(start, counted(1)),
            GoalKind::BuildRun | GoalKind::ClearCards | GoalKind::Streak => {
                self.most_of(start, counted(4))
            }
            _ => {
                let columns = start.description().column_piles();
                let face_up = columns.flat_map(|it| start.face_up(it));
                let mut targets: Vec<_> =
                    face_up.filter_map(|&card| Target::new(kind, Some(card), None)).collect();
                // A kind that names no card has just one target.
                targets.dedup();
                targets.shuffle(rng);
                targets.into_iter().find_map(|target| {
                    let line = self.line(start, target)?;
                    self.checked(start, target, line)
                })
            }
        }
    }

    /// The last of `targets` that can be reached, as only the most is worth asking for.
    fn most_of(
        &mut self,
        start: &Position,
        targets: impl Iterator<Item = Target>,
    ) -> Option<RatedGoal> {
        let (target, line) = targets.map_while(|it| Some((it, self.line(start, it)?))).last()?;
        self.checked(start, target, line)
    }

    /// A shortest line to `target` by the cards on the screen.
    fn line(&mut self, start: &Position, target: Target) -> Option<Vec<Move>> {
        let most = if start.grid().has_covers { 12 } else { 8 };
        let (problem, sight) = (Problem::new(start, target), Some(Sight::of(start)));
        // An easy puzzle is found in few nodes, and the rest are better spent on other positions.
        let allowed = u64::from(self.aim).pow(2) / 2500;
        let nodes = if self.nodes < KIND_NODES { allowed } else { 0 };
        self.spend(nodes, |budget| problem.shortest(start, sight, most, budget)).ok()?
    }

    /// The goal that `line` solves, if it is not trivial, the natural move misses it, and no hidden
    /// card is quicker.
    fn checked(&mut self, start: &Position, target: Target, line: Vec<Move>) -> Option<RatedGoal> {
        let (problem, sight, within) = (Problem::new(start, target), Sight::of(start), line.len());
        let fewest = if self.aim < BEGINNER && !start.grid().has_covers { 2 } else { 3 };
        // Sending cards up, and taking kings away, needs no thought.
        let chores = line.iter().filter(|mv| matches!(mv, Move::ToFoundation(_))).count();
        if within < fewest || within - chores < chores.max(fewest - 1) {
            return None;
        }
        // Otherwise most hard Klondike puzzles would be about taking cards back.
        if line.iter().filter(|mv| mv.takes_back()).count() > 1 {
            return None;
        }
        // No goal matters in a game that would finish by itself.
        if start.finishing_moves().is_some() {
            return None;
        }
        let rating = self.spend(PROOF_NODES, |budget| {
            if problem.is_trivial(&line, budget).ok()? {
                return None;
            }
            let mut fails = |from: &Position, sight| {
                problem.shortest(from, sight, within - 1, budget) == Ok(None)
            };
            let candidates = candidates(start, sight, Some(&problem));
            let has_point = misleads(&candidates, |it| fails(&it.after, Some(sight)));
            (has_point && fails(start, None)).then(|| problem.rating(&line, budget).ok())?
        })?;
        Some(RatedGoal { goal: Goal::Reach { target, within }, solution: line, rating })
    }

    fn spend<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let mut budget = Budget::new(Limits::nodes(nodes), self.cancelled);
        let found = search(&mut budget);
        self.nodes += budget.nodes;
        found
    }
}
