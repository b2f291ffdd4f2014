//! Games offered to other devices, and theirs to this one.

use solitaire_core::session::Game;

use super::open_history::OpenHistory;
use crate::{
    records::{
        body::{Body, Handover},
        saved_game::SavedGame,
    },
    store::clock::Clock,
    totals::{fold::FoldedHistory, summary::Offer},
};

/// How many open handovers are replayed in search of one that can be played.
const SEARCH_DEPTH: usize = 16;

/// Compares the games that are being played here with the `handover` records.
pub struct Offers {
    /// The games that are being played here, the table's last.
    pub in_play: Vec<Game>,
    clock: Clock,
}

impl Offers {
    pub fn new(clock: Clock) -> Self {
        Self { in_play: Vec::new(), clock }
    }

    /// Offers every game in play. The table's comes last, so other devices show it first.
    pub fn offer_all(&self, history: &mut OpenHistory) {
        for game in &self.in_play {
            self.offer(game, history);
        }
    }

    /// Tells the other devices of each game that has been taken over here, so that giving it up
    /// there is not counted as a loss.
    pub fn announce_takeovers(&self, history: &mut OpenHistory) {
        for game in &self.in_play {
            let known = history.fold.handovers.of(game.id);
            if known.is_some_and(|known| known.saved.played_so_far().handovers < game.handovers) {
                self.offer(game, history);
            }
        }
    }

    /// The newest game that has not ended, unless this device has it, or a further copy of it.
    pub fn latest(&self, fold: &FoldedHistory) -> Option<Offer> {
        let open = fold
            .handovers
            .newest_first()
            .filter(|it| !fold.has_ended(it.saved.game) && !self.is_here(&it.saved));
        open.take(SEARCH_DEPTH).find_map(|handover| {
            let game = handover.saved.to_game().ok().filter(Game::is_playable)?;
            Some(Offer { game, at: handover.at })
        })
    }

    fn offer(&self, game: &Game, history: &mut OpenHistory) {
        let saved = SavedGame::new(game);
        let adds_nothing = history.fold.handovers.of(game.id).is_some_and(|known| {
            let (theirs, ours) = (known.saved.played_so_far(), saved.played_so_far());
            theirs > ours
                || (theirs.handovers == ours.handovers && known.saved.moves() == saved.moves())
        });
        if !adds_nothing {
            let (counter, at) = (history.fold.handovers.next_counter(), (self.clock)().to_utc());
            history.record(Body::handover(Handover { counter, at, saved }));
        }
    }

    fn is_here(&self, offered: &SavedGame) -> bool {
        let copies = self.in_play.iter().filter(|game| game.id == offered.game);
        copies.map(SavedGame::new).any(|here| {
            here.played_so_far() >= offered.played_so_far() || here.moves() == offered.moves()
        })
    }
}
