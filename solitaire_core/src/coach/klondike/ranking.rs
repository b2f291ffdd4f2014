//! The order in which ideas are offered.

use std::cmp::Reverse;

use super::facts::{has_face_down_card, is_progress, king_without_column, turns_card};
use crate::{
    rules::{Move, PileType, Position, is_spare},
    solver::{
        card_set::CardSet,
        klondike::{State, fair::evaluate},
    },
};

// These are in the units of the fair player's evaluation.
/// What each move before the last costs, so that games stay short.
const MOVE_COST: i32 = 10;
/// What sending up a card costs while the columns may still need it.
const EARLY_UP_COST: i32 = 200;
/// What drawing unseen cards costs, so that a card which does little harm is played in passing.
const DRAW_COST: i32 = 100;
/// The same under a pass limit, where a card that is passed may not come again.
const LIMITED_DRAW_COST: i32 = 1000;
/// The most that playing a card may cost, to save coming back for it.
const MOST_HARM_IN_PASSING: i32 = 250;

/// The kinds of idea, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    SafeMove,
    TurnsCard,
    /// It turns a card after other moves, or is the start of a win.
    LeadsToTurn,
    /// It does some good or little harm after this many draws. Taking the nearest
    /// plays each card as it comes up, which saves a pass through the stock to come back for it.
    InPassing(usize),
    /// It plays a card, or draws unseen ones.
    Ordinary,
    TakesBack,
}

/// Where `line` stands among the ideas; the least is best. `value` is the fair player's, if the
/// line is its own. A line has no rank if it makes no progress, or has a move that is of no use.
/// Only if `saves_passes` is any line [`Kind::InPassing`].
pub fn rank(
    position: &Position,
    line: &[Move],
    value: Option<i32>,
    saves_passes: bool,
) -> Option<(Kind, Reverse<i32>)> {
    let (&last, leading) = line.split_last()?;
    if leading.is_empty() && position.safe_move() == Some(last) {
        return Some((Kind::SafeMove, Reverse(0)));
    }
    if line == [Move::Draw] {
        let cost = if position.recycles_left().is_some() { LIMITED_DRAW_COST } else { DRAW_COST };
        let kind = if saves_passes { Kind::InPassing(1) } else { Kind::Ordinary };
        return Some((kind, Reverse(value_of(position, CardSet::EMPTY) - cost)));
    }

    let mut end = position.clone();
    let (mut has_progress, mut value_at_turn) = (false, None);
    let mut cost = MOVE_COST * leading.len() as i32;
    for &mv in line {
        if is_aimless(&end, mv) || builds_with_spare_card(&end, mv) {
            return None;
        }
        has_progress |= is_progress(&end, mv);
        cost += cost_of_going_up(&end, mv);
        if turns_card(&end, mv) {
            let &base = end.movable(end.resolve(mv).ok()?.0).first()?;
            value_at_turn = Some(value_of(&end, CardSet::single(base)));
        }
        end.play(mv).ok()?;
    }
    let leads_to_turn = value_at_turn.is_some() || value.is_some();
    let value = value_at_turn.or(value).unwrap_or_else(|| value_of(&end, CardSet::EMPTY));
    let value = value.saturating_sub(cost);
    let is_draw = |mv: &&Move| **mv == Move::Draw;
    let draws = line.iter().filter(is_draw).count();
    let first_draws = line.iter().skip_while(|mv| !is_draw(mv)).take_while(is_draw).count();
    let harm = || value_of(position, CardSet::EMPTY) - value - MOVE_COST * draws as i32;
    let kind = if line.iter().any(|mv| mv.takes_back()) {
        Kind::TakesBack
    } else if value_at_turn.is_some() && leading.is_empty() {
        Kind::TurnsCard
    } else if leads_to_turn && !(saves_passes && draws > 0) {
        Kind::LeadsToTurn
    } else if saves_passes && (leads_to_turn || harm() <= MOST_HARM_IN_PASSING) {
        Kind::InPassing(first_draws)
    } else {
        Kind::Ordinary
    };
    has_progress.then_some((kind, Reverse(value)))
}

/// Whether `mv` empties a column into another while no king is waiting. That can always wait.
fn is_aimless(position: &Position, mv: Move) -> bool {
    let empties_column = matches!(position.resolve(mv), Ok((from @ PileType::Tableau(_), to, count))
        if count == position.pile(from).len() && !to.is_foundation());
    empties_column && king_without_column(position).is_none()
}

/// Whether `mv` puts a card in a column that could as well go up.
fn builds_with_spare_card(position: &Position, mv: Move) -> bool {
    let Ok((from, PileType::Tableau(_), 1)) = position.resolve(mv) else { return false };
    position.resolve(Move::ToFoundation(from)).is_ok()
        && position.top(from).is_some_and(|card| is_spare(position, card))
}

fn cost_of_going_up(position: &Position, mv: Move) -> i32 {
    let Move::ToFoundation(from) = mv else { return 0 };
    let may_be_needed = position.top(from).is_some_and(|card| !is_spare(position, card));
    // Vegas pays for each card that is up, and with none left to turn a person sends all up.
    let holds_back = !position.rules().is_vegas() && has_face_down_card(position);
    if may_be_needed && holds_back { EARLY_UP_COST } else { -1 }
}

/// The fair player's value of `position` once `moved`, a base or nothing, has left the card under it.
fn value_of(position: &Position, moved: CardSet) -> i32 {
    let (order, state) = State::of(position);
    evaluate(&order, &state, moved)
}
