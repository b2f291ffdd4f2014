//! Looks for a win of Spider, seeing the face-down cards and the stock.
//!
//! Ever wider beams look for a win. Between them, a search of every position proves a loss where
//! few enough are left. The limits only decide when this stops, so what is found with some nodes is
//! found with more.

use super::{
    beam::{Beam, Shape},
    exhaustive::{self, Goal, Outcome},
    line,
    model::{Model, SpiderStep},
    runs::Runs,
    steps::StepFilter,
    weights::Weights,
};
use crate::{
    rules::{Move, Position},
    solver::{
        budget::{Budget, Stopped},
        verdict::{Limits, Solution, Verdict},
    },
};

/// The widths of the first beams. The last is that of all later ones.
const WIDTHS: [usize; 6] = [8, 24, 64, 160, 400, 1000];
/// How many beams are tried before the answer is unknown, whatever the limits.
const MOST_BEAMS: u32 = 200;
/// One in this many of the later beams tries every move, as a narrow win may need an odd one.
const ALL_STEPS_EVERY: u32 = 3;
/// How far the weights of each beam after the first are changed, in percent.
const VARIETY: i32 = 25;
/// The memory that a beam takes for each position of its width, in a long game.
const BYTES_PER_WIDTH: usize = 40 << 10;
/// The nodes of the first search for a proof of loss.
const FIRST_PROOF_NODES: u64 = 500;
/// Each later one gets this many times the nodes of the one before.
const PROOF_GROWTH: u64 = 3;
/// Each beam allows those searches this many more nodes for each position of its width, which is
/// about half of what the beam itself takes.
const PROOF_NODES_PER_WIDTH: u64 = 100;

/// The widths of the beams that look for a short line.
const SHORT_WIDTHS: [usize; 8] = [30, 100, 300, 1000, 1000, 1000, 1000, 1000];

/// Decides `position` if it can.
pub fn solve(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let mut budget = budget_for(limits, cancelled);
    Solution {
        verdict: decide(position, Weights::WINNING, &mut budget).unwrap_or(Verdict::Unknown),
        nodes: budget.nodes,
    }
}

/// Like [`solve`], and then looks for a shorter line. If that is stopped, the line still wins.
pub fn solve_short(position: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let mut budget = budget_for(limits, cancelled);
    let mut verdict = decide(position, Weights::WINNING, &mut budget).unwrap_or(Verdict::Unknown);
    if let Verdict::Winnable(best) = &mut verdict {
        for (seed, width) in (0..).zip(SHORT_WIDTHS) {
            let weights = Weights::SHORT.perturbed(seed, VARIETY / 2);
            let Ok(line) = short_win(position, weights, width, &mut budget) else { break };
            if let Some(line) = line.filter(|line| line.len() < best.len()) {
                *best = line;
            }
        }
    }
    Solution { verdict, nodes: budget.nodes }
}

/// The win that one beam for short lines finds, if any.
pub fn short_win(
    position: &Position,
    weights: Weights,
    width: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Stopped> {
    let shape = Shape { width, most_alike: 3, steps: StepFilter::Likely };
    Ok(run_beam(position, weights, shape, budget)?.and_then(|steps| direct_moves(position, steps)))
}

/// More memory than the default is left unused, so that the tool and the game find the same.
fn budget_for<'a>(limits: Limits, cancelled: &'a dyn Fn() -> bool) -> Budget<'a> {
    Budget::new(Limits { bytes: limits.bytes.min(Limits::default().bytes), ..limits }, cancelled)
}

/// Runs beams that start from `weights`, and searches for a proof of loss between them.
pub fn decide(
    position: &Position,
    weights: Weights,
    budget: &mut Budget,
) -> Result<Verdict, Stopped> {
    if position.is_won() {
        return Ok(Verdict::Winnable(Vec::new()));
    }
    let (mut earned, mut proof_nodes) = (0, Some(FIRST_PROOF_NODES));
    for seed in 0..MOST_BEAMS {
        let width = WIDTHS[(seed as usize).min(WIDTHS.len() - 1)];
        let tries_all = seed as usize >= WIDTHS.len() && seed % ALL_STEPS_EVERY == 0;
        let steps = if tries_all { StepFilter::All } else { StepFilter::Likely };
        let shape = Shape { width, most_alike: 2, steps };
        let weights = weights.perturbed(seed, if seed == 0 { 0 } else { VARIETY });
        if let Some(steps) = run_beam(position, weights, shape, budget)? {
            return Ok(winnable(position, steps));
        }
        earned += PROOF_NODES_PER_WIDTH * width as u64;
        let Some(nodes) = proof_nodes.filter(|&nodes| nodes <= earned) else { continue };
        match exhaustive::search(position, Goal::Win, nodes, budget)? {
            Outcome::Found(steps) => return Ok(winnable(position, steps)),
            Outcome::Impossible => return Ok(Verdict::Unwinnable),
            Outcome::OutOfNodes => proof_nodes = Some(nodes * PROOF_GROWTH),
            Outcome::OutOfMemory => proof_nodes = None,
        }
    }
    Ok(Verdict::Unknown)
}

fn run_beam(
    position: &Position,
    weights: Weights,
    shape: Shape,
    budget: &mut Budget,
) -> Result<Option<Vec<SpiderStep>>, Stopped> {
    let width = shape.width.min(budget.bytes() / BYTES_PER_WIDTH).max(1);
    let (model, start) = Model::of(position, Runs::new(weights));
    Beam::new(model, Shape { width, ..shape }).win(start, budget)
}

fn winnable(position: &Position, steps: Vec<SpiderStep>) -> Verdict {
    direct_moves(position, steps).map_or(Verdict::Unknown, Verdict::Winnable)
}

fn direct_moves(position: &Position, steps: Vec<SpiderStep>) -> Option<Vec<Move>> {
    line::moves(position, &line::without_detours(position, steps))
}
