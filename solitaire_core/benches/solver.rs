//! Measures the solver and the coach on numbered deals. Every line is replayed.
//!
//! `cargo bench -p solitaire_core --bench solver -- --help` lists the options.

use std::{error::Error, num::NonZeroU8, ops::Range, time::Instant};

use clap::Parser;
use rand::{SeedableRng, rngs::StdRng};
use solitaire_core::{
    Choice, DrawMode, Move, Position, Rules,
    coach::klondike::useful_move,
    solver::{Limits, Verdict, klondike::published_length, par_line, solve, solve_short},
    winnable_deal,
};

/// Solves numbered deals in each draw, on one thread.
#[derive(Parser)]
struct Options {
    /// How many deals of each draw
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    deals: u64,
    /// The number of the first deal
    #[arg(long, default_value_t = 1)]
    first: u64,
    /// Only this draw, 1 or 3
    #[arg(long)]
    draw: Option<u64>,
    /// The node budget of each deal
    #[arg(long, default_value_t = 2_000_000)]
    nodes: u64,
    /// Allow one pass in draw one, and three in draw three
    #[arg(long)]
    vegas: bool,
    /// Compare each par with the line of a search that has this many times the memory
    #[arg(long, value_name = "TIMES", conflicts_with_all = ["nodes", "coach"])]
    par: Option<u8>,
    /// Time the picking of winnable deals and of useful moves instead
    #[arg(long)]
    coach: bool,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    fn numbers(&self) -> Range<u64> {
        self.first..self.first.saturating_add(self.deals)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let only = options.draw.map(DrawMode::try_from).transpose()?;
    for draw in only.map_or(vec![DrawMode::One, DrawMode::Three], |draw| vec![draw]) {
        let passes = NonZeroU8::new(draw as u8).filter(|_| options.vegas);
        let rules = Rules::default().with_all([Choice::Draw(draw), Choice::Passes(passes)]);
        println!("draw {}", draw.count());
        match options.par {
            Some(times) => compare_par(&options, rules, times.into())?,
            None if options.coach => time_coach(&options, rules)?,
            None => time_solver(&options, rules)?,
        }
    }
    Ok(())
}

fn time_solver(options: &Options, rules: Rules) -> Result<(), Box<dyn Error>> {
    let (mut won, mut lost, mut nodes, mut actions) = (0, 0, 0, 0);
    let (mut times, mut quick) = (Vec::new(), 0_u32);
    for number in options.numbers() {
        let mut board = rules.deal(number.try_into()?);
        let solution = timed(&mut times, || solve(&board, Limits::nodes(options.nodes), &|| false));
        nodes += solution.nodes;
        quick += u32::from(solution.verdict != Verdict::Unknown && times.last() <= Some(&100.0));
        match solution.verdict {
            Verdict::Winnable(line) => {
                actions += line.len() - play(&mut board, &line)?;
                won += 1;
            }
            Verdict::Unwinnable => lost += 1,
            Verdict::Unknown => {}
        }
    }
    println!("  {won} winnable, {lost} unwinnable, {} unknown", options.deals - won - lost);
    println!("  {nodes} nodes, {:.1} actions a win, recycles aside", actions as f64 / won as f64);
    println!("  {:.2}% decided within 100 ms", 100.0 * f64::from(quick) / options.deals as f64);
    report("a deal", times);
    Ok(())
}

fn compare_par(
    options: &Options,
    rules: Rules,
    times_the_memory: usize,
) -> Result<(), Box<dyn Error>> {
    let longer = Limits { bytes: times_the_memory * Limits::default().bytes, ..Limits::default() };
    let (mut won, mut pars, mut shortest, mut worst) = (0, 0.0, 0.0, 0.0_f64);
    let mut times = Vec::new();
    for number in options.numbers() {
        let mut board = rules.deal(number.try_into()?);
        let Some(par) = timed(&mut times, || par_line(&board, &|| false)) else { continue };
        let par = published_length(&board, &par);
        let Verdict::Winnable(line) = solve_short(&board, longer, &|| false).verdict else {
            return Err("the longer search found no win".into());
        };
        let (par, moves) = (f64::from(par), (line.len() - play(&mut board, &line)?) as f64);
        won += 1;
        pars += par;
        shortest += moves.min(par);
        worst = worst.max(par / moves);
    }
    let [in_all, worst] = [pars / shortest, worst].map(|ratio| 100.0 * (ratio - 1.0));
    println!("  {won} pars, {:.1} moves on average", pars / f64::from(won));
    println!("  over the longer search by {in_all:.2}% in all, and {worst:.2}% at worst");
    report("a par", times);
    Ok(())
}

/// Plays a line to the win, and counts its recycles.
fn play(board: &mut Position, line: &[Move]) -> Result<usize, Box<dyn Error>> {
    line.iter().try_for_each(|&mv| board.play(mv).map(drop))?;
    if board.is_won() { Ok(board.recycles() as usize) } else { Err("a line did not win".into()) }
}

fn time_coach(options: &Options, rules: Rules) -> Result<(), Box<dyn Error>> {
    let rng = &mut StdRng::seed_from_u64(0);
    let (mut dealing, mut hinting) = (Vec::new(), Vec::new());
    for _ in 0..options.deals {
        let deal = timed(&mut dealing, || winnable_deal(rules, rng));
        let mut board = rules.deal(deal.ok_or("no deal was proven winnable")?);
        while let Some(hint) = timed(&mut hinting, || useful_move(&board)) {
            board.play(hint.mv)?;
        }
    }
    report("a winnable deal", dealing);
    report("a useful move", hinting);
    Ok(())
}

fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    result
}

fn report(what: &str, mut milliseconds: Vec<f64>) {
    milliseconds.sort_by(f64::total_cmp);
    let count = milliseconds.len();
    let [median, p99, worst] = [50, 99, 100].map(|share| milliseconds[(count - 1) * share / 100]);
    let mean = milliseconds.iter().sum::<f64>() / count as f64;
    let quick = 100.0 * milliseconds.partition_point(|&time| time <= 100.0) as f64 / count as f64;
    println!(
        "  ms for {what}: mean {mean:.3}, median {median:.3}, 99th percentile {p99:.3}, \
         worst {worst:.3}; {quick:.2}% within 100 ms"
    );
}
