//! Where new games come from.

use std::{sync::mpsc, thread};

use bevy::{platform::cell::SyncCell, prelude::*};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use solitaire_core::{DealNumber, GameMode, Rules, TimeAttackRun, Scoring, coach::winnable_deal};
use solitaire_data::{Game, Settings};
use uuid::Uuid;

use crate::contract::{GameStateResource, ModeRequestEvent, SettingsResource};

/// How many proven deals are kept ready.
const AHEAD: usize = 3;

#[derive(Resource)]
pub struct Dealer {
    random: StdRng,
    /// Deals that another thread has proven winnable under these rules.
    proven: Option<(Rules, SyncCell<mpsc::Receiver<DealNumber>>)>,
}

impl Dealer {
    pub fn new(seed: [u8; 32]) -> Self {
        Self { random: StdRng::from_seed(seed), proven: None }
    }

    pub fn id(&mut self) -> Uuid {
        uuid::Builder::from_random_bytes(self.random.random()).into_uuid()
    }

    /// The first game of a mode.
    pub fn start(&mut self, request: ModeRequestEvent, settings: &Settings) -> Game {
        let mode = match request {
            ModeRequestEvent::Classic => GameMode::classic(settings.difficulty, settings.rules),
            ModeRequestEvent::Daily(date) => GameMode::Daily { date },
            ModeRequestEvent::Zen => GameMode::Zen,
            ModeRequestEvent::TimeAttack => GameMode::TimeAttack(TimeAttackRun::start(&mut self.random)),
            ModeRequestEvent::Challenge(rung) => GameMode::Challenge { rung },
        };
        self.fresh(mode, settings)
    }

    /// The game that follows `last`: in its mode, if that has more to give, or else classic.
    pub fn after(&mut self, last: &Game, settings: &Settings) -> Game {
        let request = match last.mode {
            GameMode::TimeAttack(_) => {
                let mode = self.continuing(last);
                return self.fresh(mode, settings);
            }
            GameMode::Zen => Some(ModeRequestEvent::Zen),
            GameMode::Challenge { rung } if last.is_won() => {
                rung.next().map(ModeRequestEvent::Challenge)
            }
            GameMode::Challenge { rung } => Some(ModeRequestEvent::Challenge(rung)),
            GameMode::Classic { .. } | GameMode::Daily { .. } | GameMode::Practice => None,
        };
        self.start(request.unwrap_or(ModeRequestEvent::Classic), settings)
    }

    /// `last` from the start.
    pub fn again(&mut self, last: &Game) -> Game {
        Game::in_mode(self.id(), last.deal, last.rules(), self.continuing(last))
    }

    /// A classic game of this deal, as it is.
    pub fn numbered(&mut self, deal: DealNumber, rules: Rules) -> Game {
        Game::new(self.id(), deal, rules)
    }

    /// The mode of `last`, with the time that it took gone from its run.
    fn continuing(&mut self, last: &Game) -> GameMode {
        let GameMode::TimeAttack(run) = last.mode else { return last.mode };
        GameMode::TimeAttack(run.next(last.elapsed).unwrap_or_else(|| TimeAttackRun::start(&mut self.random)))
    }

    fn fresh(&mut self, mode: GameMode, settings: &Settings) -> Game {
        let rules = mode.rules(settings.rules.with_vegas_passes());
        let deal = mode
            .deal(rules, &mut self.random)
            .or_else(|| self.proven(rules, settings)?.recv().ok());
        let deal = deal.unwrap_or_else(|| DealNumber::random(&mut self.random));
        Game::in_mode(self.id(), deal, rules, mode)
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
            thread::Builder::new().name("dealer".into()).spawn(prove).ok()?;
            self.proven = Some((rules, SyncCell::new(deals)));
        }
        self.proven.as_mut().map(|(_, deals)| &*deals.get())
    }
}

/// Starts proving deals as soon as the rules are chosen, so that the next is ready when asked for.
pub fn prepare(
    mut dealer: ResMut<Dealer>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
) {
    let mode = if table.game.mode == GameMode::Zen { GameMode::Zen } else { GameMode::default() };
    dealer.proven(mode.rules(settings.rules.with_vegas_passes()), &settings);
}
