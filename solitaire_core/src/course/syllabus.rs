//! The list of lessons.

use crate::{
    review::Habit::{self, *},
    rules::Variant,
};

/// What is known of a lesson, apart from its positions and its messages.
pub struct Entry {
    pub variant: Variant,
    pub id: &'static str,
    pub cards: &'static [&'static str],
    /// The habits that lead to it.
    pub cures: &'static [Habit],
}

const fn lesson(
    variant: Variant,
    id: &'static str,
    cards: &'static [&'static str],
    cures: &'static [Habit],
) -> Entry {
    Entry { variant, id, cards, cures }
}

/// Every lesson, in teaching order.
#[rustfmt::skip]
pub const SYLLABUS: &[Entry] = &[
    lesson(Variant::KLONDIKE, "klondike-turn", &["", "JH"], &[LeavingCardsHidden, DrawingEarly]),
    lesson(Variant::KLONDIKE, "klondike-deepest", &["", "", "8D"], &[WrongOfEqualCards]),
    lesson(Variant::KLONDIKE, "klondike-column", &["", "KS"], &[CoveringCard]),
    lesson(Variant::KLONDIKE, "klondike-king", &["KH", "KC"], &[FillingColumn, WrongCardInColumn]),
    lesson(Variant::KLONDIKE, "klondike-waste", &["9S", "8H", "7C"], &[PlayingFromWaste, SendingUpEarly, TakingBack]),

    lesson(Variant::FREECELL, "freecell-build", &["9C", "8H"], &[FillingCells, FillingColumn]),
    lesson(Variant::FREECELL, "freecell-dig", &["AS", "JD"], &[WrongCardInCell]),
    lesson(Variant::FREECELL, "freecell-follow", &["7D", "6S", "QC"], &[CoveringCard]),
    lesson(Variant::FREECELL, "freecell-empty", &["5C", "4D"], &[WrongOfEqualCards, WrongCardInColumn]),
    lesson(Variant::FREECELL, "freecell-rush", &["AH", "2H", "3H"], &[SendingUpEarly]),

    lesson(Variant::SPIDER, "spider-suit", &["9S", "8S", "7S"], &[BuildingOffSuit, DealingOverSuit]),
    lesson(Variant::SPIDER, "spider-deal", &["", "", "4S"], &[DealingEarly, LeavingCardsHidden]),
    lesson(Variant::SPIDER, "spider-fill", &["5H", "KS"], &[FillingColumn, WrongCardInColumn]),
    lesson(Variant::SPIDER, "spider-follow", &["7H", "6H", "TS"], &[WrongOfEqualCards]),
    lesson(Variant::SPIDER, "spider-high", &["QS", "JH", "TS"], &[CoveringCard]),

    lesson(Variant::PYRAMID, "pyramid-both", &["6H", "7S"], &[DrawingEarly]),
    lesson(Variant::PYRAMID, "pyramid-save", &["", "QD", "AC"], &[TakingEarly]),
    lesson(Variant::PYRAMID, "pyramid-low", &["3C", "TH"], &[]),
    lesson(Variant::PYRAMID, "pyramid-uncover", &["JS", "2D", "2C"], &[WrongOfEqualCards]),
    lesson(Variant::PYRAMID, "pyramid-ahead", &["KH", "4S", "9D"], &[]),
    lesson(Variant::PYRAMID, "pyramid-partner", &["8C", "5D"], &[]),

    lesson(Variant::TRIPEAKS, "tripeaks-streak", &["5C", "6H", "7S"], &[WrongDirection, DrawingEarly]),
    lesson(Variant::TRIPEAKS, "tripeaks-peak", &["KD", "AS"], &[TakingEarly]),
    lesson(Variant::TRIPEAKS, "tripeaks-middle", &["", "", "9H"], &[]),
    lesson(Variant::TRIPEAKS, "tripeaks-turn", &["", "QC"], &[WrongOfEqualCards]),
    lesson(Variant::TRIPEAKS, "tripeaks-low", &["", "4S", "4D"], &[]),
];
