//! The names that files had before there was more than one game.

use solitaire_core::Variant;

/// The game that a file or a record is about where it names none. Its settings have no prefix, its
/// totals are the top level of `stats.json`, and its records are of the kind `game`.
pub const UNNAMED_GAME: Variant = Variant::KLONDIKE;

/// Whether `stats.json` has a key for `variant` even before it has been played.
pub fn is_always_in_statistics(variant: Variant) -> bool {
    matches!(variant, Variant::FREECELL | Variant::SPIDER)
}
