//! What makes the puzzles worth solving: none is trivial, ratings follow depth, and they vary.

use std::collections::HashSet;

use solitaire_core::puzzles::Theme;

use super::*;

fn of_kind(game: Variant, kind: GoalKind) -> impl Iterator<Item = &'static Puzzle> {
    all_puzzles().filter(move |it| variant(it) == game && it.goal.kind() == Some(kind))
}

/// Whether at most `left` moves that each `fit` can meet the goal.
fn works(
    puzzle: &Puzzle,
    now: &Position,
    left: usize,
    fits: &dyn Fn(&Position, PileType, PileType) -> bool,
) -> bool {
    let goes_on = |mv: Move| {
        now.resolve(mv).is_ok_and(|(from, to, _)| mv != Move::Draw && fits(now, from, to))
            && works(puzzle, &now.after(&[mv]).unwrap(), left - 1, fits)
    };
    is_met(puzzle, now) || left > 0 && now.distinct_moves().into_iter().any(goes_on)
}

#[test]
fn no_straight_count_solves_tripeaks_unless_it_goes_the_long_way_round() {
    for puzzle in all_puzzles().filter(|it| variant(it) == Variant::TRIPEAKS) {
        let (start, within) = (puzzle.game.board(), puzzle.solution.len());
        if puzzle.goal.kind() == Some(GoalKind::TakeCard) {
            assert!(within > 6, "{puzzle:?}");
            continue;
        }
        for step in [1, 12] {
            let counts = |now: &Position, from, to| {
                let rank = |pile| now.top(pile).unwrap().rank().value();
                start.face_down(from) == 0 && (rank(to) + step) % 13 == rank(from) % 13
            };
            assert!(!works(puzzle, start, within, &counts), "{puzzle:?}");
        }
    }
}

#[test]
fn a_streak_starts_just_after_a_draw() {
    for puzzle in of_kind(Variant::TRIPEAKS, GoalKind::Streak) {
        assert!(puzzle.game.moves().last().is_none_or(|&mv| mv == Move::Draw));
    }
}

#[test]
fn parking_one_columns_cards_in_the_cells_solves_nothing() {
    let kinds = [GoalKind::EmptyColumn, GoalKind::FreeCard];
    for puzzle in kinds.into_iter().flat_map(|kind| of_kind(Variant::FREECELL, kind)) {
        let start = puzzle.game.board();
        for column in start.description().column_piles() {
            let parks = |_: &Position, from, to: PileType| from == column && to.is_cell();
            assert!(!works(puzzle, start, puzzle.solution.len(), &parks), "{puzzle:?}");
        }
    }
}

#[test]
fn a_chain_of_pairs_has_more_than_one_decoy() {
    for puzzle in all_puzzles().filter(|it| variant(it) == Variant::PYRAMID) {
        let mut others = HashSet::new();
        for (played, &best) in puzzle.solution.iter().enumerate() {
            let now = puzzle.game.board().after(&puzzle.solution[..played]).unwrap();
            others.extend(now.distinct_moves().into_iter().filter(|&mv| mv != best));
        }
        others.remove(&Move::Draw);
        assert!(others.len() > 1, "{puzzle:?}");
    }
}

#[test]
fn a_short_puzzle_is_never_rated_high() {
    for RatedPuzzle { puzzle, rating, .. } in STARTERS.iter().chain(&*DAILIES) {
        let highest = match (variant(puzzle), puzzle.goal.within()) {
            (Variant::SPIDER, Some(..=3)) => 1550,
            (_, Some(..=3)) => 1450,
            (Variant::TRIPEAKS, _) => 1900,
            _ => 2400,
        };
        assert!(*rating <= highest, "{rating} for {puzzle:?}");
    }
}

#[test]
fn no_kind_or_theme_fills_a_band_of_ratings() {
    for (table, game) in [&STARTERS, &DAILIES]
        .into_iter()
        .flat_map(|table| Variant::HEADLINERS.map(|game| (table, game)))
    {
        for band in [600..1000, 1000..1400, 1400..2401] {
            let of_game = table.iter().filter(|it| variant(&it.puzzle) == game);
            let rows = Vec::from_iter(of_game.filter(|it| band.contains(&it.rating)));
            for row in rows.iter().filter(|_| rows.len() >= 8) {
                let kind = rows.iter().filter(|it| it.puzzle.goal.kind() == row.puzzle.goal.kind());
                let theme = rows.iter().filter(|it| it.theme == row.theme);
                let most = kind.count().max(theme.count());
                assert!(5 * most <= 4 * rows.len(), "{game:?} {band:?}: {most} of {}", rows.len());
            }
        }
    }
}

#[test]
fn a_solution_takes_at_most_one_card_back() {
    let taken_back = |it: &Puzzle| {
        let before = |played| it.game.board().after(&it.solution[..played]).unwrap();
        let moves = it.solution.iter().enumerate();
        moves.filter(|&(at, &mv)| before(at).resolve(mv).unwrap().0.is_foundation()).count()
    };
    assert!(all_puzzles().all(|it| taken_back(it) <= 1));
}

#[test]
fn a_theme_fits_its_solution() {
    for RatedPuzzle { puzzle, theme, .. } in STARTERS.iter().chain(&*DAILIES) {
        let start = puzzle.game.board();
        let builds = |played: usize| {
            let now = start.after(&puzzle.solution[..played]).unwrap();
            let to = now.resolve(puzzle.solution[played]).unwrap().1;
            to.is_column() && now.top(to).is_some()
        };
        match theme {
            Theme::SplitRun => assert!((0..puzzle.solution.len()).any(builds), "{puzzle:?}"),
            Theme::Preparation => assert!(!start.grid().has_covers, "{puzzle:?}"),
            _ => {}
        }
    }
}
