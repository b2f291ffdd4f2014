use std::cell::Cell;

use rand::seq::SliceRandom;
use serde_json::json;

use super::*;
use crate::tool::run;

#[test]
fn the_first_deals_are_proven_and_their_lines_win() {
    for board in deals(30) {
        assert_eq!(wins(&board, Limits::nodes(1_000_000)), Some(true));
    }
}

#[test]
fn more_nodes_or_memory_find_the_same_line() {
    for board in deals(8) {
        let found = solve(&board, Limits { bytes: 384 << 20, ..Limits::default() }, NEVER);
        assert_eq!(solve(&board, Limits::nodes(found.nodes), NEVER), found);
        assert_eq!(solve(&board, Limits::nodes(found.nodes - 1), NEVER).verdict, Verdict::Unknown);
    }
}

#[test]
fn a_search_stops_when_it_is_cancelled_or_has_no_memory() {
    let board = deal(1, Suits::Four);
    let asked = Cell::new(0);
    let soon = || asked.replace(asked.get() + 1) >= 2;
    assert_eq!(solve(&board, Limits::default(), &soon).verdict, Verdict::Unknown);
    assert_eq!(wins(&board, Limits { nodes: u64::MAX, bytes: 0 }), None);
    assert_eq!(par_line(&board, &|| true), None);
}

#[test]
fn a_short_line_wins_in_fewer_moves_and_is_always_the_same() {
    for board in deals(1) {
        let short = || solve_short(&board, Limits::nodes(100_000), NEVER).verdict;
        let (Verdict::Winnable(first), Verdict::Winnable(line)) =
            (solve(&board, Limits::default(), NEVER).verdict, short())
        else {
            panic!("no win");
        };
        assert!(line.len() < first.len() && after(&board, &line).is_won());
        assert_eq!(short(), Verdict::Winnable(line));
    }
}

#[test]
fn tableaus_of_any_shape_are_solved_and_coached() {
    let mut rng = StdRng::seed_from_u64(0);
    for (round, suits) in Suits::ALL.repeat(22).into_iter().enumerate() {
        let mut deck = spider_rules(suits).deck();
        // An unshuffled deck gives columns that complete suits at once.
        if round % 4 != 0 {
            deck.shuffle(&mut rng);
        }
        let stock = deck.split_off(deck.len() - 10 * (round % 11));
        let (mut tableau, used) = (vec![Vec::new(); 10], rng.random_range(1..=10));
        deck.into_iter().rev().for_each(|card| tableau[rng.random_range(0..used)].push(card));
        let board = from_cards(spider_rules(suits), tableau, stock).unwrap();
        let limits = Limits::nodes(10_000);
        let is_proven = wins(&board, limits) == Some(true);
        let mut coach =
            if is_proven { Coach::with_limits(limits) } else { Coach::without_peeking() };
        let end = after(&board, &coach.play_out(&board, NEVER));
        assert!(end.is_won() || !is_proven);
    }
}

#[test]
fn the_tool_solves_and_coaches() {
    let spider = |arguments: &[&str], line: serde_json::Value| {
        run(env!("CARGO_BIN_EXE_spider"), arguments, line.to_string().as_bytes()).answers.remove(0)
    };
    let game = json!({"deal": 2, "suits": 2, "moves": "+"});
    for arguments in [&["solve"][..], &["coach"]] {
        let moves = spider(arguments, game.clone())["moves"].as_str().unwrap().to_owned();
        let end = spider(&["play"], json!({"deal": 2, "suits": 2, "moves": format!("+ {moves}")}));
        assert_eq!(end["won"], true);
    }
    assert_eq!(spider(&["solve", "--limit-ms", "0"], game)["verdict"], "unknown");
}
