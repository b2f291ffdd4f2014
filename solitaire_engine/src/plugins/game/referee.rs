//! Puts moves to the rules, and announces what came of them.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{Card, Move, MoveError, PileType};
use solitaire_data::Game;

use super::{
    dealer::Dealer,
    requests::{Play, Queue, Request},
};
use crate::{contract::*, kit::waker::Waker};

/// Long enough to see the last card turn up before the game finishes itself.
const BEFORE_FINISHING: Duration = Duration::from_millis(350);

#[derive(SystemParam)]
pub struct Referee<'w, 's> {
    pub(super) table: ResMut<'w, GameStateResource>,
    pub(super) dealer: ResMut<'w, Dealer>,
    pub(super) settings: Res<'w, SettingsResource>,
    pub(super) commands: Commands<'w, 's>,
}

pub fn apply_requests(
    mut referee: Referee,
    mut queue: ResMut<Queue>,
    mut finish_at: Local<Option<Duration>>,
    screens: Res<ScreenStack>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    for request in queue.0.drain(..) {
        referee.table.taken_up = true;
        let outcome = match request {
            Request::Play(_) if screens.paused() => Ok(()),
            Request::Play(play) => referee.take_play(play),
            Request::Aid(aid) => referee.take_aid(aid),
            Request::Change(change) => {
                referee.change(change);
                continue;
            }
            Request::Finish => {
                referee.finish();
                continue;
            }
        };
        if let Err(refusal) = outcome {
            referee.commands.trigger(MoveRefusedEvent(refusal));
        }
    }
    if !referee.table.game.is_over() {
        referee.table.game.timed =
            referee.settings.show_clock && referee.table.game.mode.has_clock();
    }

    if screens.paused() || referee.finishing_moves().is_none() {
        *finish_at = None;
    } else {
        let now = time.elapsed();
        match finish_at.get_or_insert(now + BEFORE_FINISHING).checked_sub(now) {
            Some(left) => waker.wake_in(left),
            None => referee.finish(),
        }
    }
}

impl Referee<'_, '_> {
    fn take_play(&mut self, play: Play) -> Result<(), MoveError> {
        match play {
            Play::Undo if self.table.undo_brings_back() => self.bring_back(),
            _ if self.table.time_is_up() => self.commands.trigger(TimeUpEvent),
            Play::Undo | Play::Redo if !self.table.game.mode.allows_undo() => {
                self.commands.trigger(NotInThisModeEvent);
            }
            Play::Move(MoveRequestEvent { from, to, count }) => {
                self.play_by_hand(self.table.board().validate(from, to, count)?)?;
            }
            Play::Draw => self.play_by_hand(Move::Draw)?,
            Play::SendUp => self.send_up()?,
            Play::Undo => {
                let state = &mut self.table.game.state;
                let mut undone = state.undo()?;
                // Cards that went up by themselves come down with the move that sent them.
                while self.settings.auto_safe && state.board().safe_move() == Some(undone) {
                    let Ok(earlier) = state.undo() else { break };
                    undone = earlier;
                }
                self.announce_undo(1);
            }
            Play::Redo => {
                self.redo()?;
                while self.settings.auto_safe
                    && self
                        .table
                        .board()
                        .safe_move()
                        .is_some_and(|safe| self.table.state().undone().last() == Some(&safe))
                {
                    self.redo()?;
                }
            }
        }
        Ok(())
    }

    fn take_aid(&mut self, aid: AidRequestEvent) -> Result<(), MoveError> {
        let time_is_up = self.table.time_is_up();
        let Game { aids, state, .. } = &mut self.table.game;
        match aid {
            _ if time_is_up => {}
            AidRequestEvent::Hint => aids.hints = aids.hints.saturating_add(1),
            AidRequestEvent::Verdict => aids.verdicts = aids.verdicts.saturating_add(1),
            AidRequestEvent::Review(deal) => self.note_review(deal),
            AidRequestEvent::Shown => aids.shown = true,
            AidRequestEvent::Play(mv) => self.play(mv)?,
            AidRequestEvent::Rewind(moves) => {
                aids.rewinds = aids.rewinds.saturating_add(1);
                let undone = (0..moves).map_while(|_| state.undo().ok()).count();
                self.announce_undo(undone as u32);
            }
        }
        Ok(())
    }

    /// The moves with which the game is to finish itself, once it can and should.
    fn finishing_moves(&self) -> Option<Vec<Move>> {
        let wanted = self.settings.auto_finish && !self.table.time_is_up();
        wanted.then(|| self.table.board().finishing_moves()).flatten()
    }

    pub(super) fn finish(&mut self) {
        // The line was found by playing it, so none of it is refused.
        self.finishing_moves().into_iter().flatten().try_for_each(|mv| self.play(mv)).ok();
    }

    fn play_by_hand(&mut self, mv: Move) -> Result<(), MoveError> {
        self.play(mv)?;
        // A card that was just taken back must not fly straight up again.
        let took_back = matches!(mv, Move::ToColumn(PileType::Foundation(_), _));
        if self.settings.auto_safe && !took_back { self.send_up() } else { Ok(()) }
    }

    fn send_up(&mut self) -> Result<(), MoveError> {
        while let Some(mv) = self.table.board().safe_move() {
            self.play(mv)?;
        }
        Ok(())
    }

    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let turned = self.table.game.state.play(mv)?;
        self.announce_move(turned);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), MoveError> {
        let turned = self.table.game.state.redo()?;
        self.announce_move(turned);
        Ok(())
    }

    fn announce_move(&mut self, turned: Option<Card>) {
        self.table.game.touched = true;
        if !self.table.is_practice() {
            self.table.displaced = None;
        }
        let game = &self.table.game;
        if let Some(&mv) = game.state.moves().last() {
            self.commands.trigger(StateChangedEvent::Moved(mv));
        }
        if let Some(card) = turned {
            self.commands.trigger(CardFlippedEvent(card));
        }
        if game.is_over() {
            self.commands.trigger(GameEndedEvent(game.clone()));
        }
        if game.is_won() {
            self.commands
                .trigger(GameWonEvent { score: game.score(), time_seconds: game.seconds() });
        }
    }

    fn announce_undo(&mut self, moves: u32) {
        self.table.game.undos = self.table.game.undos.saturating_add(moves);
        self.commands.trigger(StateChangedEvent::Undone);
    }
}
