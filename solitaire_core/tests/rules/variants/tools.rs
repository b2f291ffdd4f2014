use serde_json::json;

use super::FREECELL_1;
use crate::tool::{Output, klondike, run};

fn freecell(arguments: &[&str], input: &[u8]) -> Output {
    run(env!("CARGO_BIN_EXE_freecell"), arguments, input)
}

fn spider(arguments: &[&str], input: &[u8]) -> Output {
    run(env!("CARGO_BIN_EXE_spider"), arguments, input)
}

#[test]
fn deal_prints_the_table_for_people() {
    let table = freecell(&["deal", "1"], b"").stdout;
    assert!(table.contains(" JD   2D   9H   JC   5D   7H   7C   5H\n") && !table.contains("Stock"));
    let table = spider(&["deal", "1", "--suits", "2"], b"").stdout;
    assert!(table.contains(" 9    0\n[3H] [5H] [JS]") && table.contains("\nQH 9S 2S"), "{table}");
    let refused = spider(&["deal", "1", "--suits", "3"], b"");
    assert!(refused.status == 2 && refused.stderr.contains("suits must be 1, 2 or 4, not 3"));
}

#[test]
fn freecell_play_answers_with_the_position_after_the_moves() {
    let lines = [
        json!({"id": 7, "deal": 1, "moves": "5a 5b 5c 5d 5h"}),
        json!({"deal": 1, "moves": FREECELL_1}),
    ];
    let answers = freecell(&["play"], format!("{}\n{}", lines[0], lines[1]).as_bytes()).answers;
    assert_eq!((&answers[0]["id"], &answers[0]["tableau"][4]), (&json!(7), &json!(["5D"])));
    assert_eq!(answers[0]["cells"], json!(["6C", "8H", "4H", "JS"]));
    assert_eq!(answers[0]["foundations"], json!({"C": 0, "D": 1, "H": 0, "S": 0}));
    assert_eq!(answers[0]["legal"], json!(["b2", "51"]));
    assert_eq!(answers[1]["cells"], json!([null, null, null, null]));
    assert_eq!((&answers[1]["won"], &answers[1]["legal"]), (&json!(true), &json!([])));
}

#[test]
fn spider_play_answers_with_the_position_after_the_moves() {
    let line = br#"{"variant": "spider", "deal": 1, "suits": 2, "moves": "+ u 47 +"}"#;
    let answer = &spider(&["play"], line).answers[0];
    assert_eq!(answer["down"], json!([5, 4, 4, 4, 4, 4, 5, 4, 4, 5]));
    assert_eq!(answer["tableau"][6], json!(["KS", "4S", "2H", "6H", "7H", "QS", "JS", "4S"]));
    assert_eq!(answer["stock"][0], "9S");
    assert_eq!((&answer["completed"], &answer["score"]), (&json!(0), &json!(498)));
    assert_eq!(answer["legal"][0], "+");
}

#[test]
fn a_printed_deal_plays_as_its_number_does() {
    let cards = freecell(&["deal", "617", "--json"], b"").stdout;
    let by_number = freecell(&["play"], br#"{"deal": 617}"#).answers;
    assert_eq!(freecell(&["play"], cards.as_bytes()).answers, by_number);
    let cards = spider(&["deal", "617", "--suits", "4", "--json"], b"").stdout;
    let by_number = spider(&["play"], br#"{"deal": 617, "suits": 4}"#).answers;
    assert_eq!(spider(&["play"], cards.as_bytes()).answers, by_number);
}

#[test]
fn a_game_of_another_variant_is_sent_to_its_own_tool() {
    let tools: [(&str, fn(&[&str], &[u8]) -> Output, &[&str]); 3] = [
        ("klondike", klondike, &[r#"{"deal": 1, "draw": 3}"#]),
        ("freecell", freecell, &[]),
        ("spider", spider, &[r#"{"deal": 1, "suits": 2}"#]),
    ];
    for (name, own_tool, with_options) in tools {
        let cards = own_tool(&["deal", "1", "--json"], b"").stdout;
        let named = json!({"variant": name, "deal": 1});
        let games = format!("{cards}{named}\n{}", with_options.join("\n"));
        for (other, tool, _) in tools {
            let output = tool(&["play"], games.as_bytes());
            assert_eq!(output.answers.len(), 2 + with_options.len());
            assert_eq!(output.status, i32::from(other != name));
            for error in output.answers.iter().map(|answer| answer["error"].as_str().unwrap_or(""))
            {
                assert_eq!(
                    error.ends_with(&format!("use the {name} tool")),
                    other != name,
                    "{error}"
                );
            }
        }
    }
}

#[test]
fn a_bad_line_gets_its_cause() {
    let cause = |output: Output| output.answers[0]["error"].as_str().unwrap().to_owned();
    let cards = freecell(&["deal", "1", "--json"], b"").stdout;
    for (line, expected) in [
        (cards.replace("JD", "AS"), "AS appears twice"),
        (cards.replace("\"JD\",", ""), "JD is missing"),
        (r#"{"deal": 1, "moves": "6f"}"#.into(), "\"6f\" is not a move: FreeCell takes"),
        (r#"{"deal": 1, "moves": "1a 2a"}"#.into(), "move 2 (2a) is illegal: that cell is taken"),
        (r#"{"deal": 1, "variant": "golf"}"#.into(), "use the patience tool"),
        (r#"{"deal": 1, "variant": "gulf"}"#.into(), "there is no game \"gulf\""),
        (r#"{"deal": 1, "variant": 3}"#.into(), "\"variant\" must be"),
        (r#"{"tableau": [[], []]}"#.into(), "the tableau needs 8 columns, not 2"),
        ("{}".into(), "needs either \"deal\" or \"tableau\""),
    ] {
        let found = cause(freecell(&["play"], line.as_bytes()));
        assert!(found.contains(expected), "{found}");
    }
    let found = cause(spider(&["play"], br#"{"deal": 1, "suits": 3}"#));
    assert_eq!(found, "line 1: \"suits\" must be 1, 2 or 4, not 3");
    let mut ragged = spider(&["deal", "1", "--json"], b"").answers.remove(0);
    let card = ragged["stock"].as_array_mut().unwrap().pop();
    ragged["tableau"][0].as_array_mut().unwrap().extend(card);
    let found = cause(spider(&["play"], ragged.to_string().as_bytes()));
    assert_eq!(found, "line 1: the stock needs a multiple of 10 cards, not 49");
}
