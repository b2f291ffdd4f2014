//! Requests for a move, where the cards of a review or a puzzle take them instead of the session.

use bevy::prelude::*;
use solitaire_core::{Move, MoveError, Position};

use crate::{
    contract::{DrawRequestEvent, MoveRequestEvent, ToastKind},
    kit::text::Strings,
};

/// An event that asks for one move.
pub trait MoveRequest: Event {
    /// That move on `board`, or why the rules refuse it.
    fn move_on(&self, board: &Position) -> Result<Move, MoveError>;

    /// That move, if it is legal. Otherwise a toast says why it is not.
    fn legal_move(
        &self,
        board: &Position,
        strings: &Strings,
        commands: &mut Commands,
    ) -> Option<Move> {
        let asked = self.move_on(board);
        if let Err(error) = asked {
            commands.trigger(ToastKind::Remark.toast(strings.refusal(error)));
        }
        asked.ok()
    }
}

impl MoveRequest for MoveRequestEvent {
    fn move_on(&self, board: &Position) -> Result<Move, MoveError> {
        board.validate(self.from, self.to, self.count)
    }
}

impl MoveRequest for DrawRequestEvent {
    fn move_on(&self, board: &Position) -> Result<Move, MoveError> {
        board.resolve(Move::Draw).map(|_| Move::Draw)
    }
}
