//! What keys and buttons ask for.

use bevy::math::IVec2;
use solitaire_core::PileKey;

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
    /// Name the waste, the reserve or the cells in a typed move.
    Waste,
    /// Name the foundations in a typed move.
    Foundations,
    /// Name a column by its digit, from 0 for the first, in a typed move.
    Column(u8),
    /// Move the cursor by one step across or down.
    Cursor(IVec2),
    /// Pick up or put down at the cursor.
    Confirm,
    /// Read a column out.
    ReadColumn(u8),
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
    /// The action of the key that stands for a pile in a typed move.
    pub fn naming(key: PileKey) -> Self {
        match key {
            PileKey::Draw => Self::Draw,
            PileKey::Waste => Self::Waste,
            PileKey::Foundations => Self::Foundations,
            PileKey::Digit(column) => Self::Column(column),
        }
    }

    /// The key of the piles that it names as a source or a target, if any.
    pub fn pile_key(self) -> Option<PileKey> {
        match self {
            Self::Waste => Some(PileKey::Waste),
            Self::Foundations => Some(PileKey::Foundations),
            Self::Column(column) => Some(PileKey::Digit(column)),
            _ => None,
        }
    }

    /// The digit on the usual key of a `column`: `1` for the first, and `0` for the tenth.
    pub fn digit(column: u8) -> char {
        char::from(b'0' + (column + 1) % 10)
    }

    /// Whether holding the key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Draw | Self::Undo | Self::Redo | Self::Cursor(_))
    }

    /// Whether it works on every screen, as well as at the table.
    pub fn works_anywhere(self) -> bool {
        matches!(self, Self::Escape | Self::Toggle(_) | Self::FullScreen | Self::Mute | Self::Quit)
            && self != Self::Toggle(Screen::More)
    }

    /// Whether its key can be changed. Those that work the screens cannot, so none is a trap.
    pub fn is_rebindable(self) -> bool {
        !matches!(self, Self::Cursor(_) | Self::Confirm | Self::Escape)
    }

    /// Whether its usual key was free in an earlier release, so that a player may have taken it.
    pub fn is_newly_bound(self) -> bool {
        matches!(self, Self::LightNext | Self::Why | Self::Toggle(Screen::Players | Screen::More))
            || self.column().is_some_and(|column| column >= 7)
    }

    /// The name that `settings.json` knows it by, such as `draw` or `column-3`. It never changes.
    pub fn id(self) -> String {
        match self.column() {
            Some(column) => format!("{}-{}", self.kind(), Self::digit(column)),
            None => self.kind().into(),
        }
    }

    /// Its id without the column, such as `draw` or `column`.
    pub fn kind(self) -> &'static str {
        if let Self::Toggle(screen) = self { screen.into() } else { self.into() }
    }

    /// The column that it names, if any.
    pub fn column(self) -> Option<u8> {
        if let Self::Column(column) | Self::ReadColumn(column) = self { Some(column) } else { None }
    }
}
