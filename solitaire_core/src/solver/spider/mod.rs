//! Looks for a win of Spider, seeing the face-down cards and the stock.
//!
//! Ever wider beams look for a win. Between them, a search of every position proves a loss where
//! few enough are left. The limits only decide when this stops, so what is found with some nodes is
//! found with more.

mod beam;
mod evaluation;
mod exhaustive;
mod face;
mod fair;
mod frontier;
mod line;
mod model;
mod relaxed;
mod runs;
mod steps;
mod weights;

use self::{
    beam::{Beam, Shape},
    exhaustive::{Goal, Outcome},
    model::{Model, Step},
    runs::Runs,
    steps::Steps,
    weights::Weights,
};
pub use self::{fair::FairPlayer, model::COLUMNS};
use super::functions::Solver;
use crate::{
    cards::Suits,
    rules::{Move, Position},
    solver::{
        Limits, Solution, Verdict,
        budget::{Budget, Stopped},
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
/// The nodes of the first search for a proof of loss. Each later one gets some times more.
const FIRST_PROOF_NODES: u64 = 500;
const PROOF_GROWTH: u64 = 3;
/// The nodes that those searches earn for each position of a beam's width: half of what it takes.
const PROOF_NODES_PER_WIDTH: u64 = 100;

/// The widths of the beams that look for a short line.
const SHORT_WIDTHS: [usize; 8] = [30, 100, 300, 1000, 1000, 1000, 1000, 1000];
/// The search that proves a new deal. A node takes about 0.6 µs.
pub const DEALING_NODES: u64 = 300_000;
/// The nodes for finding any progress. They take a millisecond or two.
const PROGRESS_NODES: u64 = 10_000;

pub(super) const SOLVER: Solver = Solver {
    solve,
    solve_short,
    // This allows a few seconds, which only the hardest deals take.
    par_limits: Limits::nodes(6_000_000),
    dealing_limits: Limits::nodes(DEALING_NODES),
    is_slow_to_prove: true,
    // Every line of moves can then be taken back, and so gets nowhere.
    is_dead_end: |board| matches!(look_for_progress(board), Ok(Outcome::Impossible)),
    wins_try,
    fair_player_wins: |board| FairPlayer::STEADY.wins(board),
};

/// With more suits the player looks further, and with four it may start again several times.
/// Otherwise hardly a deal would be easy.
fn wins_try(board: &Position, attempt: u32) -> bool {
    let (width, games) = match board.rules().options().suits {
        Suits::One => (1, 1),
        Suits::Two => (3, 1),
        Suits::Four => (8, 8),
    };
    let seed = |game| attempt.wrapping_mul(games).wrapping_add(game);
    (0..games).any(|game| FairPlayer::erratic(width, seed(game)).wins(board))
}

/// Decides `board` if it can. `cancelled` must stay true once it is.
fn solve(board: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let mut budget = budget_for(limits, cancelled);
    Solution {
        verdict: decide(board, &mut budget).unwrap_or(Verdict::Unknown),
        nodes: budget.nodes,
    }
}

/// Like [`solve`], and then looks for a shorter line. If that is stopped, the line still wins.
fn solve_short(board: &Position, limits: Limits, cancelled: &dyn Fn() -> bool) -> Solution {
    let mut budget = budget_for(limits, cancelled);
    let mut verdict = decide(board, &mut budget).unwrap_or(Verdict::Unknown);
    if let Verdict::Winnable(best) = &mut verdict {
        for (seed, width) in (0..).zip(SHORT_WIDTHS) {
            let shape = Shape { width, most_alike: 3, steps: Steps::Likely };
            let weights = Weights::SHORT.perturbed(seed, VARIETY / 2);
            let Ok(steps) = run_beam(board, weights, shape, &mut budget) else { break };
            let line = steps.and_then(|steps| direct_moves(board, steps));
            if let Some(line) = line.filter(|line| line.len() < best.len()) {
                *best = line;
            }
        }
    }
    Solution { verdict, nodes: budget.nodes }
}

/// The fewest moves that end in one which cannot be taken back, if they are found.
pub fn nearest_progress(board: &Position) -> Option<Vec<Move>> {
    let Ok(Outcome::Found(steps)) = look_for_progress(board) else { return None };
    line::moves(board, &steps)
}

fn look_for_progress(board: &Position) -> Result<Outcome, Stopped> {
    exhaustive::search(board, Goal::Progress, PROGRESS_NODES, &mut Budget::unlimited())
}

/// More memory than the default is left unused, so that the tool and the game find the same.
fn budget_for<'a>(limits: Limits, cancelled: &'a dyn Fn() -> bool) -> Budget<'a> {
    Budget::new(Limits { bytes: limits.bytes.min(Limits::default().bytes), ..limits }, cancelled)
}

fn decide(board: &Position, budget: &mut Budget) -> Result<Verdict, Stopped> {
    if board.is_won() {
        return Ok(Verdict::Winnable(Vec::new()));
    }
    let (mut earned, mut proof_nodes) = (0, Some(FIRST_PROOF_NODES));
    for seed in 0..MOST_BEAMS {
        let width = WIDTHS[(seed as usize).min(WIDTHS.len() - 1)];
        let tries_all = seed as usize >= WIDTHS.len() && seed % ALL_STEPS_EVERY == 0;
        let steps = if tries_all { Steps::All } else { Steps::Likely };
        let shape = Shape { width, most_alike: 2, steps };
        let weights = Weights::WINNING.perturbed(seed, if seed == 0 { 0 } else { VARIETY });
        if let Some(steps) = run_beam(board, weights, shape, budget)? {
            return Ok(winnable(board, steps));
        }
        earned += PROOF_NODES_PER_WIDTH * width as u64;
        let Some(nodes) = proof_nodes.filter(|&nodes| nodes <= earned) else { continue };
        match exhaustive::search(board, Goal::Win, nodes, budget)? {
            Outcome::Found(steps) => return Ok(winnable(board, steps)),
            Outcome::Impossible => return Ok(Verdict::Unwinnable),
            Outcome::OutOfNodes => proof_nodes = Some(nodes * PROOF_GROWTH),
            Outcome::OutOfMemory => proof_nodes = None,
        }
    }
    Ok(Verdict::Unknown)
}

fn run_beam(
    board: &Position,
    weights: Weights,
    shape: Shape,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Stopped> {
    let width = shape.width.min(budget.bytes() / BYTES_PER_WIDTH).max(1);
    let (model, start) = Model::of(board, Runs::new(weights));
    Beam::new(model, Shape { width, ..shape }).win(start, budget)
}

fn winnable(board: &Position, steps: Vec<Step>) -> Verdict {
    direct_moves(board, steps).map_or(Verdict::Unknown, Verdict::Winnable)
}

fn direct_moves(board: &Position, steps: Vec<Step>) -> Option<Vec<Move>> {
    line::moves(board, &line::without_detours(board, steps))
}
