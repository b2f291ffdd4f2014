//! Judging a player's moves, and the words for the result.

use std::collections::BTreeSet;

use solitaire_core::puzzles::{Miss, Theme};
use strum::VariantArray;

use super::*;

const ENGLISH: &str = include_str!("../../../../assets/locales/en.ftl");

fn has_message(id: &str) -> bool {
    ENGLISH.contains(&format!("\npuzzle-{id} ="))
}

fn short(game: Variant) -> usize {
    if game.description().grid.has_covers { 6 } else { 3 }
}

#[test]
fn every_solution_is_on_track_until_it_is_solved() {
    for puzzle in all_puzzles() {
        for played in 0..puzzle.solution.len() {
            let (played, rest) = puzzle.solution.split_at(played);
            assert_eq!(judge(puzzle, played), Judgement::OnTrack(rest.to_vec()));
        }
        assert_eq!(judge(puzzle, &puzzle.solution), Judgement::Solved);
    }
}

#[test]
fn any_line_that_meets_the_goal_counts_and_any_other_is_missed_at_once() {
    let (mut other_lines, mut misses) = (0, BTreeSet::new());
    for puzzle in sample(3, short) {
        let (start, within) = (puzzle.game.board(), puzzle.solution.len());
        let lines = all_lines(puzzle, start, within);
        for line in lines.iter().filter(|&line| *line != puzzle.solution) {
            assert_eq!(judge(puzzle, line), Judgement::Solved);
            other_lines += 1;
        }
        for mv in start.distinct_moves() {
            match judge(puzzle, &[mv]) {
                Judgement::OnTrack(rest) => assert!(lines.contains(&[vec![mv], rest].concat())),
                Judgement::Missed(miss) => {
                    assert!(lines.iter().all(|line| line[0] != mv), "{mv:?} in {puzzle:?}");
                    assert!(!matches!(miss, Miss::TooSlow(moves) if usize::from(moves) <= within));
                    misses.insert(miss.id());
                }
                other => panic!("{other:?} after {mv:?} in {puzzle:?}"),
            }
        }
    }
    assert!(other_lines > 50);
    assert!(misses.iter().all(|id| has_message(&format!("miss-{id}"))));
}

/// The wrong first moves of the starters that have a target, each with its reason.
static MISSES: LazyLock<Vec<(&Puzzle, Move, Miss)>> = LazyLock::new(|| {
    let puzzles = STARTERS.iter().map(|it| &it.puzzle).filter(|it| it.goal.within().is_some());
    let misses_of = |puzzle: &'static Puzzle| {
        let moves = puzzle.game.board().distinct_moves().into_iter();
        moves.filter_map(move |mv| match judge(puzzle, &[mv]) {
            Judgement::Missed(miss) => Some((puzzle, mv, miss)),
            _ => None,
        })
    };
    puzzles.flat_map(misses_of).collect()
});

#[test]
fn most_misses_name_a_card_or_a_count() {
    let share = |id| 100 * MISSES.iter().filter(|it| it.2.id() == id).count() / MISSES.len();
    assert!(share("out-of-reach") < 5 && share("too-slow") < 10);
    let ids = BTreeSet::from_iter(MISSES.iter().map(|it| it.2.id()));
    assert!(ids.iter().all(|id| has_message(&format!("miss-{id}"))));
    assert_eq!(
        Vec::from_iter(ids).join(" "),
        "cell-needed column-needed covers drew falls-short idle needed out-of-reach streak-ends \
         stuck too-many too-slow"
    );
}

#[test]
fn a_miss_names_the_cards_where_they_lie() {
    for (puzzle, mv, miss) in &*MISSES {
        let start = puzzle.game.board();
        let Ok((from, to, count)) = start.resolve(*mv) else { continue };
        let moved = start.pile(from).iter().rev().nth(count.saturating_sub(1)).copied();
        let (card, is_there) = match *miss {
            Miss::CellNeeded { card, .. } => (card, to.is_cell()),
            Miss::ColumnNeeded { card, .. } => (card, to.is_column() && start.top(to).is_none()),
            Miss::Covers { card, other } => (card, start.top(to) == Some(other)),
            Miss::Idle(card) => (card, true),
            _ => continue,
        };
        assert!(is_there && moved == Some(card), "{miss:?} after {mv:?} in {puzzle:?}");
    }
}

#[test]
fn the_number_of_moves_stays_on_one_line_with_its_word() {
    for language in ["de", "en", "es", "fr", "pt-BR"] {
        let path = format!("{}/../assets/locales/{language}.ftl", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        let goals = text.split("\n## ").find(|it| it.starts_with("Puzzle goals")).unwrap();
        assert!(!goals.contains("{ $within } ") && !goals.contains("Spider"), "{language}");
    }
}

#[test]
fn a_miss_names_the_card_that_was_needed() {
    // The 3 of hearts and the two red aces are in the lowest row, and a queen is on the stock.
    let rules = Rules::from(Variant::PYRAMID);
    let read = |text: &str| Vec::from_iter(text.split(' ').map(|it| rules.parse_move(it).unwrap()));
    let puzzle = Puzzle {
        deal: "152".parse().unwrap(),
        game: crate::game(152, rules, "t23-t24 t17-t22 + + + + + + + t26-s +"),
        goal: Goal::Reach { target: Target::ClearRow, within: 3 },
        solution: read("t25-s t18-t27 t19-t28"),
    };
    let (card, other) = ("QH".parse().unwrap(), "AH".parse().unwrap());
    assert_eq!(judge(&puzzle, &read("t28-s")), Judgement::Missed(Miss::Needed { card, other }));
}

#[test]
fn an_illegal_move_or_a_cancelled_search_gets_no_judgement() {
    let puzzle = sample(1, short)[0];
    assert_eq!(puzzle.judge(&[Move::ToFoundation(PileType::Reserve)], &|| false), None);
    assert_eq!(puzzle.judge(&puzzle.solution[..1], &|| true), None);
}

#[test]
fn the_marked_cards_are_those_that_the_goal_is_about() {
    for puzzle in all_puzzles() {
        let marked = Vec::from_iter(puzzle.marked_cards().iter().map(|it| it.card));
        match puzzle.goal.kind().unwrap() {
            GoalKind::EmptyCells => assert_eq!(marked.len(), 4 - puzzle.game.board().free_cells()),
            GoalKind::ClearRow => assert!(!marked.is_empty()),
            _ => assert_eq!(marked, puzzle.goal.mentions().card.as_slice()),
        }
    }
}

#[test]
fn every_goal_and_theme_has_its_words() {
    for id in GoalKind::VARIANTS.iter().map(|it| it.id()) {
        assert!(has_message(&format!("goal-{id}")) && has_message(&format!("goal-{id}-detail")));
    }
    assert!(Theme::VARIANTS.iter().all(|it| has_message(&format!("theme-{}", it.id()))));
}
