//! The choices of games that statistics can be shown for.

use std::iter;

use solitaire_core::{DrawMode, FinishedGame, GameMode, ModeKind, Scoring, Variant, spider::Suits};

use crate::records::game_record::GameRecord;

/// A choice of games. The default is all of Klondike's, and only it includes imported totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filter {
    /// The variant. No figure adds up games of different variants.
    pub variant: Variant,
    /// One mode, or any.
    pub mode: Option<ModeKind>,
    /// One draw, or any.
    pub draw: Option<DrawMode>,
    /// One scoring, or any.
    pub scoring: Option<Scoring>,
    /// One number of suits, or any.
    pub suits: Option<Suits>,
    /// Leaves out wins that the coach helped with. Every loss still counts.
    pub unaided: bool,
}

impl Filter {
    /// All the games of `variant`.
    pub fn all_of(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// Whether `game` is among the chosen games.
    pub(crate) fn matches(self, game: &GameRecord) -> bool {
        self.variant == game.variant
            && self.mode.is_none_or(|kind| game.mode.map(GameMode::kind) == Some(kind))
            && any_or(game.draw).any(|draw| draw == self.draw)
            && any_or(game.scoring).any(|scoring| scoring == self.scoring)
            && any_or(game.suits).any(|suits| suits == self.suits)
            && !(self.unaided && is_aided_win(game))
    }

    /// Calls `visit` with every filter that matches `game`, without trying those that do not.
    pub(crate) fn for_each_matching(game: &GameRecord, mut visit: impl FnMut(Self)) {
        let variant = game.variant;
        for mode in any_or(game.mode.map(GameMode::kind)) {
            for draw in any_or(game.draw) {
                for scoring in any_or(game.scoring) {
                    for suits in any_or(game.suits) {
                        let filter = Self { variant, mode, draw, scoring, suits, unaided: false };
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
