//! The ideas of TriPeaks.

use super::{
    facts::{columns, height, places_freed},
    idea::{Idea, Play},
};
use crate::{
    review::transfer::Transfer,
    rules::{PileType, Position},
};

pub const IDEAS: &[Idea] = &[
    Idea { id: "tripeaks-turn", rate: turn_the_most },
    Idea { id: "tripeaks-low", rate: take_the_lowest },
    Idea { id: "tripeaks-peak", rate: leave_the_peaks },
    Idea { id: "tripeaks-streak", rate: start_the_longest_streak },
    Idea { id: "tripeaks-middle", rate: take_cards_over_two },
];

fn start_the_longest_streak(position: &Position, play: Play) -> Option<i32> {
    play.map(|it| longest_streak(position, &mut vec![it.from]) as i32)
}

fn leave_the_peaks(position: &Position, play: Play) -> Option<i32> {
    play.map(|it| cards_under(position, it).min(1))
}

fn take_cards_over_two(position: &Position, play: Play) -> Option<i32> {
    play.map(|it| cards_under(position, it))
}

fn turn_the_most(position: &Position, play: Play) -> Option<i32> {
    play.map(|it| places_freed(position, &[it.from]).count() as i32)
}

fn take_the_lowest(position: &Position, play: Play) -> Option<i32> {
    play.map(|it| -height(position, it.from))
}

/// The length of the longest streak of face-up cards that starts with the places `taken`.
fn longest_streak(position: &Position, taken: &mut Vec<PileType>) -> usize {
    let last = taken.last().and_then(|&place| position.top(place));
    let mut longest = taken.len();
    for place in columns(position) {
        let cards = last.zip(position.movable(place).first());
        let fits = cards.zip(position.description().waste_takes);
        if fits.is_some_and(|((a, b), rule)| rule.are(a.rank(), b.rank()))
            && !taken.contains(&place)
        {
            taken.push(place);
            longest = longest.max(longest_streak(position, taken));
            taken.pop();
        }
    }
    longest
}

/// How many cards the moved one lies directly on.
fn cards_under(position: &Position, it: Transfer) -> i32 {
    let covered_by = &position.description().columns.covered_by;
    covered_by.iter().filter(|over| over.contains(&(it.from.index() as u8))).count() as i32
}
