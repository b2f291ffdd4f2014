//! What holds for the hints of every game.

mod dead_ends;
mod in_sight;
mod traps;
mod wording;

use solitaire_core::{coach::*, solver::Limits};

pub use self::in_sight::is_true_in_sight;
use super::*;

const NEVER: &dyn Fn() -> bool = &|| false;

fn deal(rules: Rules, number: u64) -> Position {
    rules.deal(number.try_into().unwrap())
}

/// A coach that gives up on hard deals, which keeps the tests quick.
fn quick_coach() -> Coach {
    Coach::with_limits(Limits::nodes(10_000))
}

/// Each position of a player who follows `coach` until there is no hint, with its advice.
fn followed(mut coach: Coach, start: &Position) -> Vec<(Position, Advice)> {
    let (mut board, mut steps) = (Some(start.clone()), Vec::new());
    while let Some(now) = board {
        let advice = coach.advise(&now, NEVER);
        board = advice.hint.map(|hint| now.after(&[hint.mv]).unwrap());
        steps.push((now, advice));
    }
    steps
}

#[test]
fn hints_in_draw_one_turn_the_waste_over_at_most_twice_a_game() {
    let games = (2001..=2060)
        .map(|number| followed(quick_coach(), &deal(rules(1, 0, Scoring::Standard), number)));
    let won = Vec::from_iter(games.filter(|steps| steps.last().unwrap().0.is_won()));
    let recycles: u32 = won.iter().map(|steps| steps.last().unwrap().0.recycles()).sum();
    let takes_back = |(_, advice): &(_, Advice)| advice.hint.is_some_and(|it| it.mv.takes_back());
    assert!(won.len() > 45 && recycles as usize <= 2 * won.len(), "{recycles} in {}", won.len());
    assert!(won.iter().filter(|steps| steps.iter().any(takes_back)).count() * 10 <= won.len());
    assert!(won.iter().map(Vec::len).sum::<usize>() <= 190 * won.len());
}

/// Each card that `reason` names.
pub fn named_cards(reason: Reason) -> impl Iterator<Item = Card> {
    let named = reason.mentions();
    [named.card, named.other, named.cards.map(|cards| cards.head)].into_iter().flatten()
}
