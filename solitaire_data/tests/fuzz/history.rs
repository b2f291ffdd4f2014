//! History lines, read by a real store.

use std::{fs, sync::Arc, time::Duration};

use rand::{RngExt, rngs::StdRng, seq::IteratorRandom};
use serde_json::Value;
use solitaire_data::{Notice, Store, Summary, Update};
use solitaire_sync::Record;

use crate::mutator::{check_inputs, mutate, pick_word};

const HISTORY: &str = include_str!("../fixtures/format-1/history.jsonl");
const WORDS: &str = r#"{ } [ ] " , null "kind":"game", "kind":"reset", \u0000 -"#;

/// Values that are of the right type for some field, and extreme for it.
const NUMBERS: &str = "0 1 3 255 2147483647 -2147483648 4294967295 18446744073709551615";
const DATES: &str = r#""-262143-01-01" "+262142-12-31" "0000-01-01" "2027-01-05""#;
const TIMES: &str =
    r#""-262143-01-01T00:00:00Z" "+262142-12-31T23:59:60.999999999Z" "2027-01-05T12:00:60Z""#;
const MODES: &str = r#""zen" "practice" "newer" {"graded":"expert"} {"challenge":50} {"daily":"+262142-12-31"} {"daily":"-262143-01-01"} {"time_attack":{"run":18446744073709551615,"spent_millis":4294967295}}"#;

/// The sample history, with some lines damaged and others changed under a correct id.
fn mutated_history(rng: &mut StdRng) -> String {
    let mutated_line = |line: &str| {
        let record: Record = serde_json::from_str(line).unwrap();
        let body = match rng.random_range(0..8) {
            0 => return mutate(rng, &[line], WORDS),
            1 | 2 => mutate(rng, &[record.body.get()], WORDS),
            _ => {
                let mut body: Value = serde_json::from_str(record.body.get()).unwrap();
                (0..rng.random_range(0..5)).for_each(|_| make_one_field_extreme(rng, &mut body));
                body.to_string()
            }
        };
        Record::from_json(body)
            .map_or(line.into(), |record| serde_json::to_string(&record).unwrap())
    };
    HISTORY.lines().map(mutated_line).collect::<Vec<_>>().join("\n")
}

fn make_one_field_extreme(rng: &mut StdRng, object: &mut Value) {
    let (name, value) = object.as_object_mut().unwrap().iter_mut().choose(rng).unwrap();
    let choices = match (name.as_str(), &value) {
        ("mode", _) => MODES,
        ("date", _) => DATES,
        ("ended" | "at" | "last_modified", _) => TIMES,
        ("outcome", _) => r#""won" "lost" "left""#,
        (_, Value::Number(_)) => NUMBERS,
        (_, Value::Bool(_)) => "true false",
        (_, Value::Object(_)) => return make_one_field_extreme(rng, value),
        _ => return,
    };
    *value = serde_json::from_str(pick_word(rng, choices)).unwrap();
}

/// The summary of a history, and how many of its lines the player is told are damaged.
fn open(history: &str) -> (Arc<Summary>, u64) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("history.jsonl"), history).unwrap();
    let noon = "2027-01-05T12:00:00Z".parse().unwrap();
    let (clock, wake) = (Arc::new(move || noon), Arc::new(|| ()));
    let store = Store::open(Some(folder.path().into()), clock, wake).unwrap().store;
    assert!(store.flush(Duration::from_secs(60)), "the store has stopped");

    let (mut summary, mut damaged_lines) = (None, 0);
    for update in store.poll() {
        match update {
            Update::Summary(latest) => summary = Some(latest),
            Update::Notice(Notice::DamagedHistory { lines }) => damaged_lines = lines,
            _ => {}
        }
    }
    (summary.unwrap(), damaged_lines)
}

/// Each damaged line is counted, and neither those nor order and repeats change the summary.
fn check(history: &str) {
    let is_intact = |line: &&str| {
        let record = serde_json::from_str::<Record>(line.trim_start_matches('\u{feff}'));
        record.is_ok_and(|record| record.verify().is_ok())
    };
    let lines = history.split('\n').filter(|line| !line.trim_ascii().is_empty());
    let (intact, damaged): (Vec<_>, Vec<_>) = lines.partition(is_intact);
    let (summary, damaged_lines) = open(history);
    assert_eq!(damaged_lines, damaged.len() as u64);

    let reordered: Vec<_> = intact.iter().rev().chain(&intact).copied().collect();
    assert!(open(&reordered.join("\n")) == (summary, 0), "the summaries differ");
}

#[test]
fn a_mutated_history_opens_with_the_same_summary_in_any_order() {
    check_inputs(40, mutated_history, check);
}
