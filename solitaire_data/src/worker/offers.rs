//! Games offered to other devices, and theirs to this one.

use super::Worker;
use crate::{
    Game, Offer,
    body::{Body, Handover},
    game_line::GameLine,
};

/// How many of the newest handovers are searched for one still open.
const SEARCH_DEPTH: usize = 16;

impl Worker {
    pub fn offer_table(&mut self) {
        let current = self.table.as_ref().map(|table| &table.current);
        if let Some(game) = current.filter(|game| game.is_worth_recording() && !game.is_over()) {
            self.offer(GameLine::new(game));
        }
    }

    pub(super) fn offer(&mut self, line: GameLine) {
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

    /// The newest game that has not ended, unless this table has it, or a further copy of it.
    pub(super) fn latest_offer(&self) -> Option<Offer> {
        let is_here = |line: &GameLine| {
            let covers = |game: &Game| {
                let here = GameLine::new(game);
                here.stage() >= line.stage() || here.moves() == line.moves()
            };
            let games =
                self.table.iter().flat_map(|t| [&t.current].into_iter().chain(&t.displaced));
            games.filter(|game| game.id == line.game).any(covers)
        };
        let recent = self.ledger.handovers.newest_first().take(SEARCH_DEPTH);
        let mut open = recent.filter(|h| !self.ledger.has_ended(h.line.game) && !is_here(&h.line));
        open.find_map(|handover| {
            let game = handover.line.to_game().ok().filter(|game| !game.is_over())?;
            Some(Offer { game, at: handover.at })
        })
    }
}
