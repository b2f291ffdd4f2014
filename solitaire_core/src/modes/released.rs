//! What the headline games have beyond their descriptions: listed deals, and the options that
//! those were proven with. All of it is frozen, since histories name dates and rungs.

use rand::{Rng, RngExt};

use super::tables::{DealTable, DealTables};
use crate::{
    cards::{DealNumber, Suits},
    rules::{DrawMode, Rules, Variant},
};

macro_rules! table {
    ($file:literal, $deals:literal, $rows:literal) => {{
        static TABLE: [[u32; $deals]; $rows] = include!(concat!("../../tables/", $file, ".json"));
        &TABLE as &'static dyn DealTable
    }};
}

impl Variant {
    /// The games that have an arch on Home, daily deals, a ladder and time attack, as they are shown.
    pub const HEADLINERS: [Self; 5] =
        [Self::KLONDIKE, Self::FREECELL, Self::SPIDER, Self::PYRAMID, Self::TRIPEAKS];

    /// Whether it is one of [`Self::HEADLINERS`].
    pub fn is_headliner(self) -> bool {
        Self::HEADLINERS.contains(&self)
    }
}

/// The listed deals for `rules`, if the game has any.
pub fn deal_tables(rules: Rules) -> Option<DealTables> {
    let options = rules.options();
    Some(match rules.variant() {
        Variant::KLONDIKE => DealTables {
            graded: match options.draw {
                DrawMode::One => table!("klondike/graded-draw-one", 1000, 4),
                DrawMode::Three => table!("klondike/graded-draw-three", 1000, 4),
            },
            daily: table!("klondike/daily", 520, 7),
            ladder: table!("klondike/ladder", 1, 50),
        },
        Variant::FREECELL => DealTables {
            graded: table!("freecell/graded", 1000, 4),
            daily: table!("freecell/daily", 520, 7),
            ladder: table!("freecell/ladder", 1, 50),
        },
        Variant::SPIDER => DealTables {
            graded: match options.suits {
                Suits::One => table!("spider/graded-one-suit", 500, 4),
                Suits::Two => table!("spider/graded-two-suits", 500, 4),
                Suits::Four => table!("spider/graded-four-suits", 200, 4),
            },
            daily: table!("spider/daily", 520, 7),
            ladder: table!("spider/ladder", 1, 50),
        },
        Variant::PYRAMID => DealTables {
            graded: table!("pyramid/graded", 200, 4),
            daily: table!("pyramid/daily", 260, 7),
            ladder: table!("pyramid/ladder", 1, 50),
        },
        Variant::TRIPEAKS => DealTables {
            graded: table!("tripeaks/graded", 200, 4),
            daily: table!("tripeaks/daily", 260, 7),
            ladder: table!("tripeaks/ladder", 1, 50),
        },
        _ => return None,
    })
}

/// The suits of the daily deal on a day of the week, from 0 for Monday, where those are an option.
pub const fn daily_suits(day: u32) -> Suits {
    if day < 4 { Suits::One } else { Suits::Two }
}

/// The suits on a rung of the ladder, where those are an option.
pub const fn ladder_suits(rung: u8) -> Suits {
    match rung {
        ..=25 => Suits::One,
        26..=45 => Suits::Two,
        46.. => Suits::Four,
    }
}

/// Any deal. FreeCell's come from the first million, which its players know by number.
pub fn random_deal(variant: Variant, rng: &mut impl Rng) -> DealNumber {
    match variant {
        Variant::FREECELL => DealNumber::listed(rng.random_range(1..=1_000_000)),
        _ => DealNumber::random(rng),
    }
}
