//! Measures FreeCell's solver beside fc-solve, and its par, coach and grades.
//!
//! `cargo bench -p solitaire_core --bench freecell -- --help` lists the options. The parts `solve`
//! and `grades` need Debian's `freecell-solver-bin`.

mod timing;

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{BufRead, BufReader},
    ops::RangeInclusive,
    process::Command,
};

use clap::{Parser, ValueEnum};
use serde_json::Value;
use solitaire_core::{
    Difficulty, GameState, Move, Position, Rules, Variant,
    coach::Coach,
    solver::{par_line, simple_player_wins},
};

use self::timing::{Outcome, children_cpu_seconds, report, timed};

const NEVER: &dyn Fn() -> bool = &|| false;
const FC_SOLVE: &str = "freecell-solver-range-parallel-solve";

/// Runs one measurement on numbered deals, on one thread.
#[derive(Parser)]
struct Options {
    #[arg(value_enum, default_value = "solve")]
    part: Part,
    /// How many deals [default: 32,000 to solve, 3,000 to grade, and otherwise 500]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    deals: Option<u64>,
    /// The first deal. The weights were fitted on deals above 100,000,000
    #[arg(long, default_value_t = 5_000_001)]
    from: u64,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Run `freecell solve` and fc-solve as whole processes, and replay our lines
    Solve,
    /// Find each deal's par
    Par,
    /// Follow every hint
    Coach,
    /// Grade deals, and see how hard fc-solve finds those of each grade
    Grades,
}

type Deals = RangeInclusive<u64>;

fn main() -> Outcome<()> {
    let Options { part, deals, from, .. } = Options::parse();
    let deals = |default| from..=from.saturating_add(deals.unwrap_or(default) - 1);
    match part {
        Part::Solve => solve(deals(32_000)),
        Part::Par => par(deals(500)),
        Part::Coach => coach(deals(500)),
        Part::Grades => grades(deals(3_000)),
    }
}

fn solve(deals: Deals) -> Outcome<()> {
    let [games, answers] =
        ["games", "answers"].map(|name| format!("{}/freecell-{name}", env!("CARGO_TARGET_TMPDIR")));
    let lines = deals.clone().map(|deal| format!("{{\"id\": {deal}, \"deal\": {deal}}}\n"));
    fs::write(&games, lines.collect::<String>())?;

    let start = children_cpu_seconds()?;
    let mut tool = Command::new(env!("CARGO_BIN_EXE_freecell"));
    tool.arg("solve").stdin(File::open(&games)?).stdout(File::create(&answers)?).status()?;
    let ours = children_cpu_seconds()? - start;
    fc_solve(&deals, deals.clone().count(), &[])?;
    let theirs = children_cpu_seconds()? - start - ours;
    println!("  CPU: {ours:.2} s, and fc-solve {theirs:.2} s, or {:.1} times that", theirs / ours);

    let (mut won, mut moves, mut nodes) = (0, 0, Vec::new());
    for (number, answer) in deals.zip(BufReader::new(File::open(&answers)?).lines()) {
        let answer: Value = serde_json::from_str(&answer?)?;
        nodes.extend(answer["nodes"].as_u64());
        if let Some(line) = answer["moves"].as_str() {
            let mut game = GameState::new(deal(number)?);
            game.play_text(line)?;
            check_won(game.board())?;
            (won, moves) = (won + 1, moves + game.moves().len());
        } else {
            println!("  deal {number} is {}", answer["verdict"]);
        }
    }
    println!("  {won} lines replayed, of {:.1} moves", moves as f64 / f64::from(won));
    let mean = nodes.iter().sum::<u64>() as f64 / nodes.len() as f64;
    let most = nodes.iter().copied().max().unwrap_or(0);
    println!("  nodes: mean {mean:.0}, median {}, most {most}", median(nodes));
    Ok(())
}

fn par(deals: Deals) -> Outcome<()> {
    let (mut millis, mut won, mut moves) = (Vec::new(), 0, 0);
    for number in deals {
        let mut board = deal(number)?;
        let Some(line) = timed(&mut millis, || par_line(&board, NEVER))? else { continue };
        line.iter().try_for_each(|&mv| board.play(mv).map(drop))?;
        check_won(&board)?;
        (won, moves) = (won + 1, moves + line.len());
    }
    println!("  {won} have a par, of {:.2} moves", moves as f64 / f64::from(won));
    report("a par", millis);
    timing::report_peak_memory()
}

fn coach(deals: Deals) -> Outcome<()> {
    for safe_cards_go_up in [false, true] {
        let (mut millis, mut reasons) = (Vec::new(), BTreeMap::<&str, usize>::new());
        let (mut lengths, mut free_cells) = (Vec::new(), Vec::new());
        for number in deals.clone() {
            let (mut game, mut coach) = (GameState::new(deal(number)?), Coach::default());
            while let Some(hint) = timed(&mut millis, || coach.advise(game.board(), NEVER))?.hint {
                *reasons.entry(hint.reason.into()).or_default() += 1;
                game.play(hint.mv)?;
                if !matches!(hint.mv, Move::ToFoundation(_)) {
                    free_cells.push(game.board().free_cells());
                }
                while let Some(mv) = game.board().safe_move().filter(|_| safe_cards_go_up) {
                    game.play(mv)?;
                }
            }
            lengths.extend(game.board().is_won().then_some(game.moves().len()));
        }
        let mean = |counts: &[usize]| counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        let (won, most) = (lengths.len(), lengths.iter().max().unwrap_or(&0));
        println!("safe cards go up by themselves: {safe_cards_go_up}");
        println!("  {won} won, in {:.1} moves and at most {most}", mean(&lengths));
        println!("  {:.2} cells are free after a move to a column or a cell", mean(&free_cells));
        let hints: usize = reasons.values().sum();
        for (name, count) in reasons {
            println!("    {:.1}% {name}", 100.0 * count as f64 / hints as f64);
        }
        report("a hint", millis);
    }
    timing::report_peak_memory()
}

fn grades(deals: Deals) -> Outcome<()> {
    let with_cells = |cells| fc_solve_efforts(&deals, cells);
    let (four, two, one) = (with_cells("4")?, with_cells("2")?, with_cells("1")?);
    let mut graded = BTreeMap::<Difficulty, Vec<usize>>::new();
    for (index, number) in deals.enumerate() {
        let board = deal(number)?;
        let wins = simple_player_wins(&board, Difficulty::TRIES);
        graded.entry(Difficulty::for_wins(wins)).or_default().push(index);
    }
    for (grade, indices) in graded {
        let [two, one] = [&two, &one].map(|efforts| {
            let won = indices.iter().filter(|&&index| efforts[index].is_some()).count();
            100.0 * won as f64 / indices.len() as f64
        });
        let effort = median(indices.iter().map(|&index| four[index].unwrap_or(u64::MAX)).collect());
        println!(
            "  {grade:?}: {} deals; fc-solve tries a median of {effort} positions, and wins \
             {two:.1}% with two cells and {one:.1}% with one",
            indices.len()
        );
    }
    Ok(())
}

/// For each deal, how many positions fc-solve tries before it wins, if 20,000 are enough.
fn fc_solve_efforts(deals: &Deals, cells: &str) -> Outcome<Vec<Option<u64>>> {
    let log = fc_solve(deals, 1, &["--freecells-num", cells, "-mi", "20000"])?;
    let (mut efforts, mut before, mut is_won) = (Vec::new(), 0, true);
    for line in log.lines() {
        if let Some((_, total)) = line.split_once("total_num_iters=") {
            let total: u64 = total.trim_end_matches(')').parse()?;
            efforts.push(is_won.then_some(total - before));
            (before, is_won) = (total, true);
        } else if line.starts_with("Unsolved") || line.starts_with("Intractable") {
            is_won = false;
        }
    }
    Ok(efforts)
}

/// Runs fc-solve's fastest preset, which logs its progress after every `step` deals.
fn fc_solve(deals: &Deals, step: usize, options: &[&str]) -> Outcome<String> {
    let range = [*deals.start(), *deals.end(), step as u64].map(|number| number.to_string());
    let output = Command::new(FC_SOLVE).args(range).args(["-l", "lg"]).args(options).output();
    Ok(String::from_utf8(output.map_err(|error| format!("{FC_SOLVE}: {error}"))?.stdout)?)
}

fn deal(number: u64) -> Outcome<Position> {
    Ok(Rules::from(Variant::FREECELL).deal(number.try_into()?))
}

fn check_won(board: &Position) -> Outcome<()> {
    if board.is_won() { Ok(()) } else { Err("a line did not win".into()) }
}

fn median(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}
