//! Games offered to other devices, and theirs to this one.

use solitaire_core::session::Game;

use super::Worker;
use crate::{
    records::{
        body::{Body, Handover},
        saved_game::SavedGame,
    },
    totals::summary::Offer,
};

/// How many of the newest handovers are searched for one still open.
const SEARCH_DEPTH: usize = 16;

impl Worker {
    /// Offers every game in play. The table's comes last, so other devices show it first.
    pub(super) fn offer_games(&mut self) {
        let games: Vec<SavedGame> = self.in_play.iter().map(SavedGame::new).collect();
        games.into_iter().for_each(|game| self.offer(game));
    }

    /// Tells the other devices of each game that has been taken over here, so that giving it up
    /// there is no loss.
    pub(super) fn announce_takeovers(&mut self) {
        let is_taken_over = |game: &&Game| {
            self.ledger
                .handovers
                .of(game.id)
                .is_some_and(|known| known.line.stage().0 < game.handovers)
        };
        let taken: Vec<SavedGame> =
            self.in_play.iter().filter(is_taken_over).map(SavedGame::new).collect();
        taken.into_iter().for_each(|game| self.offer(game));
    }

    fn offer(&mut self, line: SavedGame) {
        let adds_nothing = self.ledger.handovers.of(line.game).is_some_and(|known| {
            let (known, (handovers, _)) = (&known.line, line.stage());
            known.stage() > line.stage()
                || (known.stage().0, known.moves()) == (handovers, line.moves())
        });
        if !adds_nothing {
            let (counter, at) = (self.ledger.handovers.next_counter(), (self.clock)().to_utc());
            self.record(Body::Handover(Handover { counter, at, line }));
        }
    }

    /// The newest game that has not ended, unless this device has it, or a further copy of it.
    pub(super) fn latest_offer(&self) -> Option<Offer> {
        let is_here = |line: &SavedGame| {
            let covers = |game: &Game| {
                let here = SavedGame::new(game);
                here.stage() >= line.stage() || here.moves() == line.moves()
            };
            self.in_play.iter().filter(|game| game.id == line.game).any(covers)
        };
        let recent = self.ledger.handovers.newest_first().take(SEARCH_DEPTH);
        let mut open = recent.filter(|h| !self.ledger.has_ended(h.line.game) && !is_here(&h.line));
        open.find_map(|handover| {
            let game = handover.line.to_game().ok().filter(Game::is_playable)?;
            Some(Offer { game, at: handover.at })
        })
    }
}
