//! The ideas of FreeCell.

use super::{
    facts::{columns, empties_column, rank, uncovered},
    idea::{Idea, Play, only_if, prefer},
};
use crate::{
    cards::{Card, Suit},
    review::transfer::Transfer,
    rules::Position,
};

pub const IDEAS: &[Idea] = &[
    Idea { id: "freecell-rush", rate: keep_foundations_level },
    Idea { id: "freecell-empty", rate: empty_a_column },
    Idea { id: "freecell-build", rate: build_before_parking },
    Idea { id: "freecell-follow", rate: uncover_a_move },
    Idea { id: "freecell-dig", rate: dig_for_the_nearest },
];

fn build_before_parking(_: &Position, play: Play) -> Option<i32> {
    play.filter(|it| !it.to.is_foundation()).map(|it| i32::from(!parks(it)))
}

fn dig_for_the_nearest(position: &Position, play: Play) -> Option<i32> {
    let pile = position.pile(play.filter(|it| it.to.is_cell())?.from);
    let depth = pile.iter().rev().skip(1).position(|&it| position.foundation_for(it).is_some());
    Some(depth.map_or(i32::MIN, |depth| -(depth as i32)))
}

fn uncover_a_move(position: &Position, play: Play) -> Option<i32> {
    let it = play.filter(|&it| parks(it))?;
    let holder = position.pile(it.from).iter().nth_back(it.count + 1);
    let gives_a_move = |card: Card| {
        let mut tops = columns(position).filter_map(|column| position.top(column));
        let mut parked = position.description().cell_piles().filter_map(|cell| position.top(cell));
        position.foundation_for(card).is_some()
            || holder.is_none_or(|&it| !card.fits_on(it)) && tops.any(|top| card.fits_on(top))
            || !it.card.card.fits_on(card) && parked.any(|parked| parked.fits_on(card))
    };
    Some(uncovered(position, it).is_some_and(gives_a_move).into())
}

fn empty_a_column(position: &Position, play: Play) -> Option<i32> {
    prefer(play, |it| empties_column(position, it) && !parks(it))
}

fn keep_foundations_level(position: &Position, play: Play) -> Option<i32> {
    let is_ahead = |card: Card| {
        let mut others = Suit::ALL.into_iter().filter(|it| it.is_red() != card.suit().is_red());
        position.foundation_for(card).is_some()
            && others.any(|suit| i32::from(position.height(suit)) + 3 < rank(card))
    };
    only_if(play, |it| match it.onto {
        _ if it.to.is_foundation() => {
            (it.from.is_column() && is_ahead(it.card.card)).then_some(false)
        }
        onto => onto.is_some_and(|onto| is_ahead(onto.card)).then_some(true),
    })
}

/// Whether the move takes a cell or an empty column.
fn parks(it: Transfer) -> bool {
    it.to.is_cell() || it.fills_column()
}
