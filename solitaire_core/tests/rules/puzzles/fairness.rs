//! What a puzzle promises: its fewest moves, and that nothing hidden matters.

use rand::{SeedableRng, rngs::StdRng};
use solitaire_core::solver::{Limits, Verdict, solve};

use super::*;

#[test]
fn no_line_at_all_is_shorter_than_a_puzzle_allows() {
    let most = |game| match game {
        Variant::FREECELL | Variant::SPIDER => 4,
        Variant::KLONDIKE => 6,
        _ => 8,
    };
    let puzzles = sample(6, most);
    assert!(puzzles.len() > 100);
    for puzzle in puzzles {
        let shorter = all_lines(puzzle, puzzle.game.board(), puzzle.goal.within().unwrap() - 1);
        assert_eq!(shorter.first(), None, "{puzzle:?}");
    }
}

#[test]
fn a_solution_meets_its_goal_however_the_unseen_cards_lie() {
    let mut rng = StdRng::seed_from_u64(1);
    for puzzle in all_puzzles().filter(|it| it.goal.within().is_some()) {
        assert_eq!(puzzle.goal.within(), Some(puzzle.solution.len()));
        for _ in 0..8 {
            let shuffled = puzzle.game.board().with_unseen_shuffled(&mut rng);
            assert!(is_met(puzzle, &shuffled.after(&puzzle.solution).unwrap()), "{puzzle:?}");
        }
    }
}

#[test]
fn a_solution_never_draws_and_leaves_the_buried_waste_alone() {
    for puzzle in all_puzzles() {
        let start = puzzle.game.board();
        let end = start.after(&puzzle.solution).unwrap();
        assert!(!puzzle.solution.contains(&Move::Draw));
        for pile in [PileType::Waste, PileType::Stock] {
            let buried = start.pile(pile).split_last().map_or(&[][..], |it| it.1);
            assert!(end.pile(pile).starts_with(buried), "{puzzle:?}");
        }
    }
}

#[test]
fn where_one_move_must_keep_the_win_most_moves_lose() {
    let puzzles = Vec::from_iter(all_puzzles().filter(|it| matches!(it.goal, Goal::KeepWin(_))));
    assert!(puzzles.len() > 10);
    for puzzle in puzzles {
        let (start, mut losing) = (puzzle.game.board(), 0);
        assert_eq!(start.unseen_count(), 0);
        for mv in start.legal_moves() {
            let verdict = solve(&start.after(&[mv]).unwrap(), Limits::default(), &|| false).verdict;
            let is_miss = matches!(judge(puzzle, &[mv]), Judgement::Missed(_));
            assert_eq!(is_miss, verdict == Verdict::Unwinnable, "{mv:?} in {puzzle:?}");
            losing += usize::from(is_miss);
        }
        assert!(2 * losing > start.legal_moves().len());
    }
}
