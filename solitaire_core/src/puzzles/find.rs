//! Looks for a puzzle in the games that simulated players make of a deal.

use std::{cell::LazyCell, slice};

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    difficulty::RATINGS,
    kind::GoalKind,
    players::{careful_game, hasty_game},
    puzzle::Puzzle,
    rated::RatedPuzzle,
    setter::Setter,
};
use crate::{
    cards::{DealNumber, Suits},
    rules::{Choice, GameState, Move, Position, Rules, Variant},
};

/// How many hasty games of a deal are looked through for a move that keeps the win.
const HASTY_GAMES: usize = 12;
/// A puzzle this close to the rating that its deal aims at ends the search.
const NEAR_ENOUGH: u16 = 200;

/// A puzzle from `deal`, if it has one. A deal always gives the same. Deals differ in the kind of
/// goal that they try first, and in the rating that they aim at.
pub fn find_puzzle(
    variant: Variant,
    deal: DealNumber,
    cancelled: &dyn Fn() -> bool,
) -> Option<RatedPuzzle> {
    find_puzzle_with(variant, &[], deal, GoalKind::of(variant), cancelled)
}

/// As [`find_puzzle`], with these of the game's options and only these `kinds` of goal.
pub fn find_puzzle_with(
    variant: Variant,
    choices: &[Choice],
    deal: DealNumber,
    kinds: &[GoalKind],
    cancelled: &dyn Fn() -> bool,
) -> Option<RatedPuzzle> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(deal.get().into());
    let aim = rng.random_range(RATINGS);
    let suits = if rng.random_ratio(1, 3) { Suits::One } else { Suits::Two };
    let rules = Rules::from(variant).with(Choice::Suits(suits)).with_all(choices.iter().copied());
    let mut kinds = Vec::from_iter(GoalKind::of(variant).iter().filter(|it| kinds.contains(it)));
    kinds.shuffle(&mut rng);
    // Few deals have these, so they would hardly be seen if they had to wait their turn.
    kinds.sort_by_key(|kind| match kind {
        GoalKind::KeepWin | GoalKind::Win => false,
        GoalKind::TakeCard => variant != Variant::TRIPEAKS,
        _ => true,
    });

    let careful = LazyCell::new(|| careful_game(rules.deal(deal), deal.get(), cancelled));
    let nearest_of = |&kind: &GoalKind| {
        let games = match kind {
            GoalKind::KeepWin => {
                &[(); HASTY_GAMES].map(|()| hasty_game(rules.deal(deal), &mut rng))
            }
            _ => slice::from_ref(&*careful),
        };
        let (mut setter, mut found) = (Setter::new(kind, aim, cancelled), Vec::new());
        for (game, moves, start) in positions(games, &mut rng) {
            // In the middle of a streak, it would be unclear where the count starts.
            let is_in_streak = game.moves()[..moves].last().is_some_and(|&mv| mv != Move::Draw);
            if kind == GoalKind::Streak && is_in_streak {
                continue;
            }
            let Some(set) = setter.set(&start, &mut rng) else { continue };
            let puzzle =
                Puzzle { deal, game: game.up_to(moves), goal: set.goal, solution: set.solution };
            found.push(RatedPuzzle::new(puzzle, set.rating));
            if set.rating.abs_diff(aim) <= NEAR_ENOUGH {
                break;
            }
        }
        found.into_iter().min_by_key(|it| it.rating.abs_diff(aim))
    };
    kinds.into_iter().find_map(nearest_of).filter(|_| !cancelled())
}

/// The positions of `games` in the order to try them, each with its game and its number of moves.
fn positions<'a>(
    games: &'a [GameState],
    rng: &mut impl Rng,
) -> Vec<(&'a GameState, usize, Position)> {
    let of_game = |game: &'a GameState| {
        game.positions().enumerate().map(move |(moves, position)| (game, moves, position))
    };
    let mut all: Vec<_> = games.iter().flat_map(of_game).collect();
    all.shuffle(rng);
    // Where the player soon drew, it had seen little to do.
    all.sort_by_key(|(game, at, _)| game.moves()[*at..].iter().take(2).any(|&mv| mv == Move::Draw));
    all
}
