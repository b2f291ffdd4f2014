//! Changing the game on the table for another, so that none is lost or counted wrongly.

use uuid::Uuid;

use super::{
    Context, Game, ModeChoice, Refusal, SessionEvent, Slot, Step, SwitchRequest,
    state::{KeptGame, KeptStatus, Session},
};
use crate::{
    modes::{GameMode, ModeKind},
    rules::Variant,
};

impl Session {
    /// The game under way that `request` would give up, if any.
    pub fn would_give_up(&self, request: &SwitchRequest) -> Option<&Game> {
        let slot = match *request {
            SwitchRequest::Next if self.next_leads_to_classic() => return None,
            SwitchRequest::Next | SwitchRequest::Restart => self.table.slot(),
            SwitchRequest::Deal(variant, choice) => Slot::chosen(variant, choice),
            SwitchRequest::DealNumbered { rules, mode, .. } => Slot::of(rules.variant(), mode),
            SwitchRequest::Practise(ref replay, _) => {
                Slot::of(replay.game.board().rules().variant(), GameMode::Practice)
            }
            SwitchRequest::PractisePosition(ref start) => {
                Slot::of(start.rules().variant(), GameMode::Practice)
            }
            _ => return None,
        };
        self.game_to_replace(slot).filter(|game| game.is_under_way())
    }

    /// Whether [`SwitchRequest::Next`] would go back to a classic game that is under way.
    pub fn next_resumes_classic(&self) -> bool {
        self.next_leads_to_classic()
            && self.under_way_in(self.table.variant(), ModeChoice::Classic).is_some()
    }

    fn next_leads_to_classic(&self) -> bool {
        match self.table.mode {
            GameMode::Daily { .. } | GameMode::Practice => true,
            GameMode::Challenge { rung } => self.table.is_won() && rung.next().is_none(),
            GameMode::Classic { .. } | GameMode::Zen | GameMode::TimeAttack(_) => false,
        }
    }

    /// The game that is under way in a mode. Of two, it is the table's or the latest to leave it.
    pub fn under_way_in(&self, variant: Variant, choice: ModeChoice) -> Option<&Game> {
        self.under_way().find(|game| game.slot() == Slot::chosen(variant, choice))
    }

    pub(super) fn switch(
        &mut self,
        request: SwitchRequest,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let game_exists = match request {
            SwitchRequest::Resume(id) => self.waiting().any(|game| game.id == id),
            SwitchRequest::BringBack => self.replaced_game().is_some(),
            SwitchRequest::GoTo(variant, choice) | SwitchRequest::Deal(variant, choice) => {
                choice.kind().is_open_to(variant)
            }
            _ => true,
        };
        if !game_exists {
            return Err(Refusal::NoSuchGame);
        }
        // A game that was about to finish itself is a win, however quickly it is left.
        self.auto_finish(step);
        if self.is_between_games_of_a_run()
            && !matches!(request, SwitchRequest::Next | SwitchRequest::Restart)
        {
            self.go_on_with_the_run(&mut step.context);
            if matches!(request, SwitchRequest::GoTo(variant, ModeChoice::TimeAttack) if variant == self.table.variant())
            {
                step.events.push(SessionEvent::Dealt);
            }
        }
        let context = &mut step.context;
        match request {
            SwitchRequest::Next if self.next_leads_to_classic() => {
                self.go_to(self.table.variant(), ModeChoice::Classic, step)
            }
            SwitchRequest::Next => match self.followed_next() {
                Some(id) => self.resume(id, step),
                None => self.deal(context.game_after(&self.table), SessionEvent::Dealt, step),
            },
            SwitchRequest::Restart => {
                self.deal(context.restarted(&self.table), SessionEvent::Restarted, step);
            }
            SwitchRequest::GoTo(variant, choice) => self.go_to(variant, choice, step),
            SwitchRequest::Deal(variant, choice) => {
                self.deal(context.new_game_for_choice(variant, choice), SessionEvent::Dealt, step);
            }
            SwitchRequest::DealNumbered { deal, rules, mode } => {
                self.deal(context.new_game_with_deal(deal, rules, mode), SessionEvent::Dealt, step);
            }
            SwitchRequest::Practise(replay, moves) => {
                let game = Game::practice(context.dealer.game_id(), &replay, moves);
                self.deal(game, SessionEvent::Dealt, step);
            }
            SwitchRequest::PractisePosition(start) => {
                let game = Game::practice_from(context.dealer.game_id(), *start);
                self.deal(game, SessionEvent::Dealt, step);
            }
            SwitchRequest::Resume(id) => self.resume(id, step),
            SwitchRequest::BringBack => self.bring_back(step),
            SwitchRequest::TakeOver(game) => self.take_over(*game, step),
        }
        Ok(())
    }

    fn go_to(&mut self, variant: Variant, choice: ModeChoice, step: &mut Step) {
        let slot = Slot::chosen(variant, choice);
        let untouched =
            self.game_to_replace(slot).filter(|game| step.context.would_deal(choice, game));
        match self.under_way_in(variant, choice).or(untouched).map(|game| game.id) {
            Some(id) => self.resume(id, step),
            None => self.deal(
                step.context.new_game_for_choice(variant, choice),
                SessionEvent::Dealt,
                step,
            ),
        }
    }

    /// Puts a new game on the table, and gives up the one in its slot.
    fn deal(&mut self, mut game: Game, event: SessionEvent, step: &mut Step) {
        let replaced = self.game_to_replace(game.slot()).cloned();
        self.carry_help_to(&mut game);
        self.put_on_table(game);
        if let Some(replaced) = replaced {
            self.give_up(replaced, step);
        }
        step.events.push(event);
    }

    /// The game that a new deal in `slot` would replace.
    fn game_to_replace(&self, slot: Slot) -> Option<&Game> {
        let is_the_tables_slot = self.table.slot() == slot;
        if is_the_tables_slot && self.table.is_playable() {
            return Some(&self.table);
        }
        // After a game has ended on the table, a second game that waits in its slot is left alone.
        let waiting = self.waiting().find(|game| game.slot() == slot);
        waiting.filter(|game| !(is_the_tables_slot && game.is_under_way()))
    }

    fn give_up(&mut self, mut game: Game, step: &mut Step) {
        self.kept.retain(|kept| kept.game.id != game.id);
        game.note_ending_or_return(step.context.now);
        step.end(&game);
        // Giving up an untouched deal keeps the earlier given-up game, which undo can bring back.
        let ends_a_run = game.is_under_way() && !game.is_in_the_run_of(&self.table);
        if game.has_begun() || ends_a_run {
            self.forget_given_up_in(game.slot());
            if !self.table.has_begun() {
                self.kept.insert(0, KeptGame { game, status: KeptStatus::GivenUp });
            }
        }
    }

    fn resume(&mut self, id: Uuid, step: &mut Step) {
        if let Some(at) = self.kept.iter().position(|kept| kept.game.id == id) {
            let game = self.kept.remove(at).game;
            self.put_on_table(game);
            step.events.push(SessionEvent::Resumed);
        }
    }

    pub(super) fn bring_back(&mut self, step: &mut Step) {
        let Some(mut game) = self.replaced_game().cloned() else { return };
        // The time spent on later deals of a run stays spent.
        if let Some((then, now)) = game.time_left().zip(self.table.time_left())
            && game.is_in_the_run_of(&self.table)
        {
            game.elapsed += then.saturating_sub(now);
        }
        game.note_ending_or_return(step.context.now);
        self.kept.retain(|kept| kept.game.id != game.id);
        if game.is_in_the_run_of(&self.table) {
            self.table = game;
        } else {
            self.put_on_table(game);
        }
        step.events.push(SessionEvent::Resumed);
    }

    /// Lets the game on the table wait, and puts `game` in its place.
    pub(super) fn put_on_table(&mut self, game: Game) {
        let last = std::mem::replace(&mut self.table, game);
        if last.is_playable() && !last.is_demonstration() {
            self.kept.push(KeptGame { game: last, status: KeptStatus::Waiting });
        }
        if self.table.has_begun() {
            self.forget_given_up_in(self.table.slot());
        }
        let needless = self.kept.iter().filter(|kept| self.is_needless(kept));
        let needless: Vec<Uuid> = needless.map(|kept| kept.game.id).collect();
        self.kept.retain(|kept| !needless.contains(&kept.game.id));
    }

    /// Whether `kept` is a deal with no move that the game on the table has made needless.
    fn is_needless(&self, kept: &KeptGame) -> bool {
        let game = &kept.game;
        let is_unplayed = kept.status == KeptStatus::Waiting && !game.is_under_way();
        // A date always has the same deal, so there is no need to keep each one that was looked at.
        let is_a_date_looked_at = game.mode.kind() == ModeKind::Daily
            && self.table.mode.kind() == ModeKind::Daily
            && !game.aids.any()
            && self.given_up_in(game.slot()).is_none();
        is_unplayed && (game.slot() == self.table.slot() || is_a_date_looked_at)
    }

    /// Whether the game on the table is over, and its run of time attack has time for another.
    pub fn is_between_games_of_a_run(&self) -> bool {
        self.table.is_over() && self.table.time_left().is_some_and(|left| !left.is_zero())
    }

    /// Deals the run's next game. A run is stored in its game, so leaving a finished one would lose it.
    pub(super) fn go_on_with_the_run(&mut self, context: &mut Context) {
        self.table = context.game_after(&self.table);
    }
}
