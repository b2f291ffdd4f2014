//! The part of a line that names the game and its options.
//!
//! It is the game's id without hyphens, and then a letter and a value for each option: `golf`, or
//! `mygamed3p0`. Klondike's and Spider's are older. Klondike's is the draw, a letter for the
//! scoring, and the pass limit if there is one: `3v3`. Spider's ends in its suits: `spider2`.

use crate::rules::{Choice, OptionKey, Rules, Scoring, Variant};

pub fn write(rules: Rules) -> String {
    let options = rules.options();
    match rules.variant() {
        Variant::KLONDIKE => {
            let passes = options.passes.map(|passes| passes.to_string()).unwrap_or_default();
            format!("{}{}{passes}", options.draw.count(), letter(options.scoring))
        }
        Variant::SPIDER => format!("{}{}", name(Variant::SPIDER), options.suits.count()),
        variant => name(variant) + &rules.choices().map(code).collect::<String>(),
    }
}

/// The rules that [`write`] writes as `text`.
pub fn read(text: &str) -> Option<Rules> {
    // An id has no digits, so the numbers in the text are all values of options.
    let numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let values: Vec<&str> = numbers.take(OptionKey::ALL.len()).chain(["unlimited"]).collect();
    let is_named =
        |variant: &Variant| *variant == Variant::KLONDIKE || text.starts_with(&name(*variant));
    Variant::all().filter(is_named).find_map(|variant| {
        let mut candidates = vec![Rules::from(variant)];
        for key in Rules::from(variant).choices().map(Choice::key) {
            let choices: Vec<Choice> = match key {
                OptionKey::Scoring => Scoring::ALL.map(Choice::Scoring).into(),
                _ => values.iter().filter_map(|value| key.parse(value)).collect(),
            };
            let with_each = |&rules: &Rules| choices.iter().map(move |&choice| rules.with(choice));
            candidates = candidates.iter().flat_map(with_each).collect();
        }
        candidates.into_iter().find(|&rules| write(rules) == text)
    })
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
