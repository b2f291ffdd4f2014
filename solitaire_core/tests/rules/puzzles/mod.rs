//! Rated puzzles.

mod fairness;
mod interest;
mod judging;
mod supply;
mod tool;

use std::sync::LazyLock;

use chrono::NaiveDate;
use solitaire_core::{
    puzzles::{
        Goal, GoalKind, Judgement, Puzzle, RatedPuzzle, Target, stored_puzzles, todays_puzzle,
    },
    *,
};

const DAYS: usize = 400;

static STARTERS: LazyLock<Vec<RatedPuzzle>> = LazyLock::new(|| {
    let stored = Variant::HEADLINERS.into_iter().flat_map(stored_puzzles);
    stored.map(|it| it.puzzle().unwrap()).collect()
});

static DAILIES: LazyLock<Vec<RatedPuzzle>> = LazyLock::new(|| {
    let days = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days();
    days.take(DAYS).map(|date| todays_puzzle(date).unwrap()).collect()
});

fn all_puzzles() -> impl Iterator<Item = &'static Puzzle> {
    STARTERS.iter().chain(&*DAILIES).map(|it| &it.puzzle)
}

fn variant(puzzle: &Puzzle) -> Variant {
    puzzle.game.board().rules().variant()
}

/// The `count` longest puzzles of each game and kind that have at most `most` moves in that game.
fn sample(count: usize, most: impl Fn(Variant) -> usize) -> Vec<&'static Puzzle> {
    let mut sample = Vec::new();
    for game in Variant::HEADLINERS {
        for &kind in GoalKind::of(game) {
            let mut short: Vec<_> = all_puzzles()
                .filter(|it| variant(it) == game && it.goal.kind() == Some(kind))
                .filter(|it| it.goal.within().is_some_and(|within| within <= most(game)))
                .collect();
            short.sort_by_key(|it| it.goal.within());
            sample.extend(short.into_iter().rev().take(count));
        }
    }
    sample
}

fn judge(puzzle: &Puzzle, played: &[Move]) -> Judgement {
    puzzle.judge(played, &|| false).unwrap()
}

/// Whether `now` meets the goal, by its plain meaning and with none of the puzzles' own code.
fn is_met(puzzle: &Puzzle, now: &Position) -> bool {
    let Goal::Reach { target, .. } = puzzle.goal else { panic!("{puzzle:?} has no target") };
    let start = puzzle.game.board();
    let columns = || start.description().column_piles();
    let empty = |it: &Position| columns().filter(|&at| it.top(at).is_none()).count();
    let hidden = |it: &Position| columns().map(|at| it.face_down(at)).sum::<usize>();
    let place = |card| columns().find(|&at| now.pile(at).contains(&card));
    let is_spider = variant(puzzle) == Variant::SPIDER;
    let has_new_suit = is_spider && now.cards_home() > start.cards_home();
    match target {
        Target::EmptyColumn => empty(now) > empty(start),
        Target::EmptyCells => now.free_cells() == 4,
        Target::FreeCard(card) => {
            place(card).is_none_or(|at| now.top(at) == Some(card) && !now.is_covered(at))
        }
        Target::SendHome(card) => now.pile(PileType::foundation(card.suit())).contains(&card),
        Target::TurnUp(count) => hidden(start) - hidden(now) >= count.into(),
        Target::BuildRun(count) => {
            let fits = |it: &[Card]| {
                now.builds_on(it[1], it[0]) && (!is_spider || it[0].suit() == it[1].suit())
            };
            let mut runs =
                columns().flat_map(|at| now.pile(at)[now.face_down(at)..].windows(count.into()));
            has_new_suit || runs.any(|run| run.windows(2).all(fits))
        }
        Target::FinishSuit => has_new_suit,
        Target::TakeCard(card) => place(card).is_none(),
        Target::ClearCards(count) | Target::Streak(count) => {
            start.cards_in_columns() - now.cards_in_columns() >= count.into()
        }
        Target::ClearRow => {
            let filled = |it: &Position| {
                let places = it.grid().places.iter().filter(|at| at.pile.is_column());
                places.filter(|at| it.top(at.pile).is_some()).map(|at| at.y).fold(-1.0, f32::max)
            };
            filled(now) < filled(start)
        }
        Target::Win => now.is_won(),
    }
}

/// Every line of at most `most` legal moves that meets the goal, with no pruning.
fn all_lines(puzzle: &Puzzle, now: &Position, most: usize) -> Vec<Vec<Move>> {
    if is_met(puzzle, now) {
        return vec![Vec::new()];
    }
    let moves = if most == 0 { Vec::new() } else { now.legal_moves() };
    let lines_after = |mv: Move| {
        let rests = all_lines(puzzle, &now.after(&[mv]).unwrap(), most - 1);
        rests.into_iter().map(move |rest| [vec![mv], rest].concat())
    };
    moves.into_iter().flat_map(lines_after).collect()
}
