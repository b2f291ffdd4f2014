//! The choice of rules, which both the settings and the new game screen offer.

use std::num::NonZeroU8;

use solitaire_core::{Difficulty, DrawMode, Scoring};
use solitaire_data::Settings;

use super::{Element, Spoken, choice, labelled, setting};
use crate::kit::text::Strings;

/// A row for each rule.
pub fn rule_choices(settings: &Settings, strings: &Strings) -> Vec<Element> {
    let rules = settings.rules;
    let draws = [DrawMode::One, DrawMode::Three].map(|draw| (draw, strings.named("cards", draw)));
    let draw = choice(rules.draw, draws, setting(|settings, draw| settings.rules.draw = draw));

    let scorings = [Scoring::Standard, Scoring::Vegas, Scoring::None];
    let scorings = scorings.map(|scoring| (scoring, strings.named("scoring", scoring)));
    let scoring =
        choice(rules.scoring, scorings, setting(|all, scoring| all.rules.scoring = scoring));

    let limit = |passes: Option<NonZeroU8>| {
        passes.map_or_else(|| strings.get("passes-unlimited"), |passes| passes.to_string())
    };
    let passes = if rules.scoring == Scoring::Vegas {
        let count = rules.draw.count().into();
        choice((), [((), strings.with("passes-vegas", [("count", count)]))], setting(|_, ()| ()))
    } else {
        // Another limit may have been written in the settings file.
        let mut limits = vec![None, NonZeroU8::new(1), NonZeroU8::new(3), rules.passes];
        limits.sort();
        limits.dedup();
        let limits = limits.into_iter().map(|passes| (passes, limit(passes)));
        choice(rules.passes, limits, setting(|settings, passes| settings.rules.passes = passes))
    };

    let difficulty = difficulty_choice(settings, strings);
    [
        ("rule-draw", draw),
        ("rule-scoring", scoring),
        ("rule-passes", passes),
        ("rule-difficulty", difficulty),
    ]
    .map(|(id, control)| labelled(strings.get(id), None, control))
    .into()
}

/// The difficulty of classic deals. Under a pass limit, where grades do not hold, there is none.
pub fn difficulty_choice(settings: &Settings, strings: &Strings) -> Element {
    let suits = Difficulty::suits(settings.rules);
    let grades = Difficulty::ALL.map(|grade| (Some(grade), strings.named("difficulty", grade)));
    let any = (None, strings.get(if suits { "difficulty-any" } else { "difficulty-limited" }));
    let options = [any].into_iter().chain(grades.into_iter().filter(|_| suits));
    choice(
        settings.difficulty.filter(|_| suits),
        options,
        setting(|all, grade| all.difficulty = grade),
    )
    .with(Spoken::name(strings.get("rule-difficulty")))
}
