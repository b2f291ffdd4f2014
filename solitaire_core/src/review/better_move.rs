//! The moves that keep the win, found by the coach who sees every card.

use super::{budget::limits, harmless::is_safe_move, transfer::Transfer};
use crate::{
    cards::Card,
    coach::{Coach, Hint, Outlook},
    rules::{Move, PileType, Position},
    solver::{self, Limits},
};

/// The search for each move that might have come first.
const SKIPPED_MOVE_LIMITS: Limits = Limits::nodes(300_000);

/// A hint that keeps the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BetterMove {
    /// The hint, as the coach would have given it.
    pub hint: Hint,
    /// For a draw to the waste or a recycle, the card to draw to and play. Unlike the card of a
    /// reason, it may not have been seen by then.
    pub draws_toward: Option<Card>,
}

/// A better move, with its proof.
#[derive(Clone)]
pub struct MissedWin {
    pub better: BetterMove,
    /// A win that starts with it.
    pub line: Vec<Move>,
    /// Whether it sends up a safe card, which would have been enough.
    pub was_overlooked: bool,
}

/// A win from `position` by the coach's hints, each with its reason. It is `None` if no win is
/// found or the search is cancelled.
pub fn winning_line(position: &Position, cancelled: &dyn Fn() -> bool) -> Option<Vec<Hint>> {
    let mut coach = winning_coach(position, cancelled)?;
    let (mut position, mut line) = (position.clone(), Vec::new());
    while !position.is_won() {
        let hint = coach.advise(&position, cancelled).hint.filter(|_| !cancelled())?;
        position.play(hint.mv).ok()?;
        line.push(hint);
    }
    Some(line)
}

fn winning_coach(position: &Position, cancelled: &dyn Fn() -> bool) -> Option<Coach> {
    let mut coach = Coach::with_limits(limits(position));
    (coach.study(position, cancelled).outlook == Outlook::Winnable).then_some(coach)
}

/// The coach's hints for `position` in order, or none unless it finds a win.
pub fn winning_hints(position: &Position, cancelled: &dyn Fn() -> bool) -> Vec<MissedWin> {
    let Some(mut coach) = winning_coach(position, cancelled) else { return Vec::new() };
    let hints = coach.hints(position, cancelled);
    let with_proof = |hint: Hint| {
        let line = coach.winning_line(position, hint.mv).unwrap_or_else(|| vec![hint.mv]);
        let draws_toward = next_waste_card(position, &line).filter(|_| hint.mv == Move::Draw);
        MissedWin { better: BetterMove { hint, draws_toward }, line, was_overlooked: false }
    };
    hints.into_iter().map(with_proof).collect()
}

/// The hint to set against `played`, which loses.
///
/// It is the first hint, unless that sends up a safe card after which `played` would still have
/// lost. Before a draw, it is then a hint that would have made the draw harmless, or failing that
/// the safe card, which was at least the way forward. Before another move, it is the next hint.
pub fn better_move(
    position: &Position,
    played: Move,
    cancelled: &dyn Fn() -> bool,
) -> Option<MissedWin> {
    let mut hints = winning_hints(position, cancelled).into_iter();
    let first = hints.next()?;
    if !is_safe_move(position, first.better.hint.mv) {
        return Some(first);
    }
    let saves = |win: &MissedWin| {
        position.after(&[win.better.hint.mv, played]).is_some_and(|next| {
            solver::solve(&next, SKIPPED_MOVE_LIMITS, cancelled).verdict.is_winnable()
        })
    };
    Some(if saves(&first) {
        MissedWin { was_overlooked: true, ..first }
    } else if played == Move::Draw {
        hints.find(saves).unwrap_or(MissedWin { was_overlooked: true, ..first })
    } else {
        hints.next().unwrap_or(first)
    })
}

/// The card that `line` draws to, if its first other move plays one from the waste.
fn next_waste_card(position: &Position, line: &[Move]) -> Option<Card> {
    let draws = line.iter().position(|&mv| mv != Move::Draw)?;
    let drawn = position.after(&line[..draws])?;
    let next = Transfer::of(&drawn, line[draws]).filter(|it| it.from == PileType::Waste)?;
    Some(next.card.card)
}
