//! Chooses the model for a position, searches it, and checks the line under the real rules.

use super::{
    any_rules::AnyRules,
    building::BuildingGame,
    clearing::{NeighbourGame, PairGame},
    model::{Goal, Model},
    search::search,
};
use crate::{
    rules::{Move, Position},
    solver::{
        budget::Budget,
        verdict::{Limits, Solution, Verdict},
    },
};

/// A game that builds is searched for a shorter line once with each of these weights for a move.
const MOVE_WEIGHTS: [i32; 3] = [40, 120, 300];
/// The nodes of each of those searches, which could seldom prove a line the shortest.
const SHORTENING_NODES: u64 = 400_000;

/// The best line that a search found, and whether it is proven that none is better.
struct Best {
    line: Option<Vec<Move>>,
    is_proven: bool,
}

/// Looks for the cheapest line that costs less than `bound`.
fn best_line(position: &Position, goal: Goal, bound: i32, budget: &mut Budget) -> Best {
    if let Some(game) = NeighbourGame::new(position, goal) {
        search_in(game, bound, budget)
    } else if let Some(game) = PairGame::new(position, goal) {
        search_in(game, bound, budget)
    } else if let Some(game) = BuildingGame::<52>::new(position, goal) {
        search_in(game, bound, budget)
    } else if let Some(game) = BuildingGame::<104>::new(position, goal) {
        search_in(game, bound, budget)
    } else if goal == Goal::MostPoints {
        Best { line: None, is_proven: false }
    } else {
        search_in(AnyRules::new(position, goal), bound, budget)
    }
}

fn search_in(mut model: impl Model, bound: i32, budget: &mut Budget) -> Best {
    let found = search(&mut model, bound, budget);
    let line = found.steps.as_ref().and_then(|steps| model.write(steps));
    Best { is_proven: found.is_proven && line.is_some() == found.steps.is_some(), line }
}

/// Decides `position`.
pub fn solve(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let mut budget = Budget::new(limits, cancelled);
    let verdict = match best_line(position, Goal::AnyWin, i32::MAX, &mut budget) {
        Best { line: Some(line), .. } if position.is_won_by(&line) => Verdict::Winnable(line),
        Best { line: None, is_proven: true } => Verdict::Unwinnable,
        _ => Verdict::Unknown,
    };
    Solution { verdict, nodes: budget.nodes }
}

/// Decides `position`, and then looks for the shortest line.
pub fn solve_short(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let mut solution = solve(position, limits, cancelled);
    if let Verdict::Winnable(line) = &mut solution.verdict {
        for move_weight in MOVE_WEIGHTS {
            let builds = position.description().columns.build.is_some();
            let most = if builds { SHORTENING_NODES } else { u64::MAX };
            let nodes = most.min(limits.nodes - solution.nodes);
            let mut budget = Budget::new(Limits { nodes, ..limits }, cancelled);
            let goal = Goal::FewestMoves { move_weight };
            let best = best_line(position, goal, line.len() as i32, &mut budget);
            solution.nodes += budget.nodes;
            if let Some(shorter) =
                best.line.filter(|it| it.len() < line.len() && position.is_won_by(it))
            {
                *line = shorter;
            }
            if best.is_proven || !builds {
                break;
            }
        }
    }
    solution
}

/// A line that is proven to end with the highest score.
pub fn best_score_line(
    position: &Position,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Option<Vec<Move>> {
    let best = best_line(position, Goal::MostPoints, i32::MAX, &mut Budget::new(limits, cancelled));
    best.line.filter(|line| best.is_proven && position.after(line).is_some())
}
