//! The choices of games that statistics can be shown for.

use std::iter;

use solitaire_core::{DrawMode, FinishedGame, GameMode, ModeKind, Scoring};

use crate::records::game_record::GameRecord;

/// A choice of games. The default is all of them, and only it includes imported totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filter {
    /// One mode, or any.
    pub mode: Option<ModeKind>,
    /// One draw, or any.
    pub draw: Option<DrawMode>,
    /// One scoring, or any.
    pub scoring: Option<Scoring>,
    /// Leaves out wins that the coach helped with. Every loss still counts.
    pub unaided: bool,
}

impl Filter {
    /// Whether `game` is among the chosen games.
    pub(crate) fn matches(self, game: &GameRecord) -> bool {
        self.mode.is_none_or(|kind| game.mode.map(GameMode::kind) == Some(kind))
            && self.draw.is_none_or(|draw| draw == game.draw)
            && self.scoring.is_none_or(|scoring| scoring == game.scoring)
            && !(self.unaided && is_aided_win(game))
    }

    /// Calls `visit` with every filter that matches `game`, without trying those that do not.
    pub(crate) fn for_each_matching(game: &GameRecord, mut visit: impl FnMut(Self)) {
        let own_mode = game.mode.map(GameMode::kind);
        for mode in iter::once(None).chain(own_mode.map(Some)) {
            for draw in [None, Some(game.draw)] {
                for scoring in [None, Some(game.scoring)] {
                    visit(Self { mode, draw, scoring, unaided: false });
                    if !is_aided_win(game) {
                        visit(Self { mode, draw, scoring, unaided: true });
                    }
                }
            }
        }
    }
}

fn is_aided_win(game: &GameRecord) -> bool {
    game.is_won() && game.is_aided()
}
