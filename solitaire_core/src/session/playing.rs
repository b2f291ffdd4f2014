//! Moves, undos and the clock of the game on the table.

use std::time::Duration;

use super::{CardRequest, PlayOptions, Refusal, SessionEvent, Step, state::Session};
use crate::rules::{GameState, Move, MoveEffects, MoveError};

impl Session {
    /// Whether an undo would do anything.
    pub fn can_undo(&self) -> bool {
        let game = &self.table;
        let has_a_move = game.is_playable() && !game.state.moves().is_empty();
        self.replaced_game().is_some() || (has_a_move && game.mode.allows_undo())
    }

    /// The moves with which the game is to finish itself, once it can and the player wants that.
    pub fn finishing_moves(&self, options: &PlayOptions) -> Option<Vec<Move>> {
        let state = &self.table.state;
        let is_wanted = options.auto_finish && self.table.is_playable();
        let moves = is_wanted.then(|| state.board().finishing_moves()).flatten()?;
        (state.moves().len() + moves.len() <= GameState::MAX_MOVES).then_some(moves)
    }

    pub(super) fn play(&mut self, request: CardRequest, step: &mut Step) -> Result<(), Refusal> {
        match request {
            CardRequest::Undo if self.replaced_game().is_some() => self.bring_back(step),
            _ if self.table.time_is_up() => return Err(Refusal::TimeIsUp),
            CardRequest::Undo | CardRequest::Redo if !self.table.mode.allows_undo() => {
                return Err(Refusal::InChallenge);
            }
            CardRequest::Move { from, to, count } => {
                self.play_by_hand(|state| state.move_cards(from, to, count), step)?;
            }
            CardRequest::Draw => self.play_by_hand(GameState::draw, step)?,
            CardRequest::SendUp => self.send_up(step),
            CardRequest::Undo => self.undo(step)?,
            CardRequest::Redo => self.redo(step)?,
        }
        Ok(())
    }

    pub(super) fn pass_time(&mut self, time: Duration, step: &mut Step) {
        if !self.table.is_under_way() {
            return;
        }
        let time = self.table.time_left().map_or(time, |left| left.min(time));
        self.table.elapsed = self.table.elapsed.saturating_add(time);
        if self.table.time_is_up() {
            // An earlier deal of the run has no time to come back to.
            self.forget_given_up_in(self.table.slot());
            self.table.note_ending_or_return(step.context.now);
            step.end(&self.table);
            step.events.push(SessionEvent::TimeUp);
        }
    }

    pub(super) fn auto_finish(&mut self, step: &mut Step) {
        let mut moves = self.finishing_moves(step.context.options).into_iter().flatten();
        // The line was found by playing it, so none of it is refused.
        moves.try_for_each(|mv| self.make_move(mv, step)).ok();
    }

    pub(super) fn make_move(&mut self, mv: Move, step: &mut Step) -> Result<(), MoveError> {
        let effects = self.table.state.play(mv)?;
        self.note_move(mv, effects, step);
        Ok(())
    }

    fn play_by_hand(
        &mut self,
        play: impl FnOnce(&mut GameState) -> Result<MoveEffects, MoveError>,
        step: &mut Step,
    ) -> Result<(), MoveError> {
        let effects = play(&mut self.table.state)?;
        let Some(&mv) = self.table.state.moves().last() else { return Ok(()) };
        self.note_move(mv, effects, step);
        // A card that was just taken back must not fly straight up again.
        if self.sends_up_by_itself(step) && !mv.takes_back() {
            self.send_up(step);
        }
        Ok(())
    }

    fn sends_up_by_itself(&self, step: &Step) -> bool {
        step.context.options.for_variant(self.table.variant()).auto_safe
    }

    fn send_up(&mut self, step: &mut Step) {
        while let Some(mv) = self.table.state.board().automatic_move()
            && self.make_move(mv, step).is_ok()
        {}
    }

    fn undo(&mut self, step: &mut Step) -> Result<(), MoveError> {
        let (auto_safe, from) = (self.sends_up_by_itself(step), self.table.point());
        let state = &mut self.table.state;
        let mut undone = state.undo()?;
        // Cards that went up by themselves come down with the move that sent them.
        while auto_safe && state.board().automatic_move() == Some(undone) {
            let Ok(earlier) = state.undo() else { break };
            undone = earlier;
        }
        self.table.note_play(from, step.context.now);
        self.table.undos = self.table.undos.saturating_add(1);
        step.events.push(SessionEvent::Undone);
        Ok(())
    }

    fn redo(&mut self, step: &mut Step) -> Result<(), MoveError> {
        loop {
            let state = &mut self.table.state;
            let &mv = state.undone().last().ok_or(MoveError::NothingToRedo)?;
            let effects = state.redo()?;
            let next = state.undone().last().copied();
            let next_is_safe = next.is_some() && next == state.board().automatic_move();
            self.note_move(mv, effects, step);
            if !(self.sends_up_by_itself(step) && next_is_safe) {
                return Ok(());
            }
        }
    }

    fn note_move(&mut self, mv: Move, effects: MoveEffects, step: &mut Step) {
        let (takebacks, moves) = self.table.point();
        self.table.note_play((takebacks, moves.saturating_sub(1)), step.context.now);
        if !self.table.touched {
            self.table.touched = true;
            self.table.timed = step.context.options.timed && self.table.mode.has_clock();
            self.forget_given_up_in(self.table.slot());
        }
        step.events.push(SessionEvent::Moved { mv, effects });
        let game = &self.table;
        if game.is_over() {
            step.end(game);
        }
        if game.is_won() {
            step.events.push(SessionEvent::Won { score: game.score(), seconds: game.seconds() });
        }
    }
}
