//! The command `odds`.

use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    process::ExitCode,
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{rule_flags::RuleFlags, solve::MEMORY_MIB};
use crate::{
    cards::DealNumber,
    rules::{Rules, Variant},
    solver::{Limits, Odds, Verdict, solve},
};

/// More threads than this could be refused by the system, and would gain nothing.
const MOST_THREADS: usize = 256;

/// Which deals to solve, and how.
#[derive(clap::Args)]
pub struct Options {
    /// How many deals to solve
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true,
        value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
    /// The first deal's number
    #[arg(long, value_name = "DEAL", default_value = "1", allow_negative_numbers = true)]
    from: DealNumber,
    /// Count a deal as undecided after this many milliseconds
    #[arg(long, value_name = "N", default_value_t = 10_000, allow_negative_numbers = true)]
    limit_ms: u64,
    /// Count a deal as undecided after this many nodes, which is the same on every machine
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    limit_nodes: Option<u64>,
    /// How many deals to solve at once, each in up to 384 MiB [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    variant: &'static str,
    from: u64,
    #[serde(flatten)]
    counts: Odds,
    interval: [f64; 2],
}

impl Options {
    /// Solves the deals, and prints how many can be won. Progress goes to standard error.
    pub fn print(&self, variant: Variant) -> io::Result<ExitCode> {
        let rules = Rules::from(variant).with_all(self.rules.choices(variant)?);
        let (from, deals) = (u64::from(self.from.get()), self.deals);
        let last = from + u64::from(deals) - 1;
        if DealNumber::try_from(last).is_err() {
            return Err(io::Error::other(format!("there are not {deals} deals from {from} on")));
        }

        let counts = self.count(rules, from, last);
        let (interval, mut out) = (counts.interval(), io::stdout().lock());
        if self.json {
            let answer = Answer { variant: variant.id(), from, counts, interval };
            writeln!(out, "{}", serde_json::to_string(&answer)?)?;
            return Ok(ExitCode::SUCCESS);
        }
        writeln!(out, "{}, deals {from} to {last}", variant.description().name)?;
        let Odds { winnable, lost, undecided, .. } = counts;
        for (name, count) in [("winnable", winnable), ("lost", lost), ("undecided", undecided)] {
            let share = 100.0 * f64::from(count) / f64::from(deals);
            writeln!(out, "{name:<10}{count:>10}{share:>8.2}%")?;
        }
        let [least, most] = interval.map(|share| 100.0 * share);
        writeln!(out, "With 95% confidence, {least:.2}% to {most:.2}% of all deals can be won.")?;
        Ok(ExitCode::SUCCESS)
    }

    fn count(&self, rules: Rules, from: u64, last: u64) -> Odds {
        let threads = self.threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        let (next, (sender, verdicts)) = (&AtomicU64::new(from), mpsc::channel());
        let next_deal = move || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&it| it <= last);
        thread::scope(|scope| {
            for sender in vec![sender; threads.min(self.deals as usize).min(MOST_THREADS)] {
                scope.spawn(move || {
                    let deals = std::iter::from_fn(next_deal).flat_map(DealNumber::try_from);
                    deals.for_each(|deal| _ = sender.send(self.decide(rules, deal)));
                });
            }
            let mut counts = Odds::default();
            for verdict in verdicts {
                counts.add(&verdict);
                show_progress(counts, self.deals);
            }
            counts
        })
    }

    fn decide(&self, rules: Rules, deal: DealNumber) -> Verdict {
        let limits = Limits {
            nodes: self.limit_nodes.unwrap_or(u64::MAX),
            bytes: usize::from(MEMORY_MIB) << 20,
        };
        let (start, limit) = (Instant::now(), Duration::from_millis(self.limit_ms));
        solve(&rules.deal(deal), limits, &|| start.elapsed() >= limit).verdict
    }
}

/// A terminal has one line that is written over, and a log gets a line for each tenth.
fn show_progress(Odds { deals, winnable, lost, undecided }: Odds, all: u32) {
    let is_terminal = io::stderr().is_terminal();
    let part = |deals: u32| u64::from(deals) * if is_terminal { 1000 } else { 10 } / u64::from(all);
    if part(deals) > part(deals - 1) {
        let end = if is_terminal && deals < all { '\r' } else { '\n' };
        let counts = format!("{winnable} winnable, {lost} lost, {undecided} undecided");
        write!(io::stderr(), "{deals} of {all} deals: {counts}{end}").ok();
    }
}
