use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

use serde_json::{Value, json};

pub struct Output {
    pub answers: Vec<Value>,
    pub stdout: String,
    pub stderr: String,
    pub status: i32,
}

pub fn klondike(arguments: &[&str], input: &[u8]) -> Output {
    run(env!("CARGO_BIN_EXE_klondike"), arguments, input)
}

pub fn patience(arguments: &[&str], input: &[u8]) -> Output {
    run(env!("CARGO_BIN_EXE_patience"), arguments, input)
}

pub fn run(program: &str, arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // The answers are read meanwhile, as a long input would otherwise fill both pipes.
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let stdout = String::from_utf8(output.stdout).unwrap();
    Output {
        answers: stdout.lines().filter_map(|line| serde_json::from_str(line).ok()).collect(),
        stdout,
        stderr: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().unwrap(),
    }
}

#[test]
fn deal_prints_the_table_for_people() {
    assert!(klondike(&["deal", "1"], b"").stdout.contains(" QH  [7H] [5D] [JC] [9H] [2D] [JD]"));
}

#[test]
fn a_wrong_deal_number_is_named() {
    for number in ["0", "-3", "2147483648", "abc"] {
        let run = klondike(&["deal", number], b"");
        assert_eq!(run.status, 2);
        assert!(run.stderr.contains(&format!("there is no deal \"{number}\"")), "{}", run.stderr);
    }
}

#[test]
fn play_answers_with_the_position_after_the_moves() {
    let run = klondike(&["play"], br#"{"id": [7], "deal": 1, "moves": "6f 7f u + +", "x": 0}"#);
    let answer = &run.answers[0];
    assert_eq!((run.status, &answer["id"]), (0, &json!([7])));
    assert_eq!(answer["down"], json!([0, 1, 2, 3, 4, 4, 6]));
    assert_eq!(answer["waste"], json!(["4H", "AC"]));
    assert_eq!(answer["stock"][0], "4D");
    assert_eq!(answer["foundations"], json!({"C": 0, "D": 0, "H": 1, "S": 0}));
    assert_eq!((&answer["score"], &answer["won"]), (&json!(15), &json!(false)));
    assert_eq!(answer["legal"], json!(["+", "wf", "7f"]));
}

#[test]
fn a_printed_deal_plays_as_its_number_does() {
    let cards = klondike(&["deal", "617", "--json"], b"").stdout;
    let by_number = klondike(&["play"], br#"{"deal": 617}"#);
    assert_eq!(klondike(&["play"], cards.to_lowercase().as_bytes()).answers, by_number.answers);
}

#[test]
fn lines_as_people_save_them_give_the_same_answer() {
    let clean = klondike(&["play"], br#"{"deal": 1, "scoring": "vegas", "moves": "+ w3"}"#);
    let messy =
        "\u{feff}\r\n {\"Deal\": 1, \"scoring\": \"Vegas \", \"moves\": \" +  W3 \"} \r\n\r\n";
    assert_eq!(klondike(&["play"], messy.as_bytes()).answers, clean.answers);
}

#[test]
fn a_bad_line_gets_its_cause_and_the_rest_go_on() {
    let deal = klondike(&["deal", "1", "--json"], b"").stdout;
    let cases = [
        (r#"{"id": 0, "deal": 0}"#.to_owned(), "\"deal\" must be a whole number from 1"),
        (r#"{"deal": 1, "draw": 2}"#.into(), "\"draw\" must be 1 or 3, not 2"),
        (r#"{"deal": 1, "passes": 0}"#.into(), "\"passes\" must be"),
        (r#"{"deal": 1, "scoring": "golf"}"#.into(), "not \"golf\""),
        (r#"{"deal": 1, "moves": ["+"]}"#.into(), "\"moves\" must be one string"),
        (r#"{"deal": 1, "moves": "+ w9"}"#.into(), "move 2: \"w9\" is not a move"),
        (r#"{"deal": 1, "moves": "12"}"#.into(), "move 1 (12) is illegal: QH does not fit on TS"),
        ("{}".into(), "needs either \"deal\""),
        ("deal 1".into(), "one JSON object"),
        (deal.trim().replace("QH", "AS"), "AS appears twice"),
        (deal.trim().replace("QH", "ZZ"), "\"ZZ\" is not a card"),
        (deal.trim().replace("[\"QH\"]", "[]"), "column 1 needs 1 cards, not 0"),
        ("x".repeat(3 << 20), "longer than"),
    ];
    let input: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
    let run = klondike(&["play"], format!("{input}{{\"deal\": 2}}").as_bytes());
    assert_eq!((run.status, run.answers.len()), (1, cases.len() + 1));
    for ((_, cause), answer) in cases.iter().zip(&run.answers) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!(run.answers[0]["id"], 0);
    assert_eq!(run.answers[cases.len()]["won"], false);
}
