//! The choice of a game's options, which both the settings and Home offer.

use bevy::ui::px;
use solitaire_core::{Choice, Difficulty, OptionKey, Variant};
use solitaire_data::Settings;

use crate::{
    common::words::setting,
    kit::{
        text::Strings,
        ui::{
            AccessLabel, AccessRole, ControlAction, Element, choice, labelled, note, text, wrapping,
        },
    },
};

/// A row for each of the game's options, and one for its difficulty.
pub fn rule_choices(variant: Variant, settings: &Settings, strings: &Strings) -> Vec<Element> {
    let chosen = settings.options_for(variant);
    let options = chosen.rules.choices().map(|current| {
        let control = match (current, chosen.dealt_rules().options().passes) {
            (Choice::Passes(_), Some(passes)) if chosen.rules.is_vegas() => {
                Err(strings.with("passes-vegas", [("count", passes.get().into())]))
            }
            _ => Ok(option_choice(variant, current, |it| beside_label(it, strings), strings)),
        };
        (strings.named("rule", current.key()), control)
    });
    let is_graded = Difficulty::applies_to(variant.into());
    let difficulty = is_graded.then(|| {
        let control = match Difficulty::applies_to(chosen.rules) {
            true => Ok(choice(
                chosen.difficulty,
                grades("difficulty-any", strings),
                set_difficulty(variant),
            )
            .with(AccessLabel::name(strings.get("rule-difficulty")))),
            false => Err(strings.get("difficulty-limited")),
        };
        (strings.get("rule-difficulty"), control)
    });
    let line = |(label, control)| match control {
        Ok(control) => labelled(label, None, control),
        Err(why_not) => wrapping(16.0, [text(label).grow(), note(why_not)])
            .with(AccessRole::Phrase)
            .style(|node| node.min_height = px(34)),
    };
    options.chain(difficulty).map(line).collect()
}

/// The control for the option that has the value `current`, with a `label` for each value.
pub fn option_choice(
    variant: Variant,
    current: Choice,
    label: impl Fn(Choice) -> String,
    strings: &Strings,
) -> Element {
    let key: OptionKey = current.key();
    let mut values: Vec<Choice> = variant.description().offers(key).collect();
    // Another value may have been written in the settings file.
    if !values.contains(&current) {
        values.push(current);
    }
    let store = setting(move |all, choice| all.choose(variant, choice));
    choice(current, values.into_iter().map(|value| (value, label(value))), store)
        .with(AccessLabel::name(strings.named("rule", key)))
}

/// No grade, which has the message `any`, and then each grade.
pub fn grades(any: &str, strings: &Strings) -> impl Iterator<Item = (Option<Difficulty>, String)> {
    let grades = Difficulty::ALL.map(|grade| (Some(grade), strings.named("difficulty", grade)));
    [(None, strings.get(any))].into_iter().chain(grades)
}

/// What picking a grade for `variant` does.
pub fn set_difficulty(variant: Variant) -> impl Fn(Option<Difficulty>) -> ControlAction {
    setting(move |all, grade| all.change_options(variant, |options| options.difficulty = grade))
}

/// A value's name where the option's own name stands beside it.
fn beside_label(choice: Choice, strings: &Strings) -> String {
    match choice {
        Choice::Draw(draw) => strings.named("cards", draw),
        Choice::Passes(Some(passes)) => passes.to_string(),
        _ => strings.choice(choice),
    }
}
