//! Taking in what other devices have played.
//!
//! An offer is worked out on another thread, and the player may have moved since. So each is
//! checked again here, and one that would now lose something changes nothing.

use uuid::Uuid;

use super::{
    Game, ModeChoice, OfferKind, SessionEvent, Step,
    state::{KeptGame, KeptStatus, Session},
};
use crate::modes::GameMode;

impl Session {
    pub(super) fn follow(&mut self, copy: Game, step: &mut Step) {
        match OfferKind::of_unfinished(&copy, self.under_way()) {
            Some(OfferKind::Further) => self.bring_up_to_date(copy, step),
            Some(OfferKind::New) => self.take_in_followed(copy, true, step),
            _ => {}
        }
    }

    pub(super) fn follow_ending(&mut self, copy: Game, step: &mut Step) {
        if self.under_way().any(|own| own.id == copy.id && copy.ends_copy(own)) {
            if self.table.id == copy.id {
                self.leave_table(&copy, step);
            }
            self.kept.retain(|kept| kept.game.id != copy.id);
        }
    }

    /// This device's copy of the game goes on in place of `copy`. If it has none, `copy` waits.
    pub(super) fn keep_own(&mut self, copy: Game, step: &mut Step) {
        if self.under_way().all(|game| game.id != copy.id) {
            return self.take_in_followed(copy, false, step);
        }
        for own in self.games_mut().filter(|game| game.id == copy.id) {
            own.note_choosing(Some(&copy), step.context.now);
        }
    }

    pub(super) fn take_over(&mut self, mut game: Game, step: &mut Step) {
        let id = game.id;
        game.note_choosing(self.games().find(|own| own.id == id), step.context.now);
        self.carry_help_to(&mut game);
        self.put_on_table(game);
        // This device's own copy of the game gives way to the one that was chosen.
        self.kept.retain(|kept| kept.game.id != id);
        step.events.push(SessionEvent::Resumed);
    }

    /// A game from another device that waits for the finished one on the table to be left.
    pub(super) fn followed_next(&self) -> Option<Uuid> {
        let is_finished = !self.table.is_playable() && !self.is_between_games_of_a_run();
        let is_next = |game: &&Game| game.slot() == self.table.slot() && game.is_only_followed();
        self.waiting().find(is_next).filter(|_| is_finished).map(|game| game.id)
    }

    fn bring_up_to_date(&mut self, mut copy: Game, step: &mut Step) {
        copy.note_following(self.games().find(|own| own.id == copy.id));
        if let Some(kept) = self.kept.iter_mut().find(|kept| kept.game.id == copy.id) {
            *kept = KeptGame { game: copy, status: KeptStatus::Waiting };
        } else if std::mem::replace(&mut self.table, copy).state != self.table.state {
            step.events.push(SessionEvent::Resumed);
        }
    }

    /// `game` replaces an untouched deal in its slot, and otherwise waits behind the games here.
    fn take_in_followed(&mut self, mut game: Game, may_take_table: bool, step: &mut Step) {
        let id = game.id;
        if self.table.id == id || !game.is_under_way() {
            return;
        }
        game.note_following(None);
        self.carry_help_to(&mut game);
        let is_replaced = |own: &Game| own.gives_way_to(&game);
        self.kept.retain(|kept| kept.game.id != id && !is_replaced(&kept.game));
        if may_take_table && is_replaced(&self.table) {
            let replaced = self.table.id;
            self.put_on_table(game);
            self.kept.retain(|kept| kept.game.id != replaced);
            step.events.push(SessionEvent::Resumed);
        } else {
            self.keep_as_oldest(KeptGame { game, status: KeptStatus::Waiting });
        }
    }

    /// Goes on to the game that follows `ended`, without reporting that it has ended here.
    fn leave_table(&mut self, ended: &Game, step: &mut Step) {
        let choice = match ended.mode {
            GameMode::Zen => ModeChoice::Zen,
            GameMode::TimeAttack(_) => ModeChoice::TimeAttack,
            GameMode::Challenge { rung } => {
                ModeChoice::Challenge(rung.next().filter(|_| ended.is_won()).unwrap_or(rung))
            }
            _ => ModeChoice::Classic,
        };
        let mut next = match ended.time_left() {
            Some(left) if !left.is_zero() => step.context.game_after(ended),
            _ => step.context.new_game_for_choice(ended.variant(), choice),
        };
        self.carry_help_to(&mut next);
        self.put_on_table(next);
        self.kept.retain(|kept| kept.game.id != ended.id);
        self.give_way(None);
        let is_resumed = self.table.is_under_way();
        step.events.push(if is_resumed { SessionEvent::Resumed } else { SessionEvent::Dealt });
    }
}
