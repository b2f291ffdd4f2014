//! Boards and solutions that players bring from other programs.

use serde_json::{Value, json};

use super::*;
use crate::tool::{klondike, patience, run};

/// Deal 24, as `make-microsoft-freecell-board -t 24` prints it.
const BOARD: &str = "4C 2C 9C 8C QS 4S 2H\n5H QH 3C AC 3H 4H QD\nQC 9S 6H 9H 3S KS 3D\n\
    5D 2S JC 5C JH 6D AS\n2D KD TH TC TD 8D\n7H JS KH TS KC 7C\nAH 5S 6S AD 8H JD\n7S 6C 7D 4D 8S 9D\n";

fn dealt(number: u64, moves: &str) -> Position {
    crate::game(number, Variant::FREECELL.into(), moves).board().clone()
}

fn freecell(arguments: &[&str], input: &str) -> Value {
    let mut output = run(env!("CARGO_BIN_EXE_freecell"), arguments, input.as_bytes());
    assert_eq!(output.answers.len(), 1, "{}", output.stdout);
    assert_eq!(output.status, i32::from(output.answers[0].get("error").is_some()));
    output.answers.remove(0)
}

fn with_each_line(write: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(BOARD.lines()).map(|(number, line)| write(number, line)).collect()
}

#[test]
fn a_board_is_read_however_it_was_written() {
    let with_colons = with_each_line(|_, line| format!(": {line}\n"));
    let for_people = run(env!("CARGO_BIN_EXE_freecell"), &["deal", "24"], b"").stdout;
    for text in [
        BOARD.into(),
        BOARD.replace('T', "10"),
        format!("Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{with_colons}"),
        format!("Founds: \nFC: - - - -\n{BOARD}"),
        format!("\u{feff}Stuck, as ever, on deal 24:\r\n\r\n{}", BOARD.replace('\n', " \r\n")),
        BOARD.to_lowercase().replace(' ', ", ").replace('\n', "\n\n"),
        BOARD.replace('H', "♥\u{fe0f}").replace('S', "♠").replace(' ', "\u{a0}"),
        format!(
            "```\n{}```",
            with_each_line(|number, line| format!("> Column {number}: {line}\n"))
        ),
        with_each_line(|number, line| format!("{number}.\t{line}\r")),
        for_people,
    ] {
        let read = read_board(&text);
        assert!(
            read.as_ref().is_ok_and(|it| it.has_same_future(&dealt(24, ""))),
            "{text}: {read:?}"
        );
    }
}

#[test]
fn every_position_of_a_game_reads_back_from_its_board() {
    let mut position = dealt(617, "");
    let Verdict::Winnable(line) =
        solitaire_core::solver::solve(&position, Limits::default(), &|| false).verdict
    else {
        panic!("617 can be won")
    };
    for mv in line {
        position.play(mv).unwrap();
        let text = write_board(&position);
        let typed =
            text.replace("Freecells", "Free cells").replace("\n:\n", "\n-\n").replace("H-", "h: ");
        for text in [text, typed] {
            assert!(read_board(&text).is_ok_and(|it| it.has_same_future(&position)), "{text}");
        }
    }
}

#[test]
fn a_wrong_board_is_refused_with_the_cause() {
    for (text, cause) in [
        (BOARD.replace("9C", "9X"), "line 1: \"9x\" is not a card"),
        (BOARD.replace("9C", "9S"), "9S appears twice"),
        (BOARD.replace(" AS", ""), "AS is missing; cards that have gone up need a line"),
        (BOARD.replacen('\n', " ", 1), "needs 8 columns, not 7"),
        (BOARD.repeat(2), "needs 8 columns, not 16"),
        (format!("Foundations: S-A\n{BOARD}"), "AS appears twice"),
        (format!("Foundations: S-14\n{BOARD}"), "line 1: \"s-14\" is not a card"),
        (format!("Cells: - - - - AS\n{}", BOARD.replace(" AS", "")), "only 4 cells"),
        (with_each_line(|number, line| format!("{}: {line}\n", 9 - number)), "line 1: the columns"),
    ] {
        let error = freecell(&["solve"], &text)["error"].clone();
        assert!(error.as_str().unwrap().contains(cause), "{error}");
    }
    for text in ["", "617", "It is as good as won.\nSee you\nat 5", "ferrous1-24-f-abcd"] {
        assert_eq!(read_board(text), Err(BoardError::NotABoard));
    }
}

#[test]
fn a_board_as_the_whole_input_gets_one_answer() {
    assert_eq!(freecell(&["play"], BOARD), freecell(&["play"], r#"{"deal": 24}"#));
    for command in ["solve", "coach"] {
        let found = freecell(&[command], BOARD);
        assert!(dealt(24, found["moves"].as_str().unwrap()).is_won());
    }
    assert_eq!(patience(&["solve"], BOARD.as_bytes()).answers[0]["verdict"], "winnable");
    assert!(klondike(&["solve"], BOARD.as_bytes()).stdout.contains("use the freecell tool"));
}

#[test]
fn a_catalogues_moves_need_the_flag_that_their_error_names() {
    let game = json!({"deal": 3, "moves": "28 5a 5b 56 27 72 b7 37 38"}).to_string();
    assert!(freecell(&["play"], &game)["error"].as_str().unwrap().ends_with("try --standard"));
    assert_eq!(freecell(&["play", "--standard"], &game)["error"], Value::Null);
    let wrong = freecell(&["play"], r#"{"deal": 1, "moves": "1h"}"#);
    assert!(!wrong["error"].as_str().unwrap().contains("--standard"));
    assert!(klondike(&["play", "--standard"], br#"{"deal": 1}"#).stdout.contains("only FreeCell"));
}

#[test]
fn a_win_with_no_automatic_moves_and_no_needless_counts_is_a_standard_solution() {
    let mut runs_without_counts = 0;
    for number in 1..=40 {
        let (start, mut written) = (dealt(number, ""), Vec::new());
        let Verdict::Winnable(line) =
            solitaire_core::solver::solve(&start, Limits::default(), &|| false).verdict
        else {
            panic!("{number} can be won")
        };
        let mut position = start.clone();
        // The cards that can go up before the first move wait for it in a catalogue.
        let mut is_standard = position.automatic_move().is_none();
        for mv in line {
            let (from, to, _) = position.resolve(mv).unwrap();
            if position.automatic_move().is_none() {
                let bare = if to.is_foundation() { mv } else { Move::To(from, to) };
                let needs_no_count = position.standard_move(bare) == mv;
                // No word stands for one card going to an empty column where more could.
                is_standard &= needs_no_count || bare != mv;
                runs_without_counts += usize::from(needs_no_count && bare != mv);
                written.push(if needs_no_count { bare } else { mv });
            }
            position.play(mv).unwrap();
        }
        if is_standard {
            let mut game = GameState::new(start.clone());
            game.play_standard(&start.rules().write_moves(&written)).unwrap();
            assert!(game.board().is_won(), "deal {number}");
        }
    }
    assert!(runs_without_counts > 10, "{runs_without_counts}");
}
