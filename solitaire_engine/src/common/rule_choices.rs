//! The choice of rules, which both the settings and the new game screen offer.

use std::num::NonZeroU8;

use bevy::ui::px;
use solitaire_core::{Difficulty, DrawMode, Scoring, Variant, spider::Suits};
use solitaire_data::Settings;

use crate::{
    common::words::setting,
    kit::{
        text::Strings,
        ui::{AccessLabel, AccessRole, Element, choice, labelled, note, text, wrapping},
    },
};

/// A row for each rule.
pub fn rule_choices(variant: Variant, settings: &Settings, strings: &Strings) -> Vec<Element> {
    let options = match variant {
        Variant::Klondike => klondike_choices(settings, strings),
        Variant::FreeCell => Vec::new(),
        Variant::Spider => vec![("rule-suits", Ok(suits_choice(settings, strings)))],
    };
    let difficulty = ("rule-difficulty", difficulty_choice(variant, settings, strings));
    let line = |(id, control)| match control {
        Ok(control) => labelled(strings.get(id), None, control),
        Err(why_not) => wrapping(16.0, [text(strings.get(id)).grow(), note(why_not)])
            .with(AccessRole::Phrase)
            .style(|node| node.min_height = px(34)),
    };
    options.into_iter().chain([difficulty]).map(line).collect()
}

/// The number of suits in Spider.
pub fn suits_choice(settings: &Settings, strings: &Strings) -> Element {
    let options = Suits::ALL.map(|suits| (suits, strings.suits(suits)));
    choice(settings.spider_suits, options, setting(|all, suits| all.spider_suits = suits))
        .with(AccessLabel::name(strings.get("rule-suits")))
}

/// Each rule's label, with its control or the reason why it has none.
fn klondike_choices(
    settings: &Settings,
    strings: &Strings,
) -> Vec<(&'static str, Result<Element, String>)> {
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
        Err(strings.with("passes-vegas", [("count", count)]))
    } else {
        // Another limit may have been written in the settings file.
        let mut limits = vec![None, NonZeroU8::new(1), NonZeroU8::new(3), rules.passes];
        limits.sort();
        limits.dedup();
        let limits = limits.into_iter().map(|passes| (passes, limit(passes)));
        Ok(choice(rules.passes, limits, setting(|all, passes| all.rules.passes = passes)))
    };

    vec![("rule-draw", Ok(draw)), ("rule-scoring", Ok(scoring)), ("rule-passes", passes)]
}

/// The difficulty of classic deals or, under a pass limit, why there is none to choose.
pub fn difficulty_choice(
    variant: Variant,
    settings: &Settings,
    strings: &Strings,
) -> Result<Element, String> {
    let chosen = settings.options_for(variant);
    if !Difficulty::suits(chosen.rules) {
        return Err(strings.get("difficulty-limited"));
    }
    let grades = Difficulty::ALL.map(|grade| (Some(grade), strings.named("difficulty", grade)));
    let options = [(None, strings.get("difficulty-any"))].into_iter().chain(grades);
    Ok(choice(
        chosen.difficulty,
        options,
        setting(move |all, grade| all.set_difficulty(variant, grade)),
    )
    .with(AccessLabel::name(strings.get("rule-difficulty"))))
}
