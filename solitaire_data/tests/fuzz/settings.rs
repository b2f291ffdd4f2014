//! The salvage of `settings.json`.

use crate::{
    mutator::{check_inputs, mutate},
    salvage::{Salvaged, salvage},
};

const SAMPLES: [&str; 3] = [
    include_str!("../fixtures/format-1/settings.json"),
    r##"{"server": "https://a.example/#b", "keys": {"hint": "\"", "undo": "/*"}, "c": [1, {}]}"##,
    "// a\r\n{\"draw\": 3, # b\n/* \"deck\": {\n*/ \"window\": {\"width\": 900,},}",
];
const WORDS: &str = r#"{ } [ ] " \" \u00e9 \ud800 : , // /* */ # null "a": "a":{ https://"#;

/// Valid JSON is read as it is, and a comment around any text changes nothing else.
pub fn check(text: &str) {
    let found = salvage(text);
    let lines = text.split('\n').count();
    assert!(found.bad_line.is_none_or(|line| (1..=lines).contains(&line)));
    if let Ok(values) = serde_json::from_str(text) {
        assert_eq!(found, Salvaged { values, bad_line: None, has_comments: false });
    }

    let Salvaged { values, bad_line, .. } = found;
    let expected = Salvaged { values, bad_line: bad_line.map(|line| line + 2), has_comments: true };
    assert_eq!(salvage(&format!("/* {{\"\n*/ # }},\n{text}")), expected);
    if bad_line.is_none() {
        assert_eq!(salvage(&format!("{text} // \"{{")), expected);
    }
}

#[test]
fn mutated_settings_are_read_as_json_reads_them_and_comments_change_nothing() {
    check_inputs(3000, |rng| mutate(rng, &SAMPLES, WORDS), check);
}
