//! Every unfinished game, and the one place that decides when a game starts, waits and ends.
//!
//! A game that has had a move is at all times on the table, waiting, or reported as
//! [ended](SessionEvent::Ended). Going to another mode ends nothing.

mod copies;
mod dealing;
mod following;
mod game;
mod help;
mod lineage;
mod offer_kind;
mod options;
mod playing;
mod recovery;
mod request;
mod slot;
mod state;
mod switching;

use std::iter;

pub use self::{
    game::{Aids, EndedGame, Game, Outcome},
    lineage::Lineage,
    offer_kind::OfferKind,
    options::{PlayOptions, VariantOptions},
    request::{
        CardRequest, Context, Dealer, HelpRequest, ModeChoice, Refusal, Request, SessionEvent,
        SwitchRequest,
    },
    slot::Slot,
    state::{KeptGame, KeptStatus, Session},
};
use crate::{modes::GameMode, rules::Variant};

/// A request being carried out: its context, and what has come of it so far.
struct Step<'a> {
    context: Context<'a>,
    events: Vec<SessionEvent>,
}

impl Step<'_> {
    /// Reports that `game` has ended, unless it is one that the history leaves out.
    fn end(&mut self, game: &Game) {
        if game.is_worth_recording() {
            let ended = EndedGame { game: game.clone(), at: self.context.now };
            self.events.push(SessionEvent::Ended(Box::new(ended)));
        }
    }
}

impl Session {
    /// A session with `table` on the table, and `kept` in the order that they left it.
    pub fn new(table: Game, mut kept: Vec<KeptGame>) -> Self {
        kept.retain(|kept| {
            kept.game.is_playable() && !kept.game.is_demonstration() && kept.game.id != table.id
        });
        Self { table, kept, helped: Vec::new() }
    }

    /// A session with one new game.
    pub fn start(variant: Variant, choice: ModeChoice, mut context: Context) -> Self {
        Self::new(context.new_game_for_choice(variant, choice), Vec::new())
    }

    /// Carries out a request, and returns what happened, in order. A refusal changes nothing.
    pub fn apply(
        &mut self,
        request: Request,
        context: Context,
    ) -> Result<Vec<SessionEvent>, Refusal> {
        let mut step = Step { context, events: Vec::new() };
        match request {
            Request::Play(request) => self.play(request, &mut step)?,
            Request::Help(request) => self.help(request, &mut step)?,
            Request::Switch(request) => self.switch(request, &mut step)?,
            Request::PassTime(time) => self.pass_time(time, &mut step),
            Request::AutoFinish => self.auto_finish(&mut step),
            Request::Recover(found) => self.recover(*found, &mut step),
            Request::Follow(copy) => self.follow(*copy, &mut step),
            Request::FollowEnding(copy) => self.follow_ending(*copy, &mut step),
            Request::FollowHelp(id) => self.follow_help(id),
            Request::KeepOwn(copy) => self.keep_own(*copy, &mut step),
            Request::ForgetWon(id) => self.kept.retain(|kept| kept.game.id != id),
        }
        Ok(step.events)
    }

    /// The game on the table. It stays there when it ends, until another is asked for.
    pub fn table(&self) -> &Game {
        &self.table
    }

    /// The game for the modes that only headliners have: the table's, if that is one.
    pub fn headliner(&self) -> Variant {
        Some(self.table.variant()).filter(|variant| variant.is_headliner()).unwrap_or_default()
    }

    /// Every other game: those given up, then the rest in the order that they left the table.
    pub fn kept(&self) -> &[KeptGame] {
        &self.kept
    }

    /// The game on the table and all that are kept.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        iter::once(&self.table).chain(self.kept.iter().map(|kept| &kept.game))
    }

    /// The games that can be resumed with their moves: the table's, then the latest to leave it.
    pub fn under_way(&self) -> impl Iterator<Item = &Game> {
        iter::once(&self.table).chain(self.waiting()).filter(|game| game.is_under_way())
    }

    /// The games that are being played, the table's last. No loss recorded for them counts.
    pub fn in_play(&self) -> impl Iterator<Item = &Game> {
        let waiting = self.kept.iter().filter(|kept| kept.status == KeptStatus::Waiting);
        let games = waiting.map(|kept| &kept.game).chain([&self.table]);
        games.filter(|game| game.is_playable() && game.is_worth_recording())
    }

    /// The game that [`SwitchRequest::BringBack`] would return to, as would an undo.
    pub fn replaced_game(&self) -> Option<&Game> {
        let given_up = self.given_up_in(self.table.slot());
        let from_format_1 =
            self.kept.last().filter(|kept| kept.status == KeptStatus::WaitingAsLost);
        let replaced = given_up.or(from_format_1.map(|kept| &kept.game));
        replaced.filter(|_| !self.table.has_begun())
    }

    /// During practice, the player's own game that was on the table last.
    pub fn game_before_practice(&self) -> Option<&Game> {
        let own = self.waiting().find(|game| game.mode != GameMode::Practice);
        own.filter(|_| self.table.mode == GameMode::Practice)
    }

    fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        iter::once(&mut self.table).chain(self.kept.iter_mut().map(|kept| &mut kept.game))
    }

    /// The waiting games, the latest to leave the table first.
    fn waiting(&self) -> impl Iterator<Item = &Game> {
        let waiting = self.kept.iter().filter(|kept| kept.status != KeptStatus::GivenUp);
        waiting.rev().map(|kept| &kept.game)
    }

    fn given_up_in(&self, slot: Slot) -> Option<&Game> {
        self.kept.iter().find(|kept| kept.is_given_up_in(slot)).map(|kept| &kept.game)
    }

    fn forget_given_up_in(&mut self, slot: Slot) {
        self.kept.retain(|kept| !kept.is_given_up_in(slot));
    }
}
