//! The kinds of goal, and the games that have them.

use crate::rules::Variant;

/// A rated puzzle's goal, without its cards and numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[expect(missing_docs, reason = "each is a case of `Goal` or of `Target`")]
pub enum GoalKind {
    KeepWin,
    EmptyColumn,
    EmptyCells,
    FreeCard,
    SendHome,
    TurnUp,
    BuildRun,
    FinishSuit,
    TakeCard,
    ClearCards,
    Streak,
    ClearRow,
    Win,
}

impl GoalKind {
    /// Its name in messages, tables and keys, such as `keep-win`. It never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The kinds that `variant` has puzzles of. Only the headline games have any.
    pub fn of(variant: Variant) -> &'static [Self] {
        use GoalKind::*;
        match variant {
            Variant::KLONDIKE => &[EmptyColumn, TurnUp, FreeCard, SendHome],
            Variant::FREECELL => &[KeepWin, EmptyColumn, FreeCard, SendHome, EmptyCells, BuildRun],
            Variant::SPIDER => &[EmptyColumn, TurnUp, FinishSuit, BuildRun],
            Variant::PYRAMID => &[FreeCard, TakeCard, ClearRow, ClearCards, Win],
            Variant::TRIPEAKS => &[Streak, TakeCard, ClearRow, TurnUp],
            _ => &[],
        }
    }
}
