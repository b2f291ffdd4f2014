//! How many of a game's deals can be won.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    service::{dealing_limits, solve},
    verdict::{Limits, Verdict},
};
use crate::{
    cards::DealNumber,
    rules::{Rules, Variant},
};

/// The standard deviations on each side of an interval that holds the truth 95 times in 100.
const DEVIATIONS: f64 = 1.96;
/// A sample ends after this many deals, or once it has taken [`SAMPLE_NODES`].
const SAMPLE_DEALS: u64 = 400;
/// These take a few seconds.
const SAMPLE_NODES: u64 = 8_000_000;
/// The nodes for each deal of a sample, unless the dealer gives a deal more.
const NODES_PER_DEAL: u64 = 200_000;
/// Where nothing is built, a node is much quicker, and this many count as one.
const QUICK_NODES: u64 = 5;

/// The verdicts on some deals, with every card known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    /// How many deals were searched, which is the sum of the other three.
    pub deals: u32,
    /// Those that were won.
    pub winnable: u32,
    /// Those that were proven lost.
    pub lost: u32,
    /// Those whose search reached a limit.
    pub undecided: u32,
}

impl Odds {
    /// Counts one more deal.
    pub fn add(&mut self, verdict: &Verdict) {
        self.deals += 1;
        match verdict {
            Verdict::Winnable(_) => self.winnable += 1,
            Verdict::Unwinnable => self.lost += 1,
            Verdict::Unknown => self.undecided += 1,
        }
    }

    /// Wilson's 95% interval for the share of all deals that can be won, within 0 to 1. An undecided
    /// deal counts as lost for its lower end, and as won for its upper end.
    pub fn interval(self) -> [f64; 2] {
        let (deals, square) = (f64::from(self.deals), DEVIATIONS * DEVIATIONS);
        let end = |wins: u32, side: f64| {
            let wins = f64::from(wins);
            let variance = wins * (deals - wins) / deals.max(1.0);
            let spread = DEVIATIONS * (variance + square / 4.0).sqrt();
            ((wins + square / 2.0 + side * spread) / (deals + square)).clamp(0.0, 1.0)
        };
        [end(self.winnable, -1.0), end(self.winnable + self.undecided, 1.0)]
    }
}

/// The odds of a built-in game under its usual options, as `scripts/count-odds` counted them.
pub fn known_odds(variant: Variant) -> Option<Odds> {
    static KNOWN: LazyLock<BTreeMap<Variant, Odds>> = LazyLock::new(|| {
        toml::from_str(include_str!("../../tables/odds.toml")).unwrap_or_default()
    });
    KNOWN.get(&variant).copied()
}

/// Gives the first deals of `rules` a short search each, and reports the count after every deal.
///
/// It ends by itself after 400 deals or a few seconds' worth of nodes, with the same count on every
/// machine. It belongs on a background thread, and holds the default [`Limits::bytes`].
pub fn sample_odds(rules: Rules, report: &dyn Fn(Odds), cancelled: &dyn Fn() -> bool) {
    let scale = if rules.description().columns.build.is_some() { 1 } else { QUICK_NODES };
    let limits = Limits::nodes(dealing_limits(rules).nodes.max(scale * NODES_PER_DEAL));
    let (mut odds, mut nodes) = (Odds::default(), 0);
    for deal in (1..=SAMPLE_DEALS).flat_map(DealNumber::try_from) {
        let solution = solve(&rules.deal(deal), limits, cancelled);
        if cancelled() {
            return;
        }
        odds.add(&solution.verdict);
        report(odds);
        nodes += solution.nodes;
        if nodes >= scale * SAMPLE_NODES {
            return;
        }
    }
}
