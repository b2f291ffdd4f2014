//! When a game starts, waits, comes back and ends.

mod freecell;
mod records;
mod waiting;

use std::time::Duration;

use rand::RngExt;
use solitaire_core::{
    session::*,
    solver::{Limits, Verdict, solve},
};
use uuid::Uuid;

use super::*;

struct SeededDealer(StdRng);

impl Dealer for SeededDealer {
    fn game_id(&mut self) -> Uuid {
        Uuid::from_u128(self.0.random())
    }

    fn start_run(&mut self) -> TimeAttackRun {
        TimeAttackRun::start(&mut self.0)
    }

    fn deal(&mut self, mode: GameMode, rules: Rules) -> DealNumber {
        let deal = mode.deal(rules, &mut self.0);
        deal.or_else(|| Difficulty::Easy.deal(rules, &mut self.0)).unwrap()
    }
}

/// A session, and the games that it has reported ended.
struct Player {
    session: Session,
    options: PlayOptions,
    dealer: SeededDealer,
    ended: Vec<Game>,
}

impl Player {
    fn new(seed: u64) -> Self {
        let options = PlayOptions { timed: true, ..PlayOptions::default() };
        let mut dealer = SeededDealer(StdRng::seed_from_u64(seed));
        let context = Context { now: Default::default(), options: &options, dealer: &mut dealer };
        let session = Session::start(Variant::KLONDIKE, ModeChoice::Classic, context);
        Self { session, options, dealer, ended: Vec::new() }
    }

    fn ask(&mut self, request: Request) -> Result<Vec<SessionEvent>, Refusal> {
        let (options, dealer) = (&self.options, &mut self.dealer);
        let events =
            self.session.apply(request, Context { now: Default::default(), options, dealer })?;
        for event in &events {
            if let SessionEvent::Ended(ended) = event {
                self.ended.push(ended.game.clone());
            }
        }
        Ok(events)
    }

    fn table(&self) -> Game {
        self.session.table().clone()
    }

    fn switch(&mut self, request: SwitchRequest) -> Game {
        self.ask(Request::Switch(request)).unwrap();
        self.table()
    }

    fn go_to(&mut self, mode: ModeChoice) -> Game {
        self.switch(SwitchRequest::GoTo(Variant::KLONDIKE, mode))
    }

    fn deal_numbered(&mut self, deal: DealNumber) -> Game {
        let (rules, mode) = (Variant::KLONDIKE.into(), GameMode::default());
        self.switch(SwitchRequest::DealNumbered { deal, rules, mode })
    }

    fn draw(&mut self, times: usize) -> Game {
        (0..times).for_each(|_| _ = self.ask(Request::Play(CardRequest::Draw)).unwrap());
        self.table()
    }

    fn undo(&mut self) -> Result<Game, Refusal> {
        self.ask(Request::Play(CardRequest::Undo)).map(|_| self.table())
    }

    fn wait(&mut self, seconds: u64) {
        self.ask(Request::PassTime(Duration::from_secs(seconds))).unwrap();
    }

    fn help(&mut self, request: HelpRequest) -> Result<(), Refusal> {
        self.ask(Request::Help(request)).map(drop)
    }

    /// Plays a winning line, all but its last `left` moves.
    fn play_until(&mut self, left: usize) -> Game {
        let solution = solve(self.table().state.board(), Limits::default(), &|| false);
        let Verdict::Winnable(line) = solution.verdict else { panic!("no win") };
        for &mv in &line[..line.len() - left] {
            let (from, to, count) = self.table().state.board().resolve(mv).unwrap();
            let request = if mv == Move::Draw {
                CardRequest::Draw
            } else {
                CardRequest::Move { from, to, count }
            };
            self.ask(Request::Play(request)).unwrap();
        }
        self.table()
    }

    fn win(&mut self) -> Game {
        self.play_until(0)
    }

    fn outcomes(&self) -> Vec<Outcome> {
        self.ended.iter().map(Game::outcome).collect()
    }
}

/// `game` without its lineage, which notes that it was given up or brought back.
fn played(game: &Game) -> Game {
    Game { lineage: Lineage::default(), ..game.clone() }
}

fn daily(day: u32) -> ModeChoice {
    ModeChoice::Daily(chrono::NaiveDate::from_ymd_opt(2027, 1, day).unwrap())
}

const CHALLENGE: ModeChoice = ModeChoice::Challenge(Rung::FIRST);
