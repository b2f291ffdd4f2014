//! The command `solve`.

use std::time::{Duration, Instant};

use serde::Serialize;

use crate::{
    rules::GameState,
    solver::{Limits, Verdict, solve, solve_short},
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
}

/// What the solver found.
#[derive(Serialize)]
pub struct Answer {
    verdict: &'static str,
    moves: Option<String>,
    micros: u128,
    nodes: u64,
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
        let solution = solver(game.board(), limits, &|| start.elapsed() >= limit);
        let micros = start.elapsed().as_micros();
        let (verdict, moves) = match solution.verdict {
            Verdict::Winnable(line) => ("winnable", Some(game.board().rules().write_moves(&line))),
            Verdict::Unwinnable => ("unwinnable", None),
            Verdict::Unknown => ("unknown", None),
        };
        Answer { verdict, moves, micros, nodes: solution.nodes }
    }
}
