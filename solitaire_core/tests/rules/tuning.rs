//! The hidden command that refits the solvers' weights.

use std::process::Command;

fn tune(arguments: &str) -> String {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_patience"));
    let output = tool.arg("tune").args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_weights_of_a_family_of_rules_are_printed_by_their_features() {
    let report = tune("pairs-fair --rounds 2 --deals 4");
    assert!(report.contains("on 40 other deals") && report.contains("OnePartner: "), "{report}");
}

#[test]
fn the_general_search_learns_its_weights_too() {
    let report = tune("no-stock-search --from-zero --rounds 6 --deals 3");
    assert!(report.contains("a change of -") && report.contains("over_own_suit: "), "{report}");
}

#[test]
fn weights_that_start_at_zero_learn_to_decide_deals_in_fewer_nodes() {
    let report = tune("klondike-search --from-zero --rounds 40 --deals 20");
    let means = report.lines().nth(1).unwrap().split([' ', ',']).filter_map(|it| it.parse().ok());
    let [before, after, _, error] = means.collect::<Vec<f64>>()[..] else { panic!("{report}") };
    assert!(after < before - 2.0 * error, "{report}");
}

#[test]
fn with_no_rounds_the_shipped_weights_are_printed_as_rust() {
    let report = tune("freecell-search --rounds 0 --deals 2");
    assert!(report.contains("a change of +0.000"), "{report}");
    assert!(report.contains("StepWeights {\n    run: 22,\n    card_on_layer: 11,"), "{report}");
}
