//! The player's settings that bear on a game.

use crate::{Difficulty, PerVariant, VariantRules};

/// The player's settings that bear on a game.
#[derive(Clone, Copy, Debug)]
pub struct PlayOptions {
    /// Those that each variant has for itself.
    pub variants: PerVariant<VariantOptions>,
    /// Whether a game that gets its first move now is timed.
    pub timed: bool,
    /// Whether a game that is certain to be won finishes itself.
    pub auto_finish: bool,
}

/// The player's settings for one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantOptions {
    /// The rules of a new classic deal.
    pub rules: VariantRules,
    /// The grade of a new classic deal, if one is chosen.
    pub difficulty: Option<Difficulty>,
    /// Whether safe cards go up by themselves.
    pub auto_safe: bool,
}

/// Each variant's default rules, with nothing done for the player.
impl Default for PlayOptions {
    fn default() -> Self {
        let variants = PerVariant::from_fn(|variant| VariantOptions {
            rules: variant.into(),
            difficulty: None,
            auto_safe: false,
        });
        Self { variants, timed: false, auto_finish: false }
    }
}
