//! The lessons.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::StdRng};
use solitaire_core::{
    course::{Lesson, study},
    puzzles::{Goal, Judgement, Miss, Puzzle},
    review::Habit::{self, *},
    solver::{Limits, Verdict, solve},
    *,
};

const COUNT: usize = Lesson::POSITIONS + Lesson::PRACTICE;

fn positions() -> impl Iterator<Item = (Lesson, Puzzle)> {
    Lesson::all().flat_map(|it| (0..COUNT).map(move |index| (it, it.position(index).unwrap())))
}

fn judge(puzzle: &Puzzle, mv: Move) -> Judgement {
    puzzle.judge(&[mv], &|| false).unwrap()
}

fn misses(puzzle: &Puzzle) -> Vec<Move> {
    let mut moves = puzzle.game.board().legal_moves();
    moves.retain(|&mv| matches!(judge(puzzle, mv), Judgement::Missed(_)));
    moves
}

#[test]
fn lessons_keep_their_ids() {
    let ids = Variant::HEADLINERS.map(|game| {
        let name = |it: Lesson| it.id().strip_prefix(&format!("{}-", game.id())).unwrap();
        Vec::from_iter(Lesson::of(game).map(name)).join(" ")
    });
    let released = [
        "turn deepest column king waste",
        "build dig follow empty rush",
        "suit deal fill follow high",
        "both save low uncover ahead partner",
        "streak peak middle turn low",
    ];
    assert_eq!(ids, released);
    assert!(Lesson::all().all(|it| Lesson::from_id(it.id()) == Some(it)));
    assert_eq!(Lesson::from_id("klondike"), None);
    assert_eq!(Lesson::of("golf".parse().unwrap()).count(), 0);
}

#[test]
fn each_lesson_has_its_positions_from_different_deals() {
    for lesson in Lesson::all() {
        let deals = BTreeSet::from_iter((0..).map_while(|at| Some(lesson.position(at)?.deal)));
        assert_eq!(deals.len(), COUNT, "{lesson:?}");
        assert_eq!(lesson.position(usize::MAX), None);
    }
}

#[test]
fn each_position_can_be_solved_and_missed() {
    for (lesson, puzzle) in positions() {
        assert_eq!(puzzle.game.board().rules().variant(), lesson.variant());
        assert_eq!(puzzle.judge(&puzzle.solution, &|| false), Some(Judgement::Solved));
        assert!(!misses(&puzzle).is_empty(), "{lesson:?}, deal {}", puzzle.deal);
    }
}

#[test]
fn each_move_that_follows_the_idea_is_accepted() {
    for (lesson, puzzle) in positions() {
        let following = study::following_moves(puzzle.game.board(), lesson);
        let Goal::FollowIdea(good) = &puzzle.goal else { panic!("{lesson:?} has another goal") };
        assert!(following.contains(&puzzle.solution[0]), "{lesson:?}, deal {}", puzzle.deal);
        assert!(following.iter().all(|mv| good.contains(mv)), "{lesson:?}, deal {}", puzzle.deal);
    }
}

#[test]
fn no_message_names_a_card_for_a_draw() {
    let english = include_str!("../../../assets/locales/en.ftl");
    for (lesson, puzzle) in positions() {
        let ending = match puzzle.judge(&[Move::Draw], &|| false) {
            _ if !puzzle.game.board().legal_moves().contains(&Move::Draw) => continue,
            Some(Judgement::Solved) => "why",
            Some(Judgement::Missed(_)) => "miss",
            _ => continue,
        };
        let id = format!("lesson-{}-{ending} =", lesson.id());
        // A message with a selector starts on the next line.
        let line = english.lines().find(|line| line.starts_with(&id)).unwrap();
        assert!(!line.contains("$card"), "{line}");
    }
}

#[test]
fn the_messages_are_right_about_turning_cards_and_emptying_columns() {
    let count = |board: &Position| {
        let columns = board.description().column_piles();
        let hidden: usize = columns.clone().map(|it| board.face_down(it)).sum();
        (hidden, columns.filter(|&it| board.top(it).is_none()).count())
    };
    for (lesson, puzzle) in positions() {
        let (board, misses) = (puzzle.game.board(), misses(&puzzle));
        let Goal::FollowIdea(good) = &puzzle.goal else { panic!("{lesson:?} has another goal") };
        for &mv in good.iter().chain(&misses).filter(|&&mv| mv != Move::Draw) {
            let (next, is_good) = (board.after(&[mv]).unwrap(), good.contains(&mv));
            let (before, after) = (count(board), count(&next));
            let (turns, empties) = (after.0 < before.0, after.1 > before.1);
            let is_true = match lesson.id() {
                "klondike-turn" | "klondike-king" | "spider-deal" => turns == is_good,
                "klondike-deepest" => turns || !is_good,
                "klondike-column" => empties || !is_good,
                "freecell-empty" => empties == is_good,
                "klondike-waste" | "spider-fill" | "spider-follow" => !turns,
                _ => true,
            };
            assert!(is_true, "{lesson:?}, deal {}, {mv}", puzzle.deal);
        }
    }
}

#[test]
fn the_solution_keeps_the_deal_winnable() {
    for (lesson, puzzle) in positions() {
        let after = puzzle.game.board().after(&puzzle.solution).unwrap();
        let verdict = solve(&after, Limits::nodes(50_000), &|| false).verdict;
        assert!(matches!(verdict, Verdict::Winnable(_)), "{lesson:?}, deal {}", puzzle.deal);
    }
}

#[test]
fn no_position_depends_on_an_unseen_card() {
    let mut rng = StdRng::seed_from_u64(1);
    for (lesson, puzzle) in positions() {
        let board = puzzle.game.board();
        let shuffled = board.with_unseen_shuffled(&mut rng);
        let following = |position| study::following_moves(position, lesson);
        assert_eq!(following(board), following(&shuffled), "{lesson:?}, deal {}", puzzle.deal);
        let other = Puzzle { game: GameState::new(shuffled), ..puzzle.clone() };
        assert_eq!(misses(&puzzle), misses(&other), "{lesson:?}, deal {}", puzzle.deal);
    }
}

#[test]
fn each_habit_of_a_game_leads_to_one_of_its_lessons() {
    let building = [FillingColumn, WrongCardInColumn, CoveringCard, WrongOfEqualCards];
    let klondike = [DrawingEarly, SendingUpEarly, TakingBack, LeavingCardsHidden, PlayingFromWaste];
    let freecell = [FillingCells, WrongCardInCell, SendingUpEarly];
    let spider = [DealingOverSuit, DealingEarly, LeavingCardsHidden, BuildingOffSuit];
    let clearing = [DrawingEarly, TakingEarly, WrongOfEqualCards];
    let habits: [[&[Habit]; 2]; 5] = [
        [&building, &klondike],
        [&building, &freecell],
        [&building, &spider],
        [&clearing, &[]],
        [&clearing, &[WrongDirection]],
    ];
    for (game, habits) in Variant::HEADLINERS.into_iter().zip(habits) {
        for habit in habits.concat() {
            assert_eq!(
                Lesson::for_habit(game, habit).map(Lesson::variant),
                Some(game),
                "{habit:?}"
            );
        }
    }
    // The misses of the positions show that those lists leave nothing out.
    for (lesson, puzzle) in positions() {
        for mv in misses(&puzzle) {
            if let Judgement::Missed(Miss::Habit(habit)) = judge(&puzzle, mv) {
                assert!(Lesson::for_habit(lesson.variant(), habit).is_some(), "{habit:?}");
            }
        }
    }
}

#[test]
fn each_lesson_of_a_game_has_a_picture_of_its_own() {
    let mut pictures = BTreeSet::new();
    for lesson in Lesson::all() {
        let cards = lesson.cards();
        assert!((2..=3).contains(&cards.len()), "{lesson:?}");
        assert!(cards.iter().all(|name| name.is_empty() || name.parse::<Card>().is_ok()));
        assert!(pictures.insert((lesson.variant().id(), cards)), "{lesson:?}");
    }
}

#[test]
fn the_course_makes_a_simulated_player_win_more() {
    for game in Variant::HEADLINERS {
        let measures = study::measure(game, 1..101);
        assert!(measures.last().unwrap().with > measures[0].without, "{game:?}");
    }
}
