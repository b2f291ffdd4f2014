//! The `patience` tool.

use serde_json::{Value, json};

use super::*;
use crate::tool::{patience, run};

fn play(lines: &[Value]) -> Vec<Value> {
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    patience(&["play"], input.as_bytes()).answers
}

#[test]
fn games_lists_each_id() {
    let listed = patience(&["games"], b"").stdout;
    let ids = listed.lines().map(|line| line.split(' ').next().unwrap());
    assert!(ids.eq(Variant::all().map(Variant::id)), "{listed}");
}

#[test]
fn deals_are_those_of_pysolfc() {
    let golf = patience(&["deal", "golf", "1", "--json"], b"").answers.remove(0);
    assert_eq!(golf["piles"]["t1"], json!(["JD", "5H", "KH", "AS", "4H"]));
    assert_eq!((&golf["piles"]["w"], &golf["piles"]["s"][0]), (&json!(["TH"]), &json!("8H")));

    // `GAME_DEALS` may name a file of more deals, each a line with `variant`, `deal`, `piles` and
    // `down`.
    let more = std::env::var("GAME_DEALS").map(|path| std::fs::read_to_string(path).unwrap());
    for line in more.unwrap_or_default().lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let answer = play(&[json!({"variant": known["variant"], "deal": known["deal"]})]).remove(0);
        assert_eq!((&answer["piles"], &answer["down"]), (&known["piles"], &known["down"]));
    }
}

#[test]
fn deal_prints_the_table_for_people() {
    let table = patience(&["deal", "Black Hole", "1"], b"").stdout;
    assert!(table.contains(" t16  t17\n JD   2D ") && table.contains("\nf   AS"), "{table}");
    let table = patience(&["deal", "tripeaks", "1"], b"").stdout;
    assert!(table.contains("[JD]") && table.contains("\nw   4H"), "{table}");
    let refused = patience(&["deal", "piramid", "1"], b"");
    assert!(refused.status == 1 && refused.stderr.contains("the nearest is \"pyramid\""));
}

#[test]
fn play_answers_with_the_position_after_the_moves() {
    let line = json!({"id": 7, "variant": "pyramid", "deal": 1, "moves": "t28-t22 + + u"});
    let answer = play(&[line]).remove(0);
    let piles = &answer["piles"];
    assert_eq!(
        [&piles["t22"], &piles["w"], &piles["s"][0]],
        [&json!([]), &json!(["4H"]), &json!("AC")]
    );
    assert_eq!([&answer["id"], &answer["home"], &answer["score"]], [7, 2, 5]);
    assert_eq!((&answer["won"], &answer["legal"]), (&json!(false), &json!(["+", "t24-t27"])));
}

#[test]
fn an_answer_reads_back_as_the_same_position_and_plays_on_alike() {
    for rules in every_rules().into_iter().filter(|it| it.variant() > Variant::SPIDER) {
        let mut lines = Vec::new();
        let mut note = |deal, game: &GameState| {
            let moves = rules.write_moves(game.moves());
            let mut line = json!({"variant": rules.variant(), "deal": deal, "moves": moves});
            rules.choices().for_each(|choice| line[choice.key().name()] = json!(choice));
            lines.push((line, game.moves().last().map(|&mv| rules.write_move(mv))));
        };
        playthroughs::replay(rules, &mut note);
        in_random_games(rules, 1, &mut note);
        let (lines, last_moves): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
        let answers = play(&lines);
        assert!(answers.len() == lines.len() && answers.iter().all(|it| it["error"].is_null()));
        assert_eq!(play(&answers), answers);

        let (mut going_on, mut expected) = (Vec::new(), Vec::new());
        for (at, mv) in last_moves.into_iter().enumerate().filter(|(_, mv)| mv.is_some()) {
            going_on.push(answers[at - 1].clone());
            going_on.last_mut().unwrap()["moves"] = json!(mv);
            expected.push(answers[at].clone());
        }
        assert_eq!(play(&going_on), expected);
    }
}

#[test]
fn the_released_games_get_the_answers_of_their_own_tools() {
    for (id, tool, moves) in [
        ("klondike", env!("CARGO_BIN_EXE_klondike"), "+ w3"),
        ("freecell", env!("CARGO_BIN_EXE_freecell"), "5a"),
        ("spider", env!("CARGO_BIN_EXE_spider"), "+"),
    ] {
        let cards = patience(&["deal", id, "1", "--json"], b"").stdout;
        assert_eq!(cards, run(tool, &["deal", "1", "--json"], b"").stdout);
        assert_eq!(patience(&["deal", id, "1"], b"").stdout, run(tool, &["deal", "1"], b"").stdout);
        // The cards alone tell which game they are.
        let lines = format!("{cards}{}", json!({"variant": id, "deal": 1, "moves": moves}));
        let output = patience(&["play"], lines.as_bytes());
        assert_eq!(
            (output.status, output.stdout),
            (0, run(tool, &["play"], lines.as_bytes()).stdout)
        );
    }
}

#[test]
fn a_bad_line_gets_its_cause() {
    let deal = patience(&["deal", "canfield", "1", "--json"], b"").stdout;
    let changed = |from, to| deal.replacen(from, to, 1).parse().unwrap();
    let (lines, causes): (Vec<Value>, Vec<&str>) = [
        (json!({"variant": "canfield", "deal": 1, "draw": 1}), "no option \"draw\""),
        (json!({"variant": "gulf", "deal": 1}), "the nearest is \"golf\""),
        (json!({"variant": "golf"}), "needs either \"deal\" or \"piles\""),
        (json!({"variant": "golf", "deal": 1, "moves": "+ 1w"}), "move 2: \"1w\" is not a move"),
        (json!({"variant": "golf", "deal": 1, "moves": "t1-w"}), "4H does not go on TH"),
        (changed("2D", "AS"), "AS appears twice"),
        (changed("\"t4\"", "\"t5\""), "this game has no pile t5"),
        (changed("\"t4\"", "\"x\""), "\"x\" is not a pile"),
        (changed("\"t4\":0", "\"t4\":2"), "t4 cannot have that many cards face down"),
        (changed("[],[\"JD\"]", "[\"JD\"],[]"), "fc cannot hold those cards"),
        (changed("\"base\":11", "\"base\":14"), "\"base\" must be a rank from 1 to 13, not 14"),
    ]
    .into_iter()
    .unzip();
    let answers = play(&lines);
    for (at, cause) in causes.into_iter().enumerate() {
        assert!(
            answers[at]["error"].as_str().is_some_and(|it| it.contains(cause)),
            "{}",
            answers[at]
        );
    }
}
