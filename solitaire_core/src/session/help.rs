//! Help from the coach, which stays with every unfinished or later game of the same deal.

use uuid::Uuid;

use super::{
    Game, HelpRequest, Refusal, SessionEvent, Step,
    state::{KeptStatus, Session},
};
use crate::{
    cards::DealNumber,
    rules::{MoveError, Variant},
};

/// How many deals are remembered as helped. Nobody recalls the advice on an older one.
const HELPED_DEALS_KEPT: usize = 200;

impl Session {
    /// The latest deals that the coach has helped with, oldest first. A new game of one is aided.
    pub fn helped_deals(&self) -> &[(Variant, DealNumber)] {
        &self.helped
    }

    /// Adds to [`Session::helped_deals`], as when a saved session is read.
    pub fn remember_help(&mut self, deals: &[(Variant, DealNumber)]) {
        for &deal in &deals[deals.len().saturating_sub(HELPED_DEALS_KEPT)..] {
            self.helped.retain(|&known| known != deal);
            self.helped.push(deal);
        }
        self.helped.drain(..self.helped.len().saturating_sub(HELPED_DEALS_KEPT));
    }

    /// Checks that the coach may help with the game on the table.
    pub fn check_help(&self) -> Result<(), Refusal> {
        if !self.table.mode.allows_hints() {
            Err(Refusal::InChallenge)
        } else if self.table.time_is_up() {
            Err(Refusal::TimeIsUp)
        } else if self.table.is_over() {
            Err(MoveError::GameWon.into())
        } else {
            self.check_review(self.table.variant(), self.table.deal)
        }
    }

    /// Checks that the coach may tell anything about a deal.
    pub fn check_review(&self, variant: Variant, deal: DealNumber) -> Result<(), Refusal> {
        let is_challenge = |game: &Game| game.is_of(variant, deal) && !game.mode.allows_hints();
        if self.under_way().any(is_challenge) { Err(Refusal::ChallengeWaits) } else { Ok(()) }
    }

    pub(super) fn help(&mut self, request: HelpRequest, step: &mut Step) -> Result<(), Refusal> {
        let (variant, deal) = match request {
            HelpRequest::Review(variant, deal) => {
                self.check_review(variant, deal).map(|()| (variant, deal))?
            }
            _ => self.check_help().map(|()| (self.table.variant(), self.table.deal))?,
        };
        let game = &mut self.table;
        match request {
            HelpRequest::Hint => game.aids.hints = game.aids.hints.saturating_add(1),
            HelpRequest::Verdict => game.aids.verdicts = game.aids.verdicts.saturating_add(1),
            HelpRequest::Review(..) => {}
            HelpRequest::PlayOut => game.aids.played_out = true,
            HelpRequest::Move(mv) => self.make_move(mv, step)?,
            HelpRequest::Rewind(moves) => {
                let from = game.point();
                game.state.rewind(moves)?;
                game.note_play(from, step.context.now);
                game.aids.rewinds = game.aids.rewinds.saturating_add(1);
                game.rewound = game.rewound.saturating_add(moves as u32);
                step.events.push(SessionEvent::Undone);
            }
        }
        if matches!(request, HelpRequest::Review(..)) || self.table.given_start().is_none() {
            self.note_help_with(variant, deal);
        }
        Ok(())
    }

    pub(super) fn follow_help(&mut self, id: Uuid) {
        let deal = self.games().find(|game| game.id == id).map(|game| (game.variant(), game.deal));
        deal.into_iter().for_each(|(variant, deal)| self.note_help_with(variant, deal));
    }

    /// Marks a game that joins the session as aided, if the coach has helped with its deal.
    pub(super) fn carry_help_to(&self, game: &mut Game) {
        if self.helped.contains(&(game.variant(), game.deal)) {
            game.mark_as_aided();
        }
    }

    /// What the coach tells about a deal is help with every unfinished game of that deal.
    fn note_help_with(&mut self, variant: Variant, deal: DealNumber) {
        self.remember_help(&[(variant, deal)]);
        // A challenge that has been given up and studied cannot be taken up again.
        self.kept.retain(|kept| {
            let is_challenge = kept.game.is_of(variant, deal) && !kept.game.mode.allows_hints();
            !(is_challenge && kept.status == KeptStatus::GivenUp)
        });
        for game in self.games_mut().filter(|game| game.is_of(variant, deal) && game.is_playable())
        {
            game.mark_as_aided();
        }
    }
}
