//! The ideas of Pyramid.

use super::{
    facts::{columns, height, places_freed},
    idea::{Idea, Play, only_if, prefer},
};
use crate::{
    cards::{Card, Rank},
    review::transfer::Transfer,
    rules::{PileType, Position},
};

pub const IDEAS: &[Idea] = &[
    Idea { id: "pyramid-both", rate: pair_within_the_pyramid },
    Idea { id: "pyramid-save", rate: save_partners },
    Idea { id: "pyramid-partner", rate: take_cards_over_partners },
    Idea { id: "pyramid-ahead", rate: uncover_a_move },
    Idea { id: "pyramid-uncover", rate: uncover_the_most },
    Idea { id: "pyramid-low", rate: take_the_lowest },
];

fn pair_within_the_pyramid(_: &Position, play: Play) -> Option<i32> {
    prefer(play, |it| places(it).count() == 2)
}

fn save_partners(position: &Position, play: Play) -> Option<i32> {
    only_if(play, |it| {
        let needs =
            |card: Card| card.rank() == it.card.card.rank() || card.pairs_with(it.card.card);
        let is_needed = columns(position).filter_map(|place| position.top(place)).any(needs);
        is_needed.then(|| places(it).count() > 0)
    })
}

fn take_the_lowest(position: &Position, play: Play) -> Option<i32> {
    places(play?).map(|place| -height(position, place)).max()
}

fn uncover_the_most(position: &Position, play: Play) -> Option<i32> {
    play.map(|it| places_freed(position, &[it.from, it.to]).count() as i32)
}

fn uncover_a_move(position: &Position, play: Play) -> Option<i32> {
    let gone = play.map(|it| [it.from, it.to])?;
    let freed = Vec::from_iter(places_freed(position, &gone).filter_map(|it| position.top(it)));
    let staying = position.grid().piles().filter(|pile| !gone.contains(pile));
    let mut in_play = staying.flat_map(|pile| position.movable(pile)).chain(&freed);
    let is_king = |&card: &Card| card.rank() == Rank::KING;
    let has_pair = in_play.any(|&other| freed.iter().any(|&card| card.pairs_with(other)));
    Some((freed.iter().any(is_king) || has_pair).into())
}

fn take_cards_over_partners(position: &Position, play: Play) -> Option<i32> {
    let covers_partner = |&place: &PileType| {
        columns(position).any(|under| {
            position.top(place).zip(position.top(under)).is_some_and(|(a, b)| a.pairs_with(b))
                && position.description().columns.lies_under(under.index(), place.index())
        })
    };
    play.map(|it| places(it).filter(covers_partner).count() as i32)
}

/// The places of the pyramid that the move takes a card from.
fn places(it: Transfer) -> impl Iterator<Item = PileType> {
    [it.from, it.to].into_iter().filter(|pile| pile.is_column())
}
