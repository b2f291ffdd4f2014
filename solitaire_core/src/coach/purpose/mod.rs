//! Turns a reason that only describes a move into one that says what it is for, in any game.
//!
//! Everything here goes by the cards in sight, and promises no later move.

mod drawing;
mod suits;
mod uncovering;

use super::{
    freecell::Reason as Cells,
    general::Reason as General,
    hint::{Hint, Reason},
    played::Played,
    spider::Reason as Rows,
};
use crate::rules::{EmptyColumn, Lift, Move, Position};

/// `hint`, which explains the first move of `line`, with the most telling reason that is true.
pub fn with_purpose(position: &Position, line: &[Move], hint: Hint) -> Hint {
    let reason = match (hint.reason, Played::new(position, hint.mv)) {
        (Reason::DrawsUnseen, _) => drawing::hoped_for(position),
        (Reason::DrawsToward(card), _) => drawing::use_of(position, line, card),
        (Reason::Spider(Rows::Deals), _) => drawing::dealing(position),
        (reason, Some(played)) => moving(reason, &played, line.get(1).copied()),
        (_, None) => None,
    };
    Hint { reason: reason.unwrap_or(hint.reason), ..hint }
}

fn moving(reason: Reason, played: &Played, next: Option<Move>) -> Option<Reason> {
    let Played { before, after, from, .. } = played;
    let columns = &before.description().columns;
    let empty_columns = after.empty_columns() as u8;
    let is_last_hidden = played.turned == 1 && before.face_down(*from) == 1;
    match reason {
        Reason::Uncovers(card) => uncovering::uncovering(played, card),
        Reason::BuildsFoundation
        | Reason::FreeCell(Cells::BuildsRun)
        | Reason::General(General::PutsInOrder) => uncovering::next_move(played),
        Reason::BuildsColumn => uncovering::placing(played),
        Reason::TurnsCard if is_last_hidden && from.is_column() && columns.build.is_some() => {
            Some(Reason::TurnsLast)
        }
        Reason::EmptiesColumn if columns.empty == EmptyColumn::Any && empty_columns > 1 => {
            Some(Reason::EmptiesAnother(empty_columns))
        }
        Reason::Spider(Rows::FillsForDeal) if empty_columns > 0 => {
            Some(Reason::Spider(Rows::FillsOneOf(empty_columns + 1)))
        }
        _ if columns.lift == Lift::RunInSuit => suits::by_suit(reason, played, next),
        _ => None,
    }
}
