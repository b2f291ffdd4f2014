//! What keys and buttons ask for.

use bevy::math::IVec2;
use solitaire_core::{Column, PileType};

use super::Screen;

/// Something that a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    /// Draw from the stock.
    Draw,
    /// Take back a move.
    Undo,
    /// Make an undone move again.
    Redo,
    /// Deal a new game.
    NewGame,
    /// Send up every safe card.
    SendUp,
    /// Show a good move.
    Hint,
    /// Show the moves that would follow the hint.
    Why,
    /// Ask whether the game can still be won.
    Verdict,
    /// Light the cards that the foundations need next, or stop that.
    LightNext,
    /// Copy the game as a line of text.
    Copy,
    /// Open the game that is on the clipboard.
    Paste,
    /// Leave the top screen or, at the table, go to the home screen.
    Escape,
    /// Open a screen, or close it if it shows.
    Toggle(Screen),
    /// Switch between a window and the full screen.
    FullScreen,
    /// Turn the sound off or on.
    Mute,
    /// Leave the game.
    Quit,
    /// Name the waste or the cells in a typed move.
    Waste,
    /// Name the foundations in a typed move.
    Foundations,
    /// Name a column in a typed move.
    Column(Column),
    /// Move the cursor by one step across or down.
    Cursor(IVec2),
    /// Pick up or put down at the cursor.
    Confirm,
    /// Read a column out.
    ReadColumn(Column),
    /// Read out the stock and the waste, or the cells.
    ReadWaste,
    /// Read the foundations out.
    ReadFoundations,
    /// Read the score, the time and the moves out.
    ReadScore,
    /// Read the legal moves out.
    ReadMoves,
}

impl Action {
    /// The action whose key stands for `pile` in a typed move.
    pub fn naming(pile: PileType) -> Self {
        match pile {
            PileType::Stock => Self::Draw,
            PileType::Waste | PileType::Cell(_) => Self::Waste,
            PileType::Foundation(_) | PileType::Completed(_) => Self::Foundations,
            PileType::Tableau(column) => Self::Column(column),
        }
    }

    /// Whether holding the key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Draw | Self::Undo | Self::Redo | Self::Cursor(_))
    }

    /// Whether it works on every screen, as well as at the table.
    pub fn works_anywhere(self) -> bool {
        matches!(self, Self::Escape | Self::Toggle(_) | Self::FullScreen | Self::Mute | Self::Quit)
    }

    /// Whether its key can be changed. Those that work the screens cannot, so none is a trap.
    pub fn is_rebindable(self) -> bool {
        !matches!(self, Self::Cursor(_) | Self::Confirm | Self::Escape)
    }

    /// Whether its usual key was free in an earlier release, so that a player may have taken it.
    pub fn is_newly_bound(self) -> bool {
        matches!(self, Self::LightNext | Self::Why | Self::Toggle(Screen::Players))
            || self.column().is_some_and(|column| !Column::ALL.contains(&column))
    }

    /// The name that `settings.json` knows it by, such as `draw` or `column-3`. It never changes.
    pub fn id(self) -> String {
        match self.column() {
            Some(column) => format!("{}-{}", self.kind(), column.digit()),
            None => self.kind().into(),
        }
    }

    /// Its id without the column, such as `draw` or `column`.
    pub fn kind(self) -> &'static str {
        if let Self::Toggle(screen) = self { screen.into() } else { self.into() }
    }

    /// The column that it names, if any.
    pub fn column(self) -> Option<Column> {
        if let Self::Column(column) | Self::ReadColumn(column) = self { Some(column) } else { None }
    }
}
