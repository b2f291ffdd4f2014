//! One of several devices, which follows the others as the game does.

use std::time::Duration;

use solitaire_core::{
    Move,
    session::*,
    solver::{Verdict, dealing_limits, solve},
};
use solitaire_data::Offer;

use super::{Home, Player};

pub struct Device {
    // The store must be dropped before its folder.
    pub player: Player,
    pub home: Home,
}

impl Device {
    /// Each device needs a `seed` of its own, which also sets its clock apart.
    pub fn on(home: Home, seed: u64) -> Self {
        home.advance_clock(seed as i64 % 1000);
        let mut player = Player::launch(&home, seed);
        player.settle();
        Self { player, home }
    }

    pub fn several<const COUNT: usize>() -> [Self; COUNT] {
        std::array::from_fn(|seed| Self::on(Home::new(), seed as u64))
    }

    pub fn relaunch(self, seed: u64) -> Self {
        let Self { player, home } = self;
        drop(player);
        home.advance_clock(1000);
        let mut player = Player::launch(&home, seed);
        player.settle();
        Self { player, home }
    }

    pub fn table(&self) -> Game {
        self.player.session.table().clone()
    }

    pub fn ask(&mut self, request: Request) -> Vec<SessionEvent> {
        self.home.advance_clock(1000);
        self.player.ask(request).unwrap()
    }

    pub fn switch(&mut self, request: SwitchRequest) -> Game {
        self.ask(Request::Switch(request));
        self.table()
    }

    /// Makes a move, and lets a second pass.
    pub fn play(&mut self, mv: Move) {
        let (from, to, count) = self.table().state.board().resolve(mv).unwrap();
        let by_hand = CardRequest::Move { from, to, count };
        self.ask(Request::Play(if mv == Move::Draw { CardRequest::Draw } else { by_hand }));
        self.wait(1);
    }

    pub fn draw(&mut self, times: usize) -> Game {
        (0..times).for_each(|_| self.play(Move::Draw));
        self.table()
    }

    /// Draws until some other move is legal, and makes that one.
    pub fn move_a_card(&mut self) -> Game {
        let other =
            |game: Game| game.state.board().legal_moves().into_iter().find(|&mv| mv != Move::Draw);
        while other(self.table()).is_none() {
            self.draw(1);
        }
        self.play(other(self.table()).unwrap());
        self.table()
    }

    pub fn undo(&mut self, times: usize) -> Game {
        (0..times).for_each(|_| _ = self.ask(Request::Play(CardRequest::Undo)));
        self.table()
    }

    /// Wins the game on the table, if the solver quickly finds a way.
    pub fn try_to_win(&mut self) -> bool {
        let board = self.table().state.board().clone();
        let Verdict::Winnable(line) =
            solve(&board, dealing_limits(board.rules()), &|| false).verdict
        else {
            return false;
        };
        for mv in line {
            if self.table().is_playable() {
                self.play(mv);
            }
        }
        self.table().is_won()
    }

    pub fn wait(&mut self, seconds: u64) {
        self.ask(Request::PassTime(Duration::from_secs(seconds)));
    }

    /// Follows every offer that needs no question, until none is left.
    pub fn follow(&mut self) {
        for _ in 0..10 {
            self.player.settle();
            let requests: Vec<_> =
                self.player.game.summary().offers_to_follow().map(|offer| offer.follow()).collect();
            if requests.is_empty() {
                return;
            }
            for request in requests {
                let events = self.ask(request);
                assert!(!events.iter().any(|event| matches!(event, SessionEvent::Ended(_))));
            }
        }
        panic!("following does not end: {:?}", self.offers());
    }

    /// Hands its games over, and gives `other` its records, which that has yet to follow.
    pub fn send_to(&mut self, other: &mut Self) {
        self.player.game.store.history().offer_games();
        other.player.game.receive(self.player.game.records());
    }

    pub fn sync_with(&mut self, other: &mut Self) {
        for _ in 0..2 {
            self.send_to(other);
            other.follow();
            other.send_to(self);
            self.follow();
        }
    }

    pub fn questions(&self) -> Vec<Offer> {
        self.player.game.summary().questions().cloned().collect()
    }

    pub fn offers(&self) -> Vec<OfferKind> {
        self.player.game.summary().offers.iter().map(|offer| offer.kind).collect()
    }

    pub fn record_count(&self) -> u64 {
        self.player.game.store.history().count_and_digest().unwrap().0
    }

    pub fn won_and_lost(&mut self) -> (u64, u64) {
        self.player.settle();
        self.player.game.won_and_lost()
    }

    /// The id and the moves of each game that is under way, by id.
    pub fn games(&self) -> Vec<(uuid::Uuid, Vec<Move>)> {
        let games = self.player.session.in_play();
        let mut games: Vec<_> = games.map(|game| (game.id, game.state.moves().to_vec())).collect();
        games.sort_by_key(|(id, _)| *id);
        games
    }
}
