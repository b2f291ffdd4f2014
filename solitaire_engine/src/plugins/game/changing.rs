//! Changing one game for another, so that none is lost or counted wrongly.

use solitaire_core::GameMode;
use solitaire_data::Game;

use super::{referee::Referee, requests::Change};
use crate::contract::*;

impl Referee<'_, '_> {
    pub(super) fn change(&mut self, change: Change) {
        // A game that was about to finish itself is a win, however quickly it is left.
        self.finish();
        let (dealer, last, settings) = (&mut self.dealer, &self.table.game, &self.settings);
        let game = match change {
            Change::New(Some(deal)) => dealer.numbered(deal, settings.rules.with_vegas_passes()),
            Change::New(None) => dealer.after(last, settings),
            Change::Mode(request) => dealer.start(request, settings),
            Change::Restart => dealer.again(last),
            Change::Replay(ReplayRequestEvent { deal, rules }) => dealer.numbered(deal, rules),
            Change::Practice(shared, moves) => Game::practice(dealer.id(), &shared, moves),
            Change::TakeOver(game) => return self.take_over(*game),
            Change::BringBack => return self.bring_back(),
        };

        let last = std::mem::replace(&mut self.table.game, game);
        let unfinished = last.has_begun() && !last.is_over() && last.mode != GameMode::Practice;
        let was_pending = last.mode == GameMode::Practice;
        if unfinished && !last.time_left().is_some_and(|left| left.is_zero()) {
            self.table.displaced = Some(last);
        } else if !was_pending {
            return self.announce_deal();
        }
        // Practice only borrows the table: the game that it displaced is given up when it ends.
        if let Some(given_up) = self.table.displaced.clone().filter(|_| !self.table.is_practice()) {
            self.commands.trigger(GameEndedEvent(given_up));
        }
        self.announce_deal();
    }

    fn announce_deal(&mut self) {
        let midway = !self.table.state().moves().is_empty();
        self.commands.trigger(if midway {
            StateChangedEvent::Resumed
        } else {
            StateChangedEvent::Dealt
        });
    }

    fn take_over(&mut self, game: Game) {
        if let Some(waiting) = self.table.displaced.take().filter(|_| self.table.is_practice()) {
            self.commands.trigger(GameEndedEvent(waiting));
        }
        self.table.game = game;
        self.commands.trigger(StateChangedEvent::Resumed);
    }

    pub(super) fn bring_back(&mut self) {
        let Some(mut earlier) = self.table.displaced.take() else { return };
        // A look at the next deal of a run is not free.
        if earlier.time_left().is_some() && self.table.game.time_left().is_some() {
            earlier.elapsed += self.table.game.elapsed;
        }
        self.table.game = earlier;
        self.commands.trigger(StateChangedEvent::Resumed);
    }
}
