//! The hidden command `tune`, which refits a set of weights.
//!
//! The method is simultaneous perturbation (SPSA). Each round moves every weight a little, up or down
//! at random, plays fresh deals with that change and with its opposite, and goes towards the better.

use std::{
    fmt::Debug,
    io::{self, Write},
    process::ExitCode,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    cards::DealNumber,
    solver::{
        fair_player::{Family, objectives},
        freecell, general, klondike,
        objective::Objective,
        spider,
    },
};

/// How far a round tries moving a weight, as a share of its shipped value.
const TRIAL_SHARE: f64 = 0.2;
/// The least that it tries, as weights are whole numbers.
const SMALLEST_TRIAL: f64 = 2.0;
/// The share of a trial that is kept, for each standard error by which it was the better.
const RATE: f64 = 0.05;
/// No round counts for more than this many standard errors.
const MOST_ERRORS: f64 = 4.0;
/// The final comparison has this many times the deals of a round.
const CHECK_ROUNDS: usize = 10;

/// Which weights to fit, and for how long.
#[derive(clap::Args)]
pub struct Options {
    /// The set of weights
    set: Set,
    /// How many changes to try
    #[arg(long, value_name = "N", default_value_t = 1000)]
    rounds: u32,
    /// How many deals to try each change on
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u16).range(2..))]
    deals: u16,
    /// Decides the deals and the changes
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Start with every weight at 0, instead of from the shipped ones
    #[arg(long)]
    from_zero: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Set {
    KlondikeSearch,
    KlondikeShort,
    KlondikeFair,
    FreecellSearch,
    FreecellShort,
    FreecellPerson,
    SpiderSearch,
    SpiderShort,
    SpiderFair,
    GroupsFair,
    WholeSuitsFair,
    NoStockFair,
    RunsFair,
    SingleCardsFair,
    StreaksFair,
    ChainFair,
    PairsFair,
    AnyCardSearch,
    WholeSuitsSearch,
    LimitedStockSearch,
    EndlessStockSearch,
    RowsSearch,
    NoStockSearch,
}

impl Options {
    /// Prints the fitted weights as Rust, and how they do on deals that they were not fitted to.
    pub fn print(&self) -> io::Result<ExitCode> {
        match self.set {
            Set::KlondikeSearch => self.tune(&klondike::objectives::SEARCH),
            Set::KlondikeShort => self.tune(&klondike::objectives::SHORT),
            Set::KlondikeFair => self.tune(&klondike::objectives::FAIR),
            Set::FreecellSearch => self.tune(&freecell::objectives::SEARCH),
            Set::FreecellShort => self.tune(&freecell::objectives::SHORT),
            Set::FreecellPerson => self.tune(&freecell::objectives::PERSON),
            Set::SpiderSearch => self.tune(&spider::objectives::SEARCH),
            Set::SpiderShort => self.tune(&spider::objectives::SHORT),
            Set::SpiderFair => self.tune(&spider::objectives::FAIR),
            Set::AnyCardSearch => self.tune(&general::objectives::ANY_CARD),
            Set::WholeSuitsSearch => self.tune(&general::objectives::WHOLE_SUITS),
            Set::LimitedStockSearch => self.tune(&general::objectives::LIMITED_STOCK),
            Set::EndlessStockSearch => self.tune(&general::objectives::ENDLESS_STOCK),
            Set::RowsSearch => self.tune(&general::objectives::ROWS),
            Set::NoStockSearch => self.tune(&general::objectives::NO_STOCK),
            Set::GroupsFair => self.tune(&objectives::of::<{ Family::Groups as usize }>()),
            Set::WholeSuitsFair => self.tune(&objectives::of::<{ Family::WholeSuits as usize }>()),
            Set::NoStockFair => self.tune(&objectives::of::<{ Family::NoStock as usize }>()),
            Set::RunsFair => self.tune(&objectives::of::<{ Family::Runs as usize }>()),
            Set::SingleCardsFair => {
                self.tune(&objectives::of::<{ Family::SingleCards as usize }>())
            }
            Set::StreaksFair => self.tune(&objectives::of::<{ Family::Streaks as usize }>()),
            Set::ChainFair => self.tune(&objectives::of::<{ Family::Chain as usize }>()),
            Set::PairsFair => self.tune(&objectives::of::<{ Family::Pairs as usize }>()),
        }
    }

    fn tune<W: Debug + Serialize + DeserializeOwned>(
        &self,
        objective: &Objective<W>,
    ) -> io::Result<ExitCode> {
        let mut form = serde_json::to_value(&objective.shipped)?;
        let shipped: Vec<f64> = numbers(&mut form).iter().filter_map(|it| it.as_f64()).collect();
        let start = if self.from_zero { vec![0.0; shipped.len()] } else { shipped.clone() };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let costs = |values: &[f64], deals: &[DealNumber]| -> io::Result<Vec<f64>> {
            let (weights, rules) = (weights_of(&form, values)?, (objective.rules)());
            let positions =
                deals.iter().zip(rules.iter().cycle()).map(|(&deal, rules)| rules.deal(deal));
            Ok(positions.map(|position| (objective.cost)(&weights, &position)).collect())
        };

        let mut fitted = start.clone();
        for round in 1..=self.rounds {
            let size = |weight: &f64| (TRIAL_SHARE * weight.abs()).max(SMALLEST_TRIAL);
            let trial: Vec<f64> =
                shipped.iter().map(|it| if rng.random() { size(it) } else { -size(it) }).collect();
            let moved = |share: f64| -> Vec<f64> {
                fitted.iter().zip(&trial).map(|(weight, change)| weight + share * change).collect()
            };
            let deals = random_deals(self.deals.into(), &mut rng);
            let (gain, error) =
                difference(&costs(&moved(-1.0), &deals)?, &costs(&moved(1.0), &deals)?);
            if gain != 0.0 {
                fitted = moved(RATE * (gain / error).clamp(-MOST_ERRORS, MOST_ERRORS));
            }
            write!(io::stderr(), "\rround {round} of {}", self.rounds)?;
        }
        writeln!(io::stderr())?;

        let deals = random_deals(CHECK_ROUNDS * usize::from(self.deals), &mut rng);
        let (before, after) = (costs(&start, &deals)?, costs(&fitted, &deals)?);
        let (change, error) = difference(&after, &before);
        let mut out = io::stdout().lock();
        writeln!(out, "// Mean {}, on {} other deals:", objective.measure, deals.len())?;
        writeln!(
            out,
            "// {:.3} -> {:.3}, a change of {change:+.3} with a standard error of {error:.3}",
            mean(&before),
            mean(&after)
        )?;
        writeln!(out, "{:#?}", weights_of::<W>(&form, &fitted)?)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Every number in `value`, always in the same order.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        number => vec![number],
    }
}

/// The weights that have the fields of `form`, with `values` for its [`numbers`].
fn weights_of<W: DeserializeOwned>(form: &Value, values: &[f64]) -> serde_json::Result<W> {
    let mut form = form.clone();
    for (number, value) in numbers(&mut form).into_iter().zip(values) {
        *number = (value.round() as i32).into();
    }
    serde_json::from_value(form)
}

fn random_deals(count: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<DealNumber> {
    (0..count).map(|_| DealNumber::random(rng)).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The mean of each of `a` less the same deal's in `b`, and its standard error.
fn difference(a: &[f64], b: &[f64]) -> (f64, f64) {
    let each: Vec<f64> = a.iter().zip(b).map(|(a, b)| a - b).collect();
    let (mean, count) = (mean(&each), each.len() as f64);
    let squares: f64 = each.iter().map(|it| (it - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}
