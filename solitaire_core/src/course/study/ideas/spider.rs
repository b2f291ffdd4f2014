//! The ideas of Spider.

use super::{
    facts::{columns, rank, uncovered},
    idea::{Idea, Play, WARNED_OF, prefer},
};
use crate::{
    cards::Card,
    review::{habit::is_join_in_suit, transfer::Transfer},
    rules::Position,
};

pub const IDEAS: &[Idea] = &[
    Idea { id: "spider-suit", rate: build_in_suit },
    Idea { id: "spider-deal", rate: deal_last },
    Idea { id: "spider-follow", rate: uncover_a_join },
    Idea { id: "spider-fill", rate: fill_to_uncover_a_move },
    Idea { id: "spider-high", rate: build_high_first },
];

fn build_in_suit(position: &Position, play: Play) -> Option<i32> {
    prefer(play, |it| is_join_in_suit(position, it.mv))
}

fn deal_last(_: &Position, play: Play) -> Option<i32> {
    Some(if play.is_some() { 0 } else { WARNED_OF })
}

fn fill_to_uncover_a_move(position: &Position, play: Play) -> Option<i32> {
    let it = play.filter(|it| it.fills_column())?;
    let has_place = |card: Card| {
        let mut tops = columns(position).filter(|&other| other != it.from);
        tops.any(|other| position.top(other).is_some_and(|top| card.is_just_below(top)))
    };
    Some((uncovers_join(position, it) || uncovered(position, it).is_some_and(has_place)).into())
}

fn uncover_a_join(position: &Position, play: Play) -> Option<i32> {
    prefer(play, |it| uncovers_join(position, it))
}

fn build_high_first(_: &Position, play: Play) -> Option<i32> {
    play.filter(|it| it.onto.is_some()).map(|it| rank(it.card.card))
}

/// Whether the card that the move uncovers can take a run of its suit, or go onto its suit.
fn uncovers_join(position: &Position, it: Transfer) -> bool {
    let joins = |card: Card, onto: Card| card.is_just_below(onto) && card.suit() == onto.suit();
    let others = columns(position).filter(|&other| other != it.from && other != it.to);
    uncovered(position, it).is_some_and(|card| {
        others.map(|other| position.movable(other)).any(|run| {
            run.first().is_some_and(|&head| joins(head, card))
                || run.last().is_some_and(|&top| joins(card, top))
        })
    })
}
