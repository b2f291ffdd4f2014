use std::{cell::Cell, ops::Range};

use solitaire_core::solver::{
    Limits, Verdict, is_dead_end, klondike::published_length, par_line, solve, solve_short,
};

use super::{small_games::SmallGame, tool::klondike, unpruned::EVERY_MOVE, *};

pub const NEVER: &dyn Fn() -> bool = &|| false;

/// A numbered deal, under one of several kinds of rules in turn.
pub fn varied_deal(number: u64) -> GameState {
    let (draw, passes) =
        [(1, 0), (3, 0), (1, 0), (3, 0), (1, 1), (3, 3), (1, 2)][number as usize % 7];
    game(number, rules(draw, passes, Scoring::Standard), "")
}

fn deal(number: u64, draw: u64) -> Position {
    game(number, rules(draw, 0, Scoring::Standard), "").board().clone()
}

fn par(board: &Position, cancelled: &dyn Fn() -> bool) -> Option<u32> {
    par_line(board, cancelled).map(|line| published_length(board, &line))
}

/// Whether the verdict is a win, whose line is then replayed through the real rules.
fn checked(board: &Position, verdict: Verdict) -> Option<bool> {
    let Verdict::Winnable(line) = verdict else {
        return (verdict == Verdict::Unwinnable).then_some(false);
    };
    let mut board = board.clone();
    line.into_iter().for_each(|mv| _ = board.play(mv).unwrap());
    assert!(board.is_won());
    Some(true)
}

pub fn wins(board: &Position, limits: Limits) -> Option<bool> {
    checked(board, solve(board, limits, NEVER).verdict)
}

fn compare_with_unpruned_search(seeds: Range<u64>, small_game: fn(u64) -> SmallGame) {
    let mut lost = 0;
    for seed in seeds.clone() {
        let game = small_game(seed);
        let (board, truth) = (&game.board, game.can_be_won(EVERY_MOVE));
        assert_eq!(wins(board, Limits::default()), Some(truth), "seed {seed}");
        assert!(!(truth && is_dead_end(board)), "seed {seed}");
        if let Some(mv) = board.safe_move() {
            let mut after = board.clone();
            after.play(mv).unwrap();
            assert_eq!(wins(&after, Limits::default()), Some(truth), "seed {seed}, after {mv}");
        }
        if seed % 61 == 0 {
            let short = solve_short(board, Limits::default(), NEVER).verdict;
            assert_eq!(checked(board, short), Some(truth), "seed {seed}");
        }
        lost += usize::from(!truth);
    }
    let all = seeds.count();
    println!("{lost} of {all} are lost");
    assert!((all / 20..all / 2).contains(&lost));
}

#[test]
fn the_solver_agrees_with_an_unpruned_search() {
    compare_with_unpruned_search(0..5000, SmallGame::seeded);
}

#[test]
fn the_solver_agrees_with_an_unpruned_search_in_the_last_pass() {
    compare_with_unpruned_search(0..3000, SmallGame::with_one_pass);
}

#[test]
#[ignore = "takes minutes"]
fn the_solver_agrees_with_an_unpruned_search_a_million_times() {
    for first in (5000..1_005_000).step_by(20_000) {
        compare_with_unpruned_search(first..first + 20_000, SmallGame::seeded);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_solver_agrees_with_an_unpruned_search_a_million_times_in_the_last_pass() {
    for first in (5000..1_005_000).step_by(20_000) {
        compare_with_unpruned_search(first..first + 20_000, SmallGame::with_one_pass);
    }
}

#[test]
fn a_move_never_makes_a_lost_game_winnable_and_a_safe_move_never_loses_one() {
    let (mut safe_moves, mut lost_at) = (0, None);
    in_random_games(100, |game| {
        let (board, played) = (game.board(), game.moves().len());
        lost_at = lost_at.filter(|_| played > 0);
        let safe_move = board.safe_move();
        if safe_move.is_none() && played % 20 != 0 {
            return;
        }
        match wins(board, Limits::nodes(5000)) {
            Some(false) => lost_at = Some(played),
            Some(true) => {
                assert_eq!(lost_at, None, "{board:?}");
                let Some(mv) = safe_move else { return };
                let mut after = board.clone();
                after.play(mv).unwrap();
                assert_ne!(wins(&after, Limits::nodes(100_000)), Some(false), "{mv} {board:?}");
                safe_moves += 1;
            }
            None => {}
        }
    });
    assert!(safe_moves > 200, "{safe_moves}");
}

#[test]
fn another_pass_through_the_stock_never_hurts() {
    let mut helped = 0;
    for number in 1..=60 {
        let verdicts = [1, 2, 3, 24, 255, 0].map(|passes| {
            let game = game(number, rules(1 + number % 2 * 2, passes, Scoring::None), "");
            wins(game.board(), Limits::nodes(20_000))
        });
        assert!(verdicts.iter().flatten().is_sorted(), "deal {number}: {verdicts:?}");
        helped += usize::from(verdicts[0] == Some(false) && verdicts[5] == Some(true));
    }
    assert!(helped > 10, "{helped}");
}

#[test]
fn nearly_all_one_pass_deals_are_decided_in_few_nodes() {
    let is_decided = |&number: &u64| {
        let game = game(number, rules(1, 1, Scoring::None), "");
        wins(game.board(), Limits::nodes(300_000)).is_some()
    };
    let decided = (1..=200).filter(is_decided).count();
    assert!(decided >= 198, "{decided}");
}

#[test]
fn with_little_memory_the_verdicts_are_the_same() {
    let mut compared = 0;
    for number in 1..=100 {
        let game = varied_deal(number);
        let cramped =
            wins(game.board(), Limits { nodes: 20_000, bytes: number as usize % 3 * 4000 });
        if let Some((cramped, roomy)) = cramped.zip(wins(game.board(), Limits::nodes(20_000))) {
            assert_eq!(cramped, roomy, "deal {number}");
            compared += 1;
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn a_search_that_runs_out_of_nodes_or_is_cancelled_claims_nothing() {
    let spent = solve(&deal(1, 1), Limits::nodes(10), NEVER);
    assert_eq!((spent.verdict, spent.nodes), (Verdict::Unknown, 10));
    let cancelled = solve(&deal(1, 1), Limits::default(), &|| true);
    assert_eq!((cancelled.verdict, cancelled.nodes), (Verdict::Unknown, 0));
}

#[test]
fn cancelling_while_a_line_is_shortened_still_gives_a_win() {
    for patience in [5, 20, 60] {
        let (board, asked) = (deal(1, 1), Cell::new(0));
        let cancelled = || asked.replace(asked.get() + 1) >= patience;
        let verdict = solve_short(&board, Limits::default(), &cancelled).verdict;
        assert_eq!((checked(&board, verdict), cancelled()), (Some(true), true));
    }
}

#[test]
fn a_cancelled_search_gives_no_par() {
    let asked = Cell::new(0);
    assert_eq!(par(&deal(1, 1), &|| asked.replace(asked.get() + 1) >= 60), None);
}

#[test]
fn the_par_of_a_small_game_is_its_true_minimum() {
    let mut compared = 0;
    for seed in 0..600 {
        let game = SmallGame::seeded(seed);
        // Larger games take the unpruned search too long.
        if game.floor >= 10 {
            let fewest = game.fewest_moves();
            assert_eq!(par(&game.board, NEVER), fewest, "seed {seed}");
            compared += usize::from(fewest.is_some());
        }
    }
    assert!(compared > 100, "{compared}");
}

/// The moves of the short line, recycles aside, once it is replayed to a win.
fn short_length(board: &Position, limits: Limits) -> Option<usize> {
    let Verdict::Winnable(line) = solve_short(board, limits, NEVER).verdict else { return None };
    let mut end = board.clone();
    line.iter().for_each(|&mv| _ = end.play(mv).unwrap());
    assert!(end.is_won());
    Some(line.len() - (end.recycles() - board.recycles()) as usize)
}

#[test]
fn more_nodes_give_a_shorter_line_under_every_kind_of_rules() {
    let (mut compared, mut total) = (0, 0);
    for number in 1..=28 {
        let game = varied_deal(number);
        let lengths = [2000, 300_000].map(|nodes| short_length(game.board(), Limits::nodes(nodes)));
        if let [Some(hasty), Some(careful)] = lengths {
            assert!(careful <= hasty, "deal {number}");
            compared += 1;
            total += careful;
        }
    }
    assert!(compared > 10 && total <= 115 * compared, "{total} moves in {compared} lines");
}

#[test]
fn the_same_limits_give_the_same_short_line() {
    let [first, second] = [(); 2].map(|()| solve_short(&deal(1, 3), Limits::nodes(150_000), NEVER));
    assert_eq!(first.nodes, 150_000);
    assert_eq!(first, second);
}

#[test]
fn a_short_line_is_found_where_the_cheapest_starts_lose() {
    // A deal from the tests and reports of ShootMe's MinimalKlondike, whose minimum is 115.
    let cards = |text: &str| text.split(' ').map(|card| card.parse().unwrap()).collect::<Vec<_>>();
    let tableau =
        "8C,5S 2S,2D 5D AH,7D 6S 4D 9D,KS 5H 9H QD 8H,3H AD 8S 6D QC 2H,8D 6C QS 3C JH 4H 7S";
    let stock = "5C JS 9C AS TH 4S KC 6H 4C TD TC KH AC JC 7C 7H 3S QH TS JD 2C KD 3D 9S";
    let tableau = tableau.split(',').map(cards).collect();
    let board = from_cards(Rules::default(), tableau, cards(stock)).unwrap();
    assert!(par(&board, NEVER).is_some_and(|par| par <= 119));
}

#[test]
fn the_tool_continues_a_game_to_the_win() {
    for arguments in [&["solve"][..], &["solve", "--short", "--limit-ms", "60000"]] {
        let run = klondike(arguments, br#"{"id": 7, "deal": 1, "moves": "6f 7f +"}"#);
        let answer = &run.answers[0];
        assert_eq!(
            (answer["id"].as_u64(), answer["verdict"].as_str()),
            (Some(7), Some("winnable"))
        );
        assert!(answer["micros"].is_u64() && answer["nodes"].as_u64() > Some(0));
        let moves = format!("6f 7f + {}", answer["moves"].as_str().unwrap());
        assert!(game(1, Rules::default(), &moves).board().is_won());
    }
}

#[test]
fn the_tool_says_unknown_when_its_time_is_up() {
    let run = klondike(&["solve", "--limit-ms", "0"], br#"{"deal": 1}"#);
    assert_eq!(run.answers[0]["verdict"], "unknown");
}
