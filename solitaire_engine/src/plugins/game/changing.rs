//! Changing one game for another, so that none is lost or counted wrongly.

use solitaire_core::GameMode;
use solitaire_data::Game;

use super::{referee::Referee, requests::Change, state::is_under_way};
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
            Change::Replay(ReplayRequestEvent { deal, rules, mode }) => {
                Game::in_mode(dealer.id(), deal, rules, mode)
            }
            Change::Practice(shared, moves) => Game::practice(dealer.id(), &shared, moves),
            Change::TakeOver(game) => return self.take_over(*game),
            Change::BringBack => return self.bring_back(),
        };

        let last = std::mem::replace(&mut self.table.game, game);
        // Passing over a deal of a run leaves the last game that had moves within reach.
        let passed_over = !last.has_begun() && same_run(&last, &self.table.game);
        let was_practice = last.mode == GameMode::Practice;
        let displaces = is_under_way(&last) && !was_practice && !passed_over;
        if displaces {
            self.table.displaced = Some(last);
        }
        // Practice only borrows the table: the game that it displaced is given up when it ends.
        if (displaces || was_practice)
            && !self.table.is_practice()
            && let Some(given_up) = self.table.displaced.clone()
        {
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
        (self.table.game, self.table.displaced) = (game, None);
        self.commands.trigger(StateChangedEvent::Resumed);
    }

    pub(super) fn bring_back(&mut self) {
        let Some(mut earlier) = self.table.displaced.take() else { return };
        // The time spent on later deals of a run stays spent.
        if let Some((then, now)) = earlier.time_left().zip(self.table.game.time_left())
            && same_run(&earlier, &self.table.game)
        {
            earlier.elapsed += then.saturating_sub(now);
        }
        self.table.game = earlier;
        self.commands.trigger(StateChangedEvent::Resumed);
    }

    /// A review tells what the coach would, so it is help to any unfinished game of its deal.
    pub(super) fn note_review(&mut self, deal: DealNumber) {
        let GameStateResource { game, displaced, .. } = &mut *self.table;
        // A challenge that has been given up and studied cannot be taken up again.
        displaced.take_if(|game| game.deal == deal && !game.mode.allows_hints());
        for game in displaced
            .iter_mut()
            .chain([game])
            .filter(|game| game.deal == deal && is_under_way(game))
        {
            game.aids.verdicts = game.aids.verdicts.saturating_add(1);
        }
    }
}

fn same_run(a: &Game, b: &Game) -> bool {
    matches!((a.mode, b.mode), (GameMode::TimeAttack(a), GameMode::TimeAttack(b)) if a.id == b.id)
}
