//! A game together with the options that were chosen for it.

use std::num::NonZeroU8;

use super::{
    description::Description,
    options::{Choice, DrawMode, OptionKey, Options, Scoring},
    variant::Variant,
};
use crate::cards::{Card, Suits, unshuffled};

/// All that is fixed when a game is dealt, but for the deal's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    options: Options,
}

impl Rules {
    /// The game.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The game's description.
    pub fn description(self) -> &'static Description {
        self.variant.description()
    }

    /// The values in force, whether the player or the description chose them.
    pub const fn options(self) -> Options {
        self.options
    }

    /// These rules with `choice`, if the game has that option.
    #[must_use]
    pub fn with(self, choice: Choice) -> Self {
        self.with_all([choice])
    }

    /// These rules with each of `choices` that the game has an option for.
    #[must_use]
    pub fn with_all(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        let description = self.description();
        let offered = choices.into_iter().filter(|choice| description.has_option(choice.key()));
        offered.for_each(|choice| self.options.set(choice));
        self
    }

    /// The value of an option, if the game has it.
    pub fn choice(self, key: OptionKey) -> Option<Choice> {
        self.description().has_option(key).then(|| self.options.get(key))
    }

    /// The value of each option that the game has.
    pub fn choices(self) -> impl Iterator<Item = Choice> {
        OptionKey::ALL.into_iter().filter_map(move |key| self.choice(key))
    }

    /// How many cards a draw turns, where the player chooses that.
    pub fn chosen_draw(self) -> Option<DrawMode> {
        self.choice(OptionKey::Draw).map(|_| self.options.draw)
    }

    /// How many suits the cards have, where the player chooses that.
    pub fn chosen_suits(self) -> Option<Suits> {
        self.choice(OptionKey::Suits).map(|_| self.options.suits)
    }

    /// Whether the game is played for Vegas stakes.
    pub fn is_vegas(self) -> bool {
        self.options.scoring == Scoring::Vegas
    }

    /// Whether the score is charged for time, and gets a bonus for a quick win.
    pub fn scores_time(self) -> bool {
        self.options.scoring == Scoring::Standard && self.description().points.is_timed
    }

    /// What a game that ended with `score` adds to the Vegas bankroll. A game that the coach has
    /// `played_out` makes no profit.
    pub fn winnings(self, score: i32, played_out: bool) -> Option<i32> {
        self.is_vegas().then(|| if played_out { score.min(0) } else { score })
    }

    /// These rules as the game deals them: Vegas allows one pass in draw one, three in draw three.
    #[must_use]
    pub fn with_vegas_passes(self) -> Self {
        let passes = Choice::Passes(NonZeroU8::new(self.options.draw as u8));
        if self.is_vegas() { self.with(passes) } else { self }
    }

    /// Every card of the game, by [`CardId::index`](crate::CardId::index).
    pub fn deck(self) -> Vec<Card> {
        unshuffled(self.description().packs, self.options.suits)
    }

    /// Whether the deck has some cards more than once.
    pub fn has_copies(self) -> bool {
        self.description().packs > 1 || self.options.suits != Suits::Four
    }
}

/// A game with the options that its description starts with.
impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self { variant, options: variant.description().defaults }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Variant::default().into()
    }
}
