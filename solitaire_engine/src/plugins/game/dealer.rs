//! Where new games come from.

use std::{iter, sync::mpsc};

use bevy::{platform::cell::SyncCell, prelude::*};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use solitaire_core::{
    Choice, DealNumber, Difficulty, GameMode, PerVariant, Rules, Scoring, TimeAttackRun,
    random_deal,
    session::Dealer,
    solver::{can_solve, is_slow_to_prove},
    winnable_deal,
};
use solitaire_data::{ModeProgress, Settings, ThreadJob, Threads};
use uuid::Uuid;

use crate::contract::{GameStateResource, SettingsResource};

/// How many proven deals are kept ready beyond the next, where they are quick to prove.
const AHEAD: usize = 3;
/// How many graded deals are drawn in search of one that the player has not won.
const TRIES: usize = 50;

/// The random source, and deals that are proven winnable ahead of time.
#[derive(Resource)]
pub struct DealSupply {
    random: StdRng,
    /// Deals that another thread has proven winnable under these rules.
    proven: PerVariant<Option<(Rules, SyncCell<mpsc::Receiver<DealNumber>>)>>,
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

    fn deal(&mut self, mode: GameMode, rules: Rules) -> DealNumber {
        let deal = self.listed(mode, rules).or_else(|| self.proven(rules));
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

    /// A deal that is proven winnable, if the settings ask for one.
    fn proven(&mut self, rules: Rules) -> Option<DealNumber> {
        let ready = self.supply.proven(rules, self.settings)?;
        if !is_slow_to_prove(rules) {
            return ready.recv().ok();
        }
        // The graded deals are proven too, so the player need not wait for the next fresh one.
        ready.try_recv().ok().or_else(|| {
            let difficulty = Difficulty::ALL.choose(&mut self.supply.random).copied();
            self.listed(GameMode::Classic { difficulty }, rules)
        })
    }
}

impl DealSupply {
    pub fn new(seed: [u8; 32], threads: Threads) -> Self {
        Self { random: StdRng::from_seed(seed), proven: default(), threads }
    }

    /// The supply of deals proven under `rules`, if the settings ask for them.
    fn proven(&mut self, rules: Rules, settings: &Settings) -> Option<&mpsc::Receiver<DealNumber>> {
        let is_wanted =
            if rules.is_vegas() { settings.winnable_vegas_deals } else { settings.winnable_deals };
        if !(is_wanted && can_solve(rules)) {
            return None;
        }
        // The score makes no difference to what can be won.
        let rules = rules.with(Choice::Scoring(Scoring::None));
        let proven = &mut self.proven[rules.variant()];
        if proven.as_ref().is_none_or(|(proven_under, _)| *proven_under != rules) {
            let (sender, deals) =
                mpsc::sync_channel(if is_slow_to_prove(rules) { 0 } else { AHEAD });
            let mut random = StdRng::from_rng(&mut self.random);
            // The thread sleeps for as long as nobody takes its last deal.
            let prove = move || {
                while winnable_deal(rules, &mut random)
                    .is_some_and(|deal| sender.send(deal).is_ok())
                {}
            };
            self.threads.spawn(ThreadJob::Dealer, prove);
            *proven = Some((rules, SyncCell::new(deals)));
        }
        proven.as_mut().map(|(_, deals)| &*deals.get())
    }
}

/// Starts proving deals as soon as the rules are chosen, so that the next is ready when asked for.
pub fn prepare(
    mut supply: ResMut<DealSupply>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
) {
    let mode = if table.game().mode == GameMode::Zen { GameMode::Zen } else { GameMode::default() };
    supply.proven(
        settings.options_for(table.game().variant()).dealt_rules().in_mode(mode),
        &settings,
    );
}
