//! How many deals can be won: the command `patience odds`, and the library's counts.

use std::cell::{Cell, RefCell};

use serde_json::json;
use solitaire_core::{
    Variant,
    solver::{Odds, known_odds, sample_odds},
};

use crate::tool::patience;

#[test]
fn odds_count_the_verdicts_and_show_progress() {
    let run = patience(&["odds", "russian", "--deals", "40"], b"");
    let expected = "Russian, deals 1 to 40\n\
        winnable           3    7.50%\n\
        lost              37   92.50%\n\
        undecided          0    0.00%\n\
        With 95% confidence, 2.58% to 19.86% of all deals can be won.\n";
    assert_eq!(run.stdout, expected);
    assert!(run.stderr.ends_with("\n40 of 40 deals: 3 winnable, 37 lost, 0 undecided\n"));
}

#[test]
fn undecided_deals_widen_the_interval() {
    let arguments = "odds golf --deals 5 --from 7 --limit-ms 0 --json";
    let answer = patience(&arguments.split(' ').collect::<Vec<_>>(), b"").answers.remove(0);
    assert_eq!((&answer["from"], &answer["undecided"]), (&json!(7), &json!(5)));
    let interval = [0, 1].map(|end| answer["interval"][end].as_f64().unwrap());
    assert!(interval[0] < 1e-9 && interval[1] > 1.0 - 1e-9, "{answer}");
}

#[test]
fn the_game_can_come_from_a_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/games/russian.toml");
    let run = patience(&["odds", "--rules", file, "--deals", "40", "--json"], b"");
    assert_eq!(run.answers[0]["winnable"], 3);
}

#[test]
fn what_cannot_be_counted_is_refused_with_the_cause() {
    for (arguments, cause) in [
        ("golf --deals 0", "--deals"),
        ("golf --from 2147483647 --deals 2", "there are not 2 deals from 2147483647 on"),
        ("golf --draw 3", "golf has no option --draw"),
        ("klondike --draw 2", "draw must be 1 or 3"),
        ("golf --passes 2", "golf has no option --passes"),
        ("pyramid --passes 0", "passes must be unlimited, or from 1 to 255"),
        ("gulf", "the nearest is \"golf\""),
    ] {
        let run =
            patience(&["odds"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), b"");
        assert!(run.status != 0 && run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn fewer_passes_win_fewer_deals() {
    let winnable = |passes| {
        let run =
            patience(&["odds", "pyramid", "--deals", "40", "--passes", passes, "--json"], b"");
        run.answers[0]["winnable"].as_u64().unwrap()
    };
    assert!(winnable("1") < winnable("unlimited"));
}

#[test]
fn every_built_in_game_has_known_odds_and_no_other_game_has() {
    for game in Variant::all() {
        let Odds { deals, winnable, lost, undecided } = known_odds(game).unwrap();
        assert!(winnable > 0 && deals == winnable + lost + undecided, "{game:?}");
    }
    let text = include_str!("../../../games/golf.toml").replace("passes = 1", "passes = 2");
    assert_eq!(known_odds(Variant::from_description("golf.toml", &text).unwrap()), None);
}

#[test]
fn the_known_odds_agree_with_those_of_blake_and_gent() {
    for (id, published) in [
        ("golf", 0.45109),
        ("black-hole", 0.86944),
        ("canfield", 0.71245),
        ("easthaven", 0.82844),
        ("bakers-game", 0.75053),
        ("eight-off", 0.998805),
        ("seahaven", 0.89332),
    ] {
        let odds = known_odds(id.parse().unwrap()).unwrap();
        let [least, most] = odds.interval();
        assert!(odds.deals >= 10_000 && (least..most).contains(&published), "{id}: {odds:?}");
    }
}

#[test]
fn no_deals_say_nothing() {
    assert_eq!(Odds::default().interval(), [0.0, 1.0]);
}

#[test]
fn a_sample_reports_each_deal_and_ends_by_itself() {
    let (game, reports) = ("russian".parse::<Variant>().unwrap(), RefCell::new(Vec::new()));
    sample_odds(game.into(), &|odds| reports.borrow_mut().push(odds), &|| false);
    let reports = reports.into_inner();
    assert!(reports.iter().map(|odds| odds.deals).eq(1..=400));
    assert_eq!(reports[39], Odds { deals: 40, winnable: 3, lost: 37, undecided: 0 });
}

#[test]
fn a_deal_whose_search_is_cancelled_is_not_counted() {
    let last = Cell::new(Odds::default());
    sample_odds(Variant::PYRAMID.into(), &|odds| last.set(odds), &|| last.get().deals == 3);
    assert_eq!(last.get(), Odds { deals: 3, winnable: 3, lost: 0, undecided: 0 });
}
