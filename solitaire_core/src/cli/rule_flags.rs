//! The flags that choose a game's options.

use std::io;

use crate::{
    cards::Suits,
    rules::{Choice, DrawMode, OptionKey, Variant},
};

/// The options of a game.
#[derive(clap::Args)]
pub struct RuleFlags {
    /// How many cards a draw turns, in a game with that option: 1 or 3
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    draw: Option<u64>,
    /// How many suits the deck has, in a game with that option: 1, 2 or 4
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    suits: Option<Suits>,
    /// How often the stock may be gone through, in a game with that option: a number or unlimited
    #[arg(long, value_name = "N", value_parser = passes, allow_negative_numbers = true)]
    passes: Option<Choice>,
}

impl RuleFlags {
    /// What the flags choose. One for an option that `variant` lacks is an error.
    pub fn choices(&self, variant: Variant) -> io::Result<Vec<Choice>> {
        let draw = self.draw.map(DrawMode::try_from).transpose().map_err(io::Error::other)?;
        let choices = [draw.map(Choice::Draw), self.suits.map(Choice::Suits), self.passes];
        let check = |choice: Choice| {
            let (id, key) = (variant.id(), choice.key());
            let refusal = || io::Error::other(format!("{id} has no option --{}", key.name()));
            variant.description().has_option(key).then_some(choice).ok_or_else(refusal)
        };
        choices.into_iter().flatten().map(check).collect()
    }
}

fn passes(text: &str) -> Result<Choice, &'static str> {
    OptionKey::Passes.parse(text).ok_or("passes must be unlimited, or from 1 to 255")
}
