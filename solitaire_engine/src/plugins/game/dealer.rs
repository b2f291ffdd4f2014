//! Where new games come from.

use std::{iter, sync::mpsc};

use bevy::{platform::cell::SyncCell, prelude::*};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use solitaire_core::{
    DealNumber, GameMode, Rules, Scoring, TimeAttackRun, VariantRules, coach::winnable_deal,
    session::Dealer,
};
use solitaire_data::{ModeProgress, Settings, ThreadJob, Threads};
use uuid::Uuid;

use crate::contract::{GameStateResource, SettingsResource};

/// How many proven deals are kept ready.
const AHEAD: usize = 3;
/// How many graded deals are drawn in search of one that the player has not won.
const TRIES: usize = 50;

/// The random source, and deals that are proven winnable ahead of time.
#[derive(Resource)]
pub struct DealSupply {
    random: StdRng,
    /// Deals that another thread has proven winnable under these rules.
    proven: Option<(Rules, SyncCell<mpsc::Receiver<DealNumber>>)>,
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

    fn deal(&mut self, mode: GameMode, rules: VariantRules) -> DealNumber {
        // Only Klondike has tables of deals and a solver.
        let Some(rules) = rules.klondike() else {
            return DealNumber::random(&mut self.supply.random);
        };
        // A grade has only so many deals, and a second win of one would earn nothing.
        let listed = iter::from_fn(|| mode.deal(rules, &mut self.supply.random)).take(TRIES);
        let listed = listed.min_by_key(|&deal| self.won.has_won(deal, rules));
        let deal = listed.or_else(|| self.supply.proven(rules, self.settings)?.recv().ok());
        deal.unwrap_or_else(|| DealNumber::random(&mut self.supply.random))
    }
}

impl DealSupply {
    pub fn new(seed: [u8; 32], threads: Threads) -> Self {
        Self { random: StdRng::from_seed(seed), proven: None, threads }
    }

    /// The supply of deals proven under `rules`, if the settings ask for them.
    fn proven(&mut self, rules: Rules, settings: &Settings) -> Option<&mpsc::Receiver<DealNumber>> {
        let vegas = rules.scoring == Scoring::Vegas;
        if !(if vegas { settings.winnable_vegas_deals } else { settings.winnable_deals }) {
            return None;
        }
        // The score makes no difference to what can be won.
        let rules = Rules { scoring: Scoring::None, ..rules };
        if self.proven.as_ref().is_none_or(|(proven_under, _)| *proven_under != rules) {
            let (sender, deals) = mpsc::sync_channel(AHEAD);
            let mut random = StdRng::from_rng(&mut self.random);
            let prove = move || while sender.send(winnable_deal(rules, &mut random)).is_ok() {};
            self.threads.spawn(ThreadJob::Dealer, prove);
            self.proven = Some((rules, SyncCell::new(deals)));
        }
        self.proven.as_mut().map(|(_, deals)| &*deals.get())
    }
}

/// Starts proving deals as soon as the rules are chosen, so that the next is ready when asked for.
pub fn prepare(
    mut supply: ResMut<DealSupply>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
) {
    let mode = if table.game().mode == GameMode::Zen { GameMode::Zen } else { GameMode::default() };
    supply.proven(mode.rules(settings.rules.with_vegas_passes()), &settings);
}
