//! The choices of games that statistics can be shown for.

use std::iter;

use solitaire_core::{Choice, FinishedGame, GameMode, ModeKind, OptionKey, Variant};

use crate::records::game_record::GameRecord;

/// A choice of games. The default is all those of the default game, and only it includes imported
/// totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filter {
    /// The variant.
    pub variant: Variant,
    /// One mode, or any.
    pub mode: Option<ModeKind>,
    /// For each of [`Filter::OPTIONS`], one value, or any.
    pub choices: [Option<Choice>; 3],
    /// Leaves out wins that the coach helped with. Every loss still counts.
    pub unaided: bool,
}

impl Filter {
    /// The options that games can be chosen by. A pass limit has too many values to be one.
    pub const OPTIONS: [OptionKey; 3] = [OptionKey::Draw, OptionKey::Scoring, OptionKey::Suits];

    /// All the games of `variant`.
    pub fn all_of(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// The same games, but with this value for `key`, or with any.
    #[must_use]
    pub fn with(mut self, key: OptionKey, choice: Option<Choice>) -> Self {
        let places = Self::OPTIONS.into_iter().zip(&mut self.choices);
        places.filter(|&(option, _)| option == key).for_each(|(_, place)| *place = choice);
        self
    }

    /// Whether `game` is among the chosen games.
    pub(crate) fn matches(self, game: &GameRecord) -> bool {
        let has = |choice: &Choice| game.rules().choice(choice.key()) == Some(*choice);
        self.variant == game.variant
            && self.mode.is_none_or(|kind| game.mode.map(GameMode::kind) == Some(kind))
            && self.choices.iter().flatten().all(has)
            && !(self.unaided && is_aided_win(game))
    }

    /// Calls `visit` with every filter that matches `game`, without trying those that do not.
    pub(crate) fn for_each_matching(game: &GameRecord, mut visit: impl FnMut(Self)) {
        let (variant, rules) = (game.variant, game.rules());
        let [first, second, third] = Self::OPTIONS.map(|key| rules.choice(key));
        for mode in any_or(game.mode.map(GameMode::kind)) {
            for first in any_or(first) {
                for second in any_or(second) {
                    for third in any_or(third) {
                        let choices = [first, second, third];
                        let filter = Self { variant, mode, choices, unaided: false };
                        visit(filter);
                        if !is_aided_win(game) {
                            visit(Self { unaided: true, ..filter });
                        }
                    }
                }
            }
        }
    }
}

/// The choices that let a game with this value through: "any", and the value itself.
fn any_or<T>(value: Option<T>) -> impl Iterator<Item = Option<T>> {
    iter::once(None).chain(value.map(Some))
}

fn is_aided_win(game: &GameRecord) -> bool {
    game.is_won() && game.is_aided()
}
