//! Where new games come from.

use std::{collections::HashMap, iter, time::Duration};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    Choice, DealNumber, Difficulty, GameMode, Rules, Scoring, TimeAttackRun, Variant, random_deal,
    session::Dealer, solver::is_slow_to_prove,
};
use solitaire_data::{ModeProgress, Settings, Threads};
use uuid::Uuid;

use super::supply::Supply;
use crate::contract::{GameStateResource, SettingsResource};

/// How many proven deals are kept ready beyond the next, where no table can stand in for them.
const AHEAD: usize = 3;
/// How many graded deals are drawn in search of one that the player has not won.
const TRIES: usize = 50;
/// How long a new game waits for a deal of the chosen grade, before it takes one of any.
const WAIT_FOR_A_GRADE: Duration = Duration::from_millis(600);

/// The random source, and deals that are proven winnable ahead of time.
#[derive(Resource)]
pub struct DealSupply {
    random: StdRng,
    /// For each variant, a supply of graded deals and one of others, once they have been needed.
    supplies: HashMap<(Variant, bool), Supply>,
    threads: Threads,
}

/// Deals from the supply as suits this player.
pub struct PlayerDealer<'a> {
    pub supply: &'a mut DealSupply,
    pub settings: &'a Settings,
    pub won: &'a ModeProgress,
}

impl Dealer for PlayerDealer<'_> {
    fn game_id(&mut self) -> Uuid {
        uuid::Builder::from_random_bytes(self.supply.random.random()).into_uuid()
    }

    fn start_run(&mut self) -> TimeAttackRun {
        TimeAttackRun::start(&mut self.supply.random)
    }

    fn grade_at_hand(&mut self, wanted: Difficulty, rules: Rules) -> Option<Difficulty> {
        match self.supply.graded(rules, wanted) {
            Some(supply) => supply.peek(WAIT_FOR_A_GRADE)?.1,
            None => Some(wanted),
        }
    }

    fn deal(&mut self, mode: GameMode, rules: Rules) -> DealNumber {
        let deal = self.listed(mode, rules).or_else(|| self.graded(mode, rules));
        let deal = deal.or_else(|| self.proven(rules));
        deal.unwrap_or_else(|| random_deal(rules.variant(), &mut self.supply.random))
    }
}

impl PlayerDealer<'_> {
    /// A deal from the mode's table, if it has one.
    fn listed(&mut self, mode: GameMode, rules: Rules) -> Option<DealNumber> {
        // A grade has only so many deals, and a second win of one would earn nothing.
        let listed = iter::from_fn(|| mode.deal(rules, &mut self.supply.random)).take(TRIES);
        listed.min_by_key(|&deal| self.won.has_won(deal, rules))
    }

    /// The deal whose grade [`Dealer::grade_at_hand`] has just given.
    fn graded(&mut self, mode: GameMode, rules: Rules) -> Option<DealNumber> {
        mode.chosen_difficulty()?;
        self.supply.supplies.get_mut(&(rules.variant(), true))?.take(Duration::ZERO)
    }

    /// A deal that is proven winnable, if the settings ask for one.
    fn proven(&mut self, rules: Rules) -> Option<DealNumber> {
        let supply = self.supply.proven(rules, self.settings)?;
        if !takes_listed_deals_meanwhile(rules) {
            return supply.take(Duration::MAX);
        }
        supply.take(Duration::ZERO).or_else(|| {
            let difficulty = Difficulty::ALL.choose(&mut self.supply.random).copied();
            self.listed(GameMode::Classic { difficulty }, rules)
        })
    }
}

/// Listed deals are proven too, so a player need not wait for a fresh one that is slow to come.
fn takes_listed_deals_meanwhile(rules: Rules) -> bool {
    is_slow_to_prove(rules) && Difficulty::Easy.deals(rules).len() > 0
}

impl DealSupply {
    pub fn new(seed: [u8; 32], threads: Threads) -> Self {
        Self { random: StdRng::from_seed(seed), supplies: default(), threads }
    }

    /// The supply of deals proven under `rules`, if the settings ask for them.
    fn proven(&mut self, rules: Rules, settings: &Settings) -> Option<&mut Supply> {
        let is_wanted =
            if rules.is_vegas() { settings.winnable_vegas_deals } else { settings.winnable_deals };
        let ahead = if takes_listed_deals_meanwhile(rules) { 0 } else { AHEAD };
        is_wanted.then(|| self.supply(rules, None, ahead))
    }

    /// The supply of deals of a `grade`, unless a table lists them.
    fn graded(&mut self, rules: Rules, grade: Difficulty) -> Option<&mut Supply> {
        (grade.deals(rules).len() == 0).then(|| self.supply(rules, Some(grade), 1))
    }

    fn supply(&mut self, rules: Rules, grade: Option<Difficulty>, ahead: usize) -> &mut Supply {
        // The score makes no difference to what can be won.
        let wanted = (rules.with(Choice::Scoring(Scoring::None)), grade);
        let key = (rules.variant(), grade.is_some());
        if self.supplies.get(&key).is_some_and(|supply| supply.wanted != wanted) {
            self.supplies.remove(&key);
        }
        let start =
            || Supply::start(wanted, ahead, StdRng::from_rng(&mut self.random), &self.threads);
        self.supplies.entry(key).or_insert_with(start)
    }
}

/// Starts finding deals as soon as the rules are chosen, so that the next is ready when asked for.
pub fn prepare(
    mut supply: ResMut<DealSupply>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
) {
    let options = settings.options_for(table.game().variant());
    let mode = match table.game().mode {
        GameMode::Zen => GameMode::Zen,
        _ => GameMode::classic(options.difficulty, options.rules),
    };
    let rules = options.dealt_rules().in_mode(mode);
    supply.proven(rules, &settings);
    if let Some(grade) = mode.chosen_difficulty() {
        supply.graded(rules, grade);
    }
}
