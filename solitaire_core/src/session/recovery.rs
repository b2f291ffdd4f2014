//! Joining two saves, so that no game of either is dropped or counted as lost.

use uuid::Uuid;

use super::{
    SessionEvent, Step,
    state::{KeptGame, KeptStatus, Session},
};

impl Session {
    pub(super) fn recover(&mut self, mut found: Self, step: &mut Step) {
        if found.is_between_games_of_a_run() {
            found.go_on_with_the_run(&mut step.context);
        }
        self.remember_help(&found.helped);
        let (before, found_table) = (self.table.clone(), found.table.id);
        let table = KeptGame { game: found.table, status: KeptStatus::Waiting };
        let (given_up, waiting): (Vec<_>, Vec<_>) = (found.kept.into_iter().chain([table]))
            .partition(|kept| kept.status == KeptStatus::GivenUp);
        for kept in waiting.into_iter().rev() {
            self.take_in(kept);
        }
        // A game that was given up can come back only through the deal that replaced it.
        for kept in given_up {
            let slot = kept.game.slot();
            let is_open =
                self.games().filter(|game| game.slot() == slot).all(|game| !game.has_begun());
            if is_open
                && self.given_up_in(slot).is_none()
                && self.games().all(|game| game.id != kept.game.id)
            {
                self.kept.insert(0, kept);
            }
        }
        self.give_way(Some(found_table));
        if self.table != before {
            step.events.push(SessionEvent::Resumed);
        }
    }

    /// An untouched deal gives way to the game with the id `preferred`, or to one in its own slot.
    pub(super) fn give_way(&mut self, preferred: Option<Uuid>) {
        let is_resumable =
            |kept: &KeptGame| kept.status == KeptStatus::Waiting && kept.game.is_under_way();
        let latest = |is_wanted: &dyn Fn(&KeptGame) -> bool| {
            self.kept.iter().rposition(|kept| is_resumable(kept) && is_wanted(kept))
        };
        let place = latest(&|kept| Some(kept.game.id) == preferred)
            .or_else(|| latest(&|kept| kept.game.slot() == self.table.slot()));
        if let Some(at) = place.filter(|_| self.table.is_playable() && !self.table.is_under_way()) {
            let game = self.kept.remove(at).game;
            self.put_on_table(game);
        }
    }

    /// Keeps `found` before this session's own games, which were on the table more recently.
    fn take_in(&mut self, found: KeptGame) {
        let (id, slot) = (found.game.id, found.game.slot());
        if !found.game.is_playable() {
            return;
        }
        if let Some(own) = self.games_mut().find(|game| game.id == id) {
            // Of two copies that have parted ways, the one that was played for longer goes on.
            let order = found.game.compare_copy(own).filter(|order| order.is_ne());
            if own.is_playable() && order.unwrap_or(found.game.elapsed.cmp(&own.elapsed)).is_gt() {
                *own = found.game;
            }
            return;
        }
        let slot_is_taken = self.games().any(|game| game.slot() == slot);
        if found.game.is_under_way() || !slot_is_taken {
            self.keep_as_oldest(found);
        }
    }

    /// Keeps a game as if it had left the table before all that wait.
    pub(super) fn keep_as_oldest(&mut self, kept: KeptGame) {
        let given_up = self.kept.partition_point(|kept| kept.status == KeptStatus::GivenUp);
        self.kept.insert(given_up, kept);
    }
}
