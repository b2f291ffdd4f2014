//! The ideas of Klondike.

use super::{
    facts::{columns, empties_column},
    idea::{Idea, Play, only_if, prefer},
};
use crate::{
    cards::{Card, Rank},
    rules::{PileType, Position},
};

pub const IDEAS: &[Idea] = &[
    Idea { id: "klondike-turn", rate: turn_a_card },
    Idea { id: "klondike-deepest", rate: turn_the_deepest },
    Idea { id: "klondike-column", rate: empty_for_a_king },
    Idea { id: "klondike-king", rate: choose_the_king },
    Idea { id: "klondike-waste", rate: play_awaited_cards },
];

fn turn_a_card(position: &Position, play: Play) -> Option<i32> {
    prefer(play, |it| it.turn_depth(position) > 0)
}

fn turn_the_deepest(position: &Position, play: Play) -> Option<i32> {
    Some(play?.turn_depth(position) as i32).filter(|&depth| depth > 0)
}

fn empty_for_a_king(position: &Position, play: Play) -> Option<i32> {
    only_if(play, |it| {
        let mut ready = blockers(position).chain(position.top(PileType::Waste));
        let king_waits =
            ready.any(|card| card.rank() == Rank::KING) && position.empty_columns() == 0;
        (empties_column(position, it) && it.to.is_column()).then_some(king_waits)
    })
}

fn choose_the_king(position: &Position, play: Play) -> Option<i32> {
    only_if(play, |it| {
        (it.fills_column() && position.empty_columns() == 1)
            .then(|| it.turn_depth(position) > 0 || is_awaited(position, it.card.card))
    })
}

fn play_awaited_cards(position: &Position, play: Play) -> Option<i32> {
    only_if(play, |it| {
        (it.from == PileType::Waste && it.to.is_column() && it.onto.is_some())
            .then(|| is_awaited(position, it.card.card))
    })
}

/// The cards that lie directly on face-down ones.
fn blockers(position: &Position) -> impl Iterator<Item = Card> {
    let hiding = columns(position).filter(|&column| position.face_down(column) > 0);
    hiding.filter_map(|column| position.face_up(column).first().copied())
}

/// Whether a card that lies on face-down ones could move onto `card`.
fn is_awaited(position: &Position, card: Card) -> bool {
    blockers(position).any(|blocker| blocker.fits_on(card))
}
