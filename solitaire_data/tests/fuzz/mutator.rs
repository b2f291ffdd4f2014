//! Makes new inputs from good ones.

use std::{env, panic};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

/// Characters that parsers tend to mishandle.
const CHARACTERS: &str = " \t\r\n\0\"\\/#-+.,:0é€İß\u{a0}\u{ad}\u{200b}\u{2028}\u{feff}１🂡";

/// Numbers at and beyond the limits of each integer type.
const NUMBERS: &str = "0 1 -1 255 256 65536 2147483647 2147483648 -2147483648 4294967295 \
    4294967296 9223372036854775807 18446744073709551615 18446744073709551616 0.5 1e999";

/// Calls `check` with `count` inputs, unless `FERROUS_FUZZ_INPUTS` gives another number, and names
/// the input that fails.
pub fn check_inputs(count: u64, make: impl Fn(&mut StdRng) -> String, check: fn(&str)) {
    let count = env::var("FERROUS_FUZZ_INPUTS")
        .map_or(count, |text| text.parse().expect("FERROUS_FUZZ_INPUTS is a whole number"));
    for seed in 0..count {
        let input = make(&mut StdRng::seed_from_u64(seed));
        assert!(panic::catch_unwind(|| check(&input)).is_ok(), "input {seed} failed: {input:?}");
    }
}

/// One of `samples` after a few edits. Some edits insert one of `words`, which spaces separate.
pub fn mutate(rng: &mut StdRng, samples: &[&str], words: &str) -> String {
    let mut text: Vec<char> = samples.choose(rng).unwrap().chars().collect();
    for _ in 0..*[1, 1, 2, 3, 8].choose(rng).unwrap() {
        let start = rng.random_range(0..=text.len());
        let end = text.len().min(start + [0, 0, 1, 1, 4, 16].choose(rng).unwrap());
        let (range, new) = match rng.random_range(0..12) {
            0 => (start..text.len(), String::new()),
            1 => (start..end, String::new()),
            2 => (start..start, String::from_iter(&text[start..end]).repeat(3)),
            3 => (start..end, rng.random_range(' '..='~').into()),
            4 => (start..end, (*Vec::from_iter(CHARACTERS.chars()).choose(rng).unwrap()).into()),
            5 => {
                let other = samples.choose(rng).unwrap();
                (start..end, other.chars().skip(rng.random_range(0..=other.len())).collect())
            }
            6..9 => (next_number(&text, start), pick_word(rng, NUMBERS).into()),
            _ => (start..end, pick_word(rng, words).into()),
        };
        text.splice(range, new.chars());
    }
    text.into_iter().collect()
}

/// One of `words`, which spaces separate.
pub fn pick_word<'a>(rng: &mut StdRng, words: &'a str) -> &'a str {
    Vec::from_iter(words.split(' ')).choose(rng).unwrap()
}

/// The first digits at or after `from`.
fn next_number(text: &[char], from: usize) -> std::ops::Range<usize> {
    let start = from + text[from..].iter().take_while(|c| !c.is_ascii_digit()).count();
    start..start + text[start..].iter().take_while(|c| c.is_ascii_digit()).count()
}
