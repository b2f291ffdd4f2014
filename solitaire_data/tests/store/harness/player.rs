//! The game's loop without its window: requests go to a session, and what comes of them is saved.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use solitaire_core::{DealNumber, GameMode, Rules, TimeAttackRun, Variant, session::*};
use solitaire_data::Update;
use uuid::Uuid;

use super::{Home, Running};

/// Deals from a handful of numbers where any will do, so that deals meet again.
pub struct SeededDealer(StdRng);

impl Dealer for SeededDealer {
    fn game_id(&mut self) -> Uuid {
        Uuid::from_u128(self.0.random())
    }

    fn start_run(&mut self) -> TimeAttackRun {
        TimeAttackRun::start(&mut self.0)
    }

    fn deal(&mut self, mode: GameMode, rules: Rules) -> DealNumber {
        mode.deal(rules, &mut self.0)
            .unwrap_or_else(|| self.0.random_range(1..9).try_into().unwrap())
    }
}

pub struct Player {
    pub game: Running,
    pub session: Session,
    pub options: PlayOptions,
    dealer: SeededDealer,
}

impl Player {
    /// Starts the game on the folder of `home`. Each launch needs a `seed` of its own.
    pub fn launch(home: &Home, seed: u64) -> Self {
        let game = home.open(Some(home.path().into()));
        let options = PlayOptions { timed: true, ..PlayOptions::default() };
        let mut dealer = SeededDealer(StdRng::seed_from_u64(seed));
        let mut saved = game.sessions.clone().into_iter();
        let session = saved.next().unwrap_or_else(|| {
            let context = Context { now: (game.clock)(), options: &options, dealer: &mut dealer };
            Session::start(Variant::KLONDIKE, ModeChoice::Classic, context)
        });
        let mut player = Self { game, session, options, dealer };
        for other in saved {
            player.apply(Request::Recover(Box::new(other))).unwrap();
        }
        player.game.store.save_session(player.session.clone());
        player
    }

    pub fn ask(&mut self, request: Request) -> Result<Vec<SessionEvent>, Refusal> {
        let events = self.apply(request)?;
        self.game.store.save_session(self.session.clone());
        Ok(events)
    }

    pub fn switch(&mut self, request: SwitchRequest) -> Game {
        self.ask(Request::Switch(request)).unwrap();
        self.session.table().clone()
    }

    pub fn draw(&mut self) -> Game {
        self.ask(Request::Play(CardRequest::Draw)).unwrap();
        self.session.table().clone()
    }

    /// Waits for the store, takes in what it has recovered, and returns whether all is on disk.
    pub fn settle(&mut self) -> bool {
        let known = self.game.updates.len();
        self.game.settle();
        let fresh = self.game.updates[known..].to_vec();
        for update in fresh {
            if let Update::Recovered(found) = update {
                self.ask(Request::Recover(found)).unwrap();
            }
        }
        self.game.settle()
    }

    fn apply(&mut self, request: Request) -> Result<Vec<SessionEvent>, Refusal> {
        let context =
            Context { now: (self.game.clock)(), options: &self.options, dealer: &mut self.dealer };
        let events = self.session.apply(request, context)?;
        for event in &events {
            if let SessionEvent::Ended(ended) = event {
                self.game.store.record(*ended.clone());
            }
        }
        Ok(events)
    }
}
