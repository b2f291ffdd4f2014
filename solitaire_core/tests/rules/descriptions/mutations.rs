//! Any text is refused, or is a game that can be dealt, shown and played.

use std::panic::catch_unwind;

use super::*;

/// Checks `count` seeded texts, or as many as `FERROUS_FUZZ_INPUTS` says, and gives the share of
/// them that are games.
fn share_accepted(count: u64, make: impl Fn(&mut StdRng) -> String) -> f64 {
    let count = std::env::var("FERROUS_FUZZ_INPUTS").map_or(count, |it| it.parse().unwrap());
    let is_accepted = |text: &str| match Variant::from_description("mine.toml", text) {
        Ok(variant) => {
            check_all(variant);
            true
        }
        Err(error) => {
            assert!((1..=text.lines().count() + 1).contains(&error.line), "{error}");
            false
        }
    };
    let texts = (0..count).map(|seed| make(&mut StdRng::seed_from_u64(seed)));
    let accepted = texts
        .filter(|text| catch_unwind(|| is_accepted(text)).unwrap_or_else(|_| panic!("{text}")));
    accepted.count() as f64 / count as f64
}

#[test]
fn a_built_in_description_with_some_changes_is_refused_or_plays() {
    const NUMBERS: [&str; 10] = ["0", "1", "2", "3", "13", "61", "255", "256", "-1", "1e39"];
    let texts: Vec<String> = Variant::all().map(|variant| built_in(variant.id())).collect();
    let lines: Vec<&str> = texts.iter().flat_map(|text| text.lines()).collect();
    let share = share_accepted(1500, |rng| {
        let mut text: Vec<String> = texts.choose(rng).unwrap().lines().map(Into::into).collect();
        for _ in 0..rng.random_range(1..=3) {
            let at = rng.random_range(0..text.len());
            let key = text[at].split(' ').next();
            let of_same_key: Vec<_> =
                lines.iter().filter(|it| it.split(' ').next() == key).collect();
            let digits: Vec<_> =
                text[at].match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
            match (rng.random_range(0..8), digits.choose(rng), of_same_key.choose(rng)) {
                (0, ..) => text.insert(at, lines.choose(rng).unwrap().to_string()),
                (1, ..) => _ = text[at].pop(),
                (2..5, Some(&digit), _) => {
                    text[at].replace_range(digit..=digit, NUMBERS.choose(rng).unwrap())
                }
                (3.., _, Some(other)) => text[at] = other.to_string(),
                _ => text[at].clear(),
            }
        }
        text.join("\n")
    });
    assert!((0.1..0.9).contains(&share), "{share}");
}

/// Each `<a|b>` stands for one of its choices.
const ANY_RULES: &str = r#"
name = "Any"
<||packs = 2>
<|||||suits = 1|suits = 2>
<||win = "columns-cleared">
deal = [<||||"f",> <|"down t1..t3 x2",|"down t3 x9",> "<t1|t1..t3|t1..t3 x13>", <|||"c1",|"w",|"down r x3 up r",|"r x5",>]
<stock = {at = [0, 0], deals-to = "columns"}|stock = {at = [0, -1], deals-to = "full-columns"}|WASTE|WASTE|WASTE>
<|reserve = {at = [2, 0]}|reserve = {at = [2, 0]}>
<|cells = {count = 2, at = [3, 0]}>
[foundations]
at = [6, 0]
take = "<suits|suits|suits|whole-suits|pairs|neighbours|neighbours-round-the-corner>"
<||||give-back = true|start-with = "7H">
[columns]
count = <3|4|12>
at = [0, 1]
<|covered-by = {t1 = "t2 t3"}|BUILD|BUILD|BUILD>
<|[score]|[score]>
"#;
const WASTE: &str = r#"stock = {at = [0, 0], deals-to = "waste", draw = <1|3>, passes = <1|2|"unlimited">, face-up = <true|false>}
waste = {at = [1, 0], fan = "<across|squared>"<|||, takes = "neighbours">}"#;
const BUILD: &str = r#"build = "<alternating-colours|same-suit|same-colour|any-suit>"
lift = "<top-card|run|run-in-suit|card-by-card|any>"
empty = "<nothing|any|king|reserve>""#;
const SCORE: &str = r#"[score]
streak = [<-10000|10000>, <-10000|10000>]
move = <-10000|10000>
timed = true
<||least = 10000>
<|||[options]
scoring = ["standard", "vegas"]>"#;

fn choose(template: &str, rng: &mut StdRng) -> String {
    let pick = |part: &str| part.split('|').collect::<Vec<_>>().choose(rng).unwrap().to_string();
    template.split(['<', '>']).map(pick).collect()
}

#[test]
fn any_mixture_of_rules_is_refused_or_plays() {
    let share = share_accepted(2000, |rng| {
        let text = choose(ANY_RULES, rng).replace("WASTE", WASTE).replace("BUILD", BUILD);
        choose(&text.replace("[score]", SCORE), rng)
    });
    assert!((0.1..0.9).contains(&share), "{share}");
}
