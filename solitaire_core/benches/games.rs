//! Measures the solvers on every game, with fc-solve beside them where it plays the same game.
//!
//! `cargo bench -p solitaire_core --bench games -- --help` lists the options. It needs Debian's
//! `freecell-solver-bin`.

mod timing;

use std::{
    cell::Cell,
    io::Write,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use clap::{Parser, ValueEnum};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use solitaire_core::{
    Card, Move, PileType, Position, Rules, Variant,
    solver::{Limits, Solution, Verdict, best_score_line, sample_odds, solve, solve_short},
    winnable_deal,
};

use self::timing::{Outcome, children_cpu_seconds, cpu_millis, report, report_peak_memory, timed};

/// The games that fc-solve plays by our rules, with its names for them.
const FC_SOLVE_GAMES: [(&str, &str); 4] = [
    ("freecell", "freecell"),
    ("bakers-game", "bakers_game"),
    ("eight-off", "eight_off"),
    ("seahaven", "seahaven"),
];

/// Runs one measurement on numbered deals, on one thread.
#[derive(Parser)]
struct Options {
    /// The games' ids [default: every game]
    games: Vec<Variant>,
    #[arg(long, value_enum, default_value = "solve")]
    part: Part,
    /// How many deals of each game
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    deals: u64,
    /// The first deal
    #[arg(long, default_value_t = 5_000_001)]
    from: u64,
    /// The CPU time that a deal gets
    #[arg(long, default_value_t = 1000)]
    limit_ms: u32,
    /// The memory that a deal gets. The window gives 48, and `patience solve` 384
    #[arg(long, default_value_t = 384)]
    mib: usize,
    /// Leave fc-solve out
    #[arg(long)]
    alone: bool,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Decide each deal
    Solve,
    /// Find its shortest line
    Short,
    /// Prove its best score
    Score,
    /// Find as many random winnable deals, as the dealer does
    Deal,
    /// Take one sample of the odds, as the window does
    Sample,
}

fn main() -> Outcome<()> {
    let mut options = Options::parse();
    if options.games.is_empty() {
        options.games.extend(Variant::all());
    }
    if !options.alone {
        let mut command = Command::new("freecell-solver-range-parallel-solve");
        let (_, seconds) = run(command.args(["1", "4000", "4000", "-l", "lg"]), "")?;
        println!("fc-solve takes {seconds:.2} s for FreeCell's deals 1 to 4,000 on this machine");
    }
    options.games.iter().try_for_each(|&game| match options.part {
        Part::Deal => options.find_deals(game),
        Part::Sample => sample(game),
        _ => options.measure(game),
    })?;
    report_peak_memory()
}

impl Options {
    fn find_deals(&self, game: Variant) -> Outcome<()> {
        let (rng, mut millis) = (&mut Xoshiro256PlusPlus::seed_from_u64(self.from), Vec::new());
        for _ in 0..self.deals {
            timed(&mut millis, || winnable_deal(game.into(), rng))?.ok_or("no deal was found")?;
        }
        println!("{}:", game.id());
        report("a winnable deal", millis);
        Ok(())
    }

    fn measure(&self, game: Variant) -> Outcome<()> {
        let peer = FC_SOLVE_GAMES.iter().find(|(id, _)| *id == game.id()).map(|(_, name)| name);
        let peer = peer.filter(|_| self.part == Part::Solve && !self.alone);
        let (mut won, mut lost, mut moves, mut nodes, mut peer_seconds) = (0, 0, 0, 0, 0.0);
        let mut millis = Vec::new();
        for number in self.from..self.from + self.deals {
            let position = Rules::from(game).deal(number.try_into()?);
            let solution = self.search(&position, &mut millis)?;
            nodes += solution.nodes;
            match &solution.verdict {
                Verdict::Winnable(line) if !self.is_complete(&position, line) => {
                    return Err(format!("the line for deal {number} of {} fails", game.id()).into());
                }
                Verdict::Winnable(line) => (won, moves) = (won + 1, moves + line.len()),
                Verdict::Unwinnable => lost += 1,
                Verdict::Unknown => {}
            }
            if let Some(name) = peer {
                let mut command = Command::new("fc-solve");
                command.env("FREECELL_SOLVER_QUIET", "1");
                let (log, seconds) =
                    run(command.args(["-g", name, "-mi", "500000"]), &board(&position))?;
                peer_seconds += seconds;
                if log.contains("This game is solveable") && solution.verdict == Verdict::Unwinnable
                {
                    return Err(format!("fc-solve wins deal {number} of {}", game.id()).into());
                }
            }
        }
        let (undecided, mean_nodes) = (self.deals - won - lost, nodes / self.deals);
        let mean_moves = moves as f64 / won.max(1) as f64;
        println!(
            "{}: {won} lines of {mean_moves:.1} moves, {lost} lost, {undecided} undecided; \
             {mean_nodes} nodes a deal",
            game.id()
        );
        report("a deal", millis);
        if peer.is_some() {
            let mean = 1000.0 * peer_seconds / self.deals as f64;
            println!("  ms of CPU for fc-solve, as a process for each deal: mean {mean:.2}");
        }
        Ok(())
    }

    /// Whether `line` can be played, and wins unless it is for the best score.
    fn is_complete(&self, position: &Position, line: &[Move]) -> bool {
        position.after(line).is_some_and(|end| end.is_won() || self.part == Part::Score)
    }

    fn search(&self, position: &Position, millis: &mut Vec<f64>) -> Outcome<Solution> {
        let limits = Limits { bytes: self.mib << 20, ..Limits::default() };
        let (start, limit) = (cpu_millis()?, f64::from(self.limit_ms));
        // CPU time is slow to read, so it is read only when the clock says that it may have run out.
        let next_look = Cell::new(Instant::now() + Duration::from_millis(self.limit_ms.into()));
        let cancelled = || {
            Instant::now() >= next_look.get() && {
                let left = cpu_millis().map_or(0.0, |now| limit - (now - start)).max(0.0);
                next_look.set(Instant::now() + Duration::from_secs_f64(left / 1000.0));
                left == 0.0
            }
        };
        timed(millis, || match self.part {
            Part::Solve | Part::Deal | Part::Sample => solve(position, limits, &cancelled),
            Part::Short => solve_short(position, Limits::default(), &cancelled),
            Part::Score => {
                let line = best_score_line(position, &cancelled);
                Solution { verdict: line.map_or(Verdict::Unknown, Verdict::Winnable), nodes: 0 }
            }
        })
    }
}

fn sample(game: Variant) -> Outcome<()> {
    let (last, mut millis) = (Cell::default(), Vec::new());
    timed(&mut millis, || sample_odds(game.into(), &|odds| last.set(odds), &|| false))?;
    println!("{}: {:?} in {:.0} ms of CPU", game.id(), last.get(), millis[0]);
    Ok(())
}

/// `position` as fc-solve reads it.
fn board(position: &Position) -> String {
    let names = |pile: PileType| {
        position.pile(pile).iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
    };
    let game = position.description();
    let cells: Vec<_> = game.cell_piles().map(names).filter(|cell| !cell.is_empty()).collect();
    let columns: String = game.column_piles().map(|column| names(column) + "\n").collect();
    format!("Freecells: {}\n{columns}", cells.join(" "))
}

/// What `command` prints when it is given `input`, and its seconds of CPU.
fn run(command: &mut Command, input: &str) -> Outcome<(String, f64)> {
    let start = children_cpu_seconds()?;
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.map_err(|error| format!("{:?}: {error}", command.get_program()))?;
    child.stdin.take().ok_or("no input")?.write_all(input.as_bytes())?;
    let log = String::from_utf8(child.wait_with_output()?.stdout)?;
    Ok((log, children_cpu_seconds()? - start))
}
