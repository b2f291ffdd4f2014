//! The player's settings that bear on a game.

use std::collections::BTreeMap;

use crate::{
    modes::Difficulty,
    rules::{FoundationRule, Rules, Variant},
};

/// The player's settings that bear on a game.
#[derive(Clone, Debug, Default)]
pub struct PlayOptions {
    /// Those of each variant for which the player has changed any.
    pub variants: BTreeMap<Variant, VariantOptions>,
    /// Whether a game that gets its first move now is timed.
    pub timed: bool,
    /// Whether a game that is certain to be won finishes itself.
    pub auto_finish: bool,
}

/// The player's settings for one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantOptions {
    /// The rules of a new classic deal, before Vegas limits its passes.
    pub rules: Rules,
    /// The grade of a new classic deal, if one is chosen.
    pub difficulty: Option<Difficulty>,
    /// Whether safe cards go up by themselves.
    pub auto_safe: bool,
    /// Whether the cards that the foundations need next are lit.
    pub light_next: bool,
}

impl PlayOptions {
    /// Those that `variant` has for itself.
    pub fn for_variant(&self, variant: Variant) -> VariantOptions {
        self.variants.get(&variant).copied().unwrap_or_else(|| variant.into())
    }
}

impl VariantOptions {
    /// The rules that a new classic game is dealt under.
    pub fn dealt_rules(self) -> Rules {
        self.rules.with_vegas_passes()
    }

    /// Whether the game has safe cards, so that `auto_safe` means anything.
    pub fn can_send_up(self) -> bool {
        self.rules.description().foundations == Some(FoundationRule::Suits)
    }

    /// Whether `light_next` means anything. It would give a hidden card away.
    pub fn can_light_next(self) -> bool {
        self.can_send_up() && !self.rules.description().hides_cards()
    }
}

/// Safe cards go up by themselves, unless the game lets a player want them back.
impl From<Variant> for VariantOptions {
    fn from(variant: Variant) -> Self {
        let usual =
            Self { rules: variant.into(), difficulty: None, auto_safe: false, light_next: false };
        Self { auto_safe: usual.can_send_up() && !variant.description().gives_back, ..usual }
    }
}
