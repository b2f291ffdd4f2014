//! The command `solve`.

use std::time::{Duration, Instant};

use serde::Serialize;

use crate::{
    rules::GameState,
    solver::{Limits, Verdict, best_score_line, solve, solve_short},
};

/// This leaves room for the longest searches; most games take a few kilobytes.
pub const MEMORY_MIB: u16 = 384;

/// How to solve each game.
#[derive(clap::Args)]
pub struct Options {
    /// Answer "unknown" for a game that is not decided in this many milliseconds
    #[arg(long, value_name = "N", default_value_t = 10_000, allow_negative_numbers = true)]
    limit_ms: u64,
    /// Let a search hold this many MiB, up to 4096; most games take a few kilobytes
    #[arg(long, value_name = "N", default_value_t = MEMORY_MIB, conflicts_with = "short", allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..=4096))]
    memory_mib: u16,
    /// Give the shortest line that is found, whose length is the deal's par
    #[arg(long)]
    short: bool,
    /// Also give the highest score that any play ends with, and its moves, as in Pyramid and TriPeaks
    #[arg(long)]
    best_score: bool,
}

/// What the solver found.
#[derive(Serialize)]
pub struct Answer {
    verdict: &'static str,
    moves: Option<String>,
    micros: u128,
    nodes: u64,
    #[serde(flatten)]
    best: Option<BestScore>,
}

/// The highest score and the moves to it, if it is proven.
#[derive(Serialize)]
struct BestScore {
    best_score: Option<i32>,
    best_moves: Option<String>,
}

impl Options {
    /// Solves the position that `game` has reached.
    pub fn answer(&self, game: &GameState) -> Answer {
        let (start, limit) = (Instant::now(), Duration::from_millis(self.limit_ms));
        let solver = if self.short { solve_short } else { solve };
        // Memory sets how far a line is shortened, and the default gives the game's own par.
        let bytes = if self.short {
            Limits::default().bytes
        } else {
            usize::from(self.memory_mib).saturating_mul(1 << 20)
        };
        let limits = Limits { bytes, ..Limits::default() };
        let (board, cancelled) = (game.board(), || start.elapsed() >= limit);
        let solution = solver(board, limits, &cancelled);
        let best = self.best_score.then(|| {
            let line = best_score_line(board, &cancelled);
            BestScore {
                best_score: line.as_ref().and_then(|line| Some(board.after(line)?.points())),
                best_moves: line.map(|line| board.rules().write_moves(&line)),
            }
        });
        let micros = start.elapsed().as_micros();
        let (verdict, moves) = match solution.verdict {
            Verdict::Winnable(line) => ("winnable", Some(board.rules().write_moves(&line))),
            Verdict::Unwinnable => ("unwinnable", None),
            Verdict::Unknown => ("unknown", None),
        };
        Answer { verdict, moves, micros, nodes: solution.nodes, best }
    }
}
