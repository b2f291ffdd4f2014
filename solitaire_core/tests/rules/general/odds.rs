//! The command `patience odds`.

use serde_json::json;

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
        ("gulf", "the nearest is \"golf\""),
    ] {
        let run =
            patience(&["odds"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), b"");
        assert!(run.status != 0 && run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}
