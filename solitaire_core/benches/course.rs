//! Measures whether each lesson wins games, or finds positions for the lessons.
//!
//! `cargo bench -p solitaire_core --bench course -- --help` lists the options.

use std::{error::Error, fs};

use clap::Parser;
use solitaire_core::{
    Variant,
    course::{Lesson, study},
};

/// A lesson must add at least this many standard errors.
const LEAST_ERRORS: f32 = 3.0;

/// Plays numbered deals with and without each lesson, on one thread.
#[derive(Parser)]
struct Options {
    /// The games
    #[arg(default_values = ["klondike", "freecell", "spider", "pyramid", "tripeaks"])]
    games: Vec<Variant>,
    /// How many deals of each game
    #[arg(long, default_value_t = 40_000)]
    deals: u64,
    /// The first deal. The ideas were tuned on deals below 10,000
    #[arg(long, default_value_t = 1_000_001)]
    from: u64,
    /// Write new tables of positions instead, over the chosen ones. Records name positions, so keep
    /// those of a release
    #[arg(long)]
    write_positions: bool,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    if options.write_positions {
        return options.games.into_iter().try_for_each(write_positions);
    }
    println!("| Lesson | Without | With | Deals | Standard errors |\n|---|---|---|---|---|");
    let (deals, mut weak) = (options.deals, Vec::new());
    for variant in options.games {
        for it in study::measure(variant, options.from..options.from.saturating_add(deals)) {
            let (id, without, with) = (it.lesson.id(), 100.0 * it.without, 100.0 * it.with);
            println!("| `{id}` | {without:.1}% | {with:.1}% | {deals} | {:.1} |", it.errors);
            weak.extend((it.errors < LEAST_ERRORS).then_some(id));
        }
    }
    if weak.is_empty() { Ok(()) } else { Err(format!("not shown to win: {weak:?}").into()) }
}

fn write_positions(variant: Variant) -> Result<(), Box<dyn Error>> {
    let mut table = String::new();
    for lesson in Lesson::of(variant) {
        let lines = study::find_positions(lesson);
        if lines.len() < Lesson::POSITIONS + Lesson::PRACTICE {
            return Err(format!("{} has only {} positions", lesson.id(), lines.len()).into());
        }
        table.extend(lines);
    }
    if !table.is_empty() {
        fs::write(format!("tables/course/{}.txt", variant.id()), table)?;
    }
    Ok(())
}
