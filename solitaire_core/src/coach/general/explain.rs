//! What a move is good for, as the moves after it show, up to the first that shows a new card.

use super::{building, clearing, passing_over};
use crate::{
    coach::{
        hint::{Hint, Reason},
        named_card::NamedCard,
        played::Played,
        spider::reason::Reason as Rows,
    },
    rules::{Move, PileType, Position},
    solver::fair_player::Family,
};

/// The first move of `line`, with its purpose.
pub fn explain(position: &Position, line: &[Move]) -> Option<Hint> {
    let &mv = line.first()?;
    if mv == Move::Draw {
        return Some(Hint { mv, reason: drawing(position, line)? });
    }
    let played = in_sight(position, line);
    let (first, later) = played.split_first()?;
    let reason = if mv.is_take() && Family::of(position.description()).clears() {
        clearing::taking(first, later)
    } else {
        let draws_next = line.get(played.len()) == Some(&Move::Draw);
        let is_in_sight = played.last().is_some_and(|last| !last.shows_card());
        building::moving(first, later, draws_next && is_in_sight)
    };
    Some(Hint { mv, reason })
}

/// The moves of `line` before its first draw, and up to the first that shows a new card.
fn in_sight(position: &Position, line: &[Move]) -> Vec<Played> {
    let mut played: Vec<Played> = Vec::new();
    for &mv in line {
        let last = played.last();
        let next = Played::new(last.map_or(position, |last| &last.after), mv);
        let Some(next) = next.filter(|_| !last.is_some_and(Played::shows_card)) else { break };
        played.push(next);
    }
    played
}

fn drawing(position: &Position, line: &[Move]) -> Option<Reason> {
    let (_, to, _) = position.resolve(Move::Draw).ok()?;
    if to.is_column() {
        return Some(Reason::Spider(Rows::Deals));
    }
    let draws = line.iter().take_while(|&&mv| mv == Move::Draw).count();
    let drawn =
        position.after(&line[..draws]).filter(|it| it.unseen_count() == position.unseen_count());
    let next = drawn.zip(line.get(draws)).and_then(|(drawn, &mv)| Played::new(&drawn, mv));
    Some(match next.as_ref().map(drawn_card) {
        Some(wanted) if to == PileType::Stock => Reason::RecyclesToward(wanted.card),
        Some(wanted) => Reason::DrawsToward(wanted.card),
        None => passing_over::drawing(position).unwrap_or(Reason::DrawsUnseen),
    })
}

/// The card that `played` waited for.
fn drawn_card(played: &Played) -> NamedCard {
    let is_drawn = |pile| matches!(pile, PileType::Stock | PileType::Waste);
    played.onto.filter(|_| is_drawn(played.to) && !is_drawn(played.from)).unwrap_or(played.head)
}
