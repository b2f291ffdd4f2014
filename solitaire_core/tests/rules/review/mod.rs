//! Reviews: chances and grades, the losing move, and its cause.

mod causes;
mod every_position;
mod findings;
mod grades;

use std::cell::RefCell;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::{
    coach::ideas,
    review::*,
    solver::{Limits, Verdict, is_dead_end, solve},
    *,
};

use crate::{game, rules, spider_rules};

const NEVER: &dyn Fn() -> bool = &|| false;

/// A game by its id, or Klondike in draw three, or in Vegas with one pass.
fn rules_of(id: &str) -> Rules {
    match id {
        "draw-three" => rules(3, 0, Scoring::Standard),
        "vegas" => rules(1, 1, Scoring::Vegas),
        "two-suits" => spider_rules(Suits::Two),
        _ => id.parse::<Variant>().unwrap().into(),
    }
}

fn reviewed(game: &GameState) -> Review {
    review(game, &|_| {}, NEVER).unwrap()
}

/// The review up to the first report that `is_enough`, which keeps the tests quick.
fn review_until(game: &GameState, is_enough: impl Fn(&Review) -> bool) -> Review {
    let found = RefCell::new(None);
    let report = |so_far: &Review| *found.borrow_mut() = is_enough(so_far).then(|| so_far.clone());
    review(game, &report, &|| found.borrow().is_some());
    found.into_inner().unwrap()
}

/// The review as far as its finding.
pub fn with_finding(game: &GameState) -> Review {
    review_until(game, |so_far| so_far.finding.is_some())
}

/// The review as far as its last grade.
fn graded(game: &GameState) -> Review {
    review_until(game, |so_far| so_far.accuracy.is_some())
}

fn wins_after(position: &Position, moves: &[Move]) -> bool {
    let start = position.after(moves).unwrap();
    match solve(&start, Limits::default(), NEVER).verdict {
        Verdict::Winnable(line) => start.after(&line).unwrap().is_won(),
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("undecided: {start:?}"),
    }
}

/// The game of a player who, one time in three, takes any of the coach's ideas.
fn careless(rules: Rules, deal: u64) -> GameState {
    let (mut game, rng) = (game(deal, rules, ""), &mut StdRng::seed_from_u64(deal));
    while game.moves().len() < 300 && !is_dead_end(game.board()) {
        let ideas = ideas(game.board());
        let idea = if rng.random_ratio(1, 3) { ideas.choose(rng) } else { ideas.first() };
        let Some(idea) = idea else { break };
        idea.moves.iter().for_each(|&mv| _ = game.play(mv).unwrap());
    }
    game
}
