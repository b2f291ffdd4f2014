//! The part of a line that names the game and its options.
//!
//! It is the game's id without hyphens, and then a letter and a value for each option: `golf`, or
//! `mygamed3p0`. Klondike's and Spider's are older. Klondike's is the draw, a letter for the
//! scoring, and the pass limit if there is one: `3v3`. Spider's ends in its suits: `spider2`.
//!
//! A game that is not built in has `own`, its options, `o`, and its packed description.

use super::packed_text;
use crate::rules::{Choice, OptionKey, Rules, Scoring, Variant};

const OWN: &str = "own";

pub fn write(rules: Rules) -> String {
    let options = rules.options();
    match rules.variant() {
        Variant::KLONDIKE => {
            let passes = options.passes.map(|passes| passes.to_string()).unwrap_or_default();
            format!("{}{}{passes}", options.draw.count(), letter(options.scoring))
        }
        Variant::SPIDER => format!("{}{}", name(Variant::SPIDER), options.suits.count()),
        variant => match variant.text() {
            Some(text) => format!("{OWN}{}o{}", codes(rules), packed_text::pack(text)),
            None => name(variant) + &codes(rules),
        },
    }
}

/// The rules that [`write`] writes as `text`.
pub fn read(text: &str) -> Option<Rules> {
    if let Some((options, packed)) = text.strip_prefix(OWN).and_then(|it| it.split_once('o')) {
        let variant = Variant::from_stored(&packed_text::unpack(packed)?).ok()?;
        return candidates(variant, options).find(|&rules| codes(rules) == options);
    }
    let is_named =
        |variant: &Variant| *variant == Variant::KLONDIKE || text.starts_with(&name(*variant));
    let named = Variant::all().filter(is_named);
    named.flat_map(|variant| candidates(variant, text)).find(|&rules| write(rules) == text)
}

/// The rules of `variant` with each choice of options that `text` could name.
fn candidates(variant: Variant, text: &str) -> impl Iterator<Item = Rules> {
    // A built-in id has no digits, so the numbers in the text are all values of options.
    let numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let values: Vec<&str> = numbers.take(OptionKey::ALL.len()).chain(["unlimited"]).collect();
    let mut candidates = vec![Rules::from(variant)];
    for key in Rules::from(variant).choices().map(Choice::key) {
        let choices: Vec<Choice> = match key {
            OptionKey::Scoring => Scoring::ALL.map(Choice::Scoring).into(),
            _ => values.iter().filter_map(|value| key.parse(value)).collect(),
        };
        let with_each = |&rules: &Rules| choices.iter().map(move |&choice| rules.with(choice));
        candidates = candidates.iter().flat_map(with_each).collect();
    }
    candidates.into_iter()
}

fn codes(rules: Rules) -> String {
    rules.choices().map(code).collect()
}

fn name(variant: Variant) -> String {
    variant.id().replace('-', "")
}

fn code(choice: Choice) -> String {
    match choice {
        Choice::Draw(draw) => format!("d{}", draw.count()),
        Choice::Scoring(scoring) => letter(scoring).into(),
        Choice::Passes(passes) => format!("p{}", passes.map_or(0, |passes| passes.get())),
        Choice::Suits(suits) => format!("u{}", suits.count()),
    }
}

fn letter(scoring: Scoring) -> char {
    match scoring {
        Scoring::Standard => 's',
        Scoring::Vegas => 'v',
        Scoring::None => 'n',
    }
}
