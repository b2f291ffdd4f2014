//! Whole deals of the built-in games.

use rand::{SeedableRng, rngs::StdRng};
use solitaire_core::{solver::*, *};

const NEVER: &dyn Fn() -> bool = &|| false;

/// What other solvers found for deals 1 to 6: won, lost, or nothing in a short time.
const KNOWN: [(&str, &str); 14] = [
    ("pyramid", "WWWWWW"),
    ("tripeaks", "WWWWWW"),
    ("golf", "LWLWWL"),
    ("black-hole", "LW?WWW"),
    ("yukon", "?W?WWW"),
    ("russian", "LLLLLL"),
    ("scorpion", "LLLLWL"),
    ("simple-simon", "WWWWWL"),
    ("easthaven", "WWWWWW"),
    ("canfield", "WWLWLW"),
    ("forty-thieves", "?W????"),
    ("bakers-game", "WWWWWW"),
    ("eight-off", "WWWWWW"),
    ("seahaven", "WWWWWW"),
];

/// The games that the general solver serves.
pub fn general_games() -> Vec<Rules> {
    KNOWN.iter().map(|(id, _)| rules(id)).collect()
}

fn rules(id: &str) -> Rules {
    id.parse::<Variant>().unwrap().into()
}

fn deal(id: &str, number: u64) -> Position {
    rules(id).deal(number.try_into().unwrap())
}

/// Whether `line` wins, and makes each move that a game would make by itself.
pub fn wins_with_safe_moves(start: &Position, line: &[Move]) -> bool {
    let (mut position, mut due) = (start.clone(), None);
    let follows = line.iter().all(|&mv| {
        let is_played = due.is_none_or(|due| due == mv) && position.play(mv).is_ok();
        due = position.safe_move().filter(|_| !mv.takes_back());
        is_played
    });
    follows && position.is_won()
}

#[test]
fn verdicts_are_those_of_other_solvers_and_wins_do_not_wander() {
    for (id, verdicts) in KNOWN {
        for (number, known) in (1..).zip(verdicts.chars()).filter(|&(_, known)| known != '?') {
            let start = deal(id, number);
            match solve(&start, Limits::default(), NEVER).verdict {
                Verdict::Winnable(line) => {
                    assert!(known == 'W' && wins_with_safe_moves(&start, &line), "{id} {number}");
                    assert!(line.len() < 300, "{id} {number} takes {} moves", line.len());
                }
                verdict => {
                    assert_eq!((verdict, known), (Verdict::Unwinnable, 'L'), "{id} {number}")
                }
            }
        }
    }
}

#[test]
fn par_is_the_shortest_win_in_pyramid_and_tripeaks() {
    for (id, shortest) in
        [("pyramid", [43, 38, 34, 41, 39, 42]), ("tripeaks", [46, 41, 39, 43, 38, 45])]
    {
        let par = |number| par_line(&deal(id, number), NEVER).map_or(0, |line| line.len());
        assert_eq!([1, 2, 3, 4, 5, 6].map(par), shortest, "{id}");
    }
}

#[test]
fn par_is_well_below_the_first_win_in_a_game_that_builds() {
    let start = deal("eight-off", 1);
    let first = solve(&start, Limits::default(), NEVER).verdict;
    let short = solve_short(&start, Limits::nodes(100_000), NEVER).verdict;
    let (Verdict::Winnable(first), Verdict::Winnable(short)) = (first, short) else { panic!() };
    assert!(wins_with_safe_moves(&start, &short) && short.len() + 10 < first.len());
}

#[test]
fn the_best_score_beats_that_of_the_shortest_win() {
    for start in [deal("pyramid", 1), deal("tripeaks", 1)] {
        let points = |line: Option<Vec<Move>>| start.after(&line.unwrap()).unwrap().points();
        assert!(points(best_score_line(&start, NEVER)) > points(par_line(&start, NEVER)));
        assert_eq!(best_score_line(&start, &|| true), None);
    }
    assert_eq!(best_score_line(&deal("yukon", 1), NEVER), None);
}

#[test]
fn a_reserve_that_no_order_of_the_talon_clears_is_soon_proven_lost() {
    // Without the relaxed game, this takes five million nodes.
    let proof = solve(&deal("canfield", 8_000_023), Limits::nodes(100_000), NEVER);
    assert_eq!(proof.verdict, Verdict::Unwinnable);
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    // The proof must be long enough that its states do not fit in the memory given below.
    let start = deal("golf", 3);
    let proof = solve(&start, Limits::default(), NEVER);
    assert!(proof.verdict == Verdict::Unwinnable && proof.nodes > 10_000, "{proof:?}");
    assert_eq!(solve(&start, Limits::nodes(proof.nodes), NEVER), proof);
    let spent = solve(&start, Limits::nodes(proof.nodes - 1), NEVER);
    assert_eq!((spent.verdict, spent.nodes), (Verdict::Unknown, proof.nodes - 1));
    assert_eq!(solve(&start, Limits::default(), &|| true).verdict, Verdict::Unknown);
    for bytes in [0, 1000] {
        let limits = Limits { bytes, ..Limits::default() };
        assert_eq!(solve(&start, limits, NEVER).verdict, Verdict::Unknown);
    }
}

#[test]
fn a_win_is_still_found_when_the_states_outgrow_the_memory() {
    let start = deal("simple-simon", 2);
    let found = solve(&start, Limits { bytes: 700_000, ..Limits::default() }, NEVER);
    assert!(matches!(found.verdict, Verdict::Winnable(_)) && found.nodes > 10_000, "{found:?}");
}

#[test]
fn every_game_gets_a_winnable_deal_even_where_few_are() {
    for rules in general_games() {
        let number = winnable_deal(rules, &mut StdRng::seed_from_u64(1)).unwrap();
        let verdict = solve(&rules.deal(number), Limits::default(), NEVER).verdict;
        assert!(matches!(verdict, Verdict::Winnable(_)) && !is_slow_to_prove(rules), "{rules:?}");
    }
}

#[test]
fn the_player_does_not_wait_for_a_winnable_deal_of_rules_that_may_have_none() {
    let text = include_str!("../../../games/yukon.toml").replace("\"any\"", "\"top-card\"");
    assert!(is_slow_to_prove(Variant::from_description("mine.toml", &text).unwrap().into()));
}

#[test]
fn golf_is_a_dead_end_only_when_the_stock_is_gone_and_no_card_goes() {
    let mut position = deal("golf", 1);
    while let Some(&mv) = position.legal_moves().last() {
        assert!(!is_dead_end(&position));
        position.play(mv).unwrap();
    }
    assert!(is_dead_end(&position));
}

#[test]
fn an_ace_stays_down_while_it_must_fill_a_column_for_the_next_deal() {
    let text =
        include_str!("../../../games/easthaven.toml").replace("\"columns\"", "\"full-columns\"");
    let strict = Rules::from(Variant::from_description("strict.toml", &text).unwrap());
    let has_safe_move =
        |rules: Rules, number: u64| rules.deal(number.try_into().unwrap()).safe_move().is_some();
    let number = (1..).find(|&number| has_safe_move(rules("easthaven"), number)).unwrap();
    assert!(!has_safe_move(strict, number));
}
