//! A variant and its options as fields of a saved game or a record.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use solitaire_core::{DrawMode, Rules, Scoring, Variant, VariantRules, spider::Suits};

/// The options of every variant. A game has only those of its own, as its tool demands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<DrawMode>,
    pub passes: Option<NonZeroU8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suits: Option<Suits>,
}

impl StoredOptions {
    pub fn of(rules: VariantRules) -> Self {
        let klondike = rules.klondike();
        Self {
            draw: rules.draw(),
            passes: klondike.and_then(|rules| rules.passes),
            scoring: klondike.map(|rules| rules.scoring),
            suits: rules.suits(),
        }
    }

    /// The rules of `variant` with these options, or with its default for one that is missing.
    pub fn rules(self, variant: Variant) -> VariantRules {
        match variant {
            Variant::Klondike => VariantRules::Klondike(Rules {
                draw: self.draw.unwrap_or_default(),
                passes: self.passes,
                scoring: self.scoring.unwrap_or_default(),
            }),
            Variant::FreeCell => VariantRules::FreeCell,
            Variant::Spider => VariantRules::Spider(self.suits.unwrap_or_default()),
        }
    }
}
