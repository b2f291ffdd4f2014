//! A game's options as fields of a saved game or a record.

use std::num::NonZeroU8;

use serde::{Deserialize, Deserializer, Serialize};
use solitaire_core::{Choice, DrawMode, Rules, Scoring, Suits, Variant};

/// A field for each rule that can be an option. A game has only those of its own options, as the
/// tools demand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<DrawMode>,
    /// `null` is no limit, so it differs from a field that is missing.
    #[serde(default, deserialize_with = "stated")]
    pub passes: Option<Option<NonZeroU8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suits: Option<Suits>,
}

impl StoredOptions {
    pub fn of(rules: Rules) -> Self {
        let mut stored = Self::default();
        for choice in rules.choices() {
            match choice {
                Choice::Draw(draw) => stored.draw = Some(draw),
                Choice::Passes(passes) => stored.passes = Some(passes),
                Choice::Scoring(scoring) => stored.scoring = Some(scoring),
                Choice::Suits(suits) => stored.suits = Some(suits),
            }
        }
        stored
    }

    /// The rules of `variant` with these options, or with its default for one that is missing.
    pub fn rules(self, variant: Variant) -> Rules {
        let Self { draw, passes, scoring, suits } = self;
        let stated = [
            draw.map(Choice::Draw),
            scoring.map(Choice::Scoring),
            suits.map(Choice::Suits),
            passes.map(Choice::Passes),
        ];
        Rules::from(variant).with_all(stated.into_iter().flatten())
    }
}

fn stated<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<NonZeroU8>>, D::Error> {
    Option::deserialize(field).map(Some)
}
