//! All of one game's rules, once they have been read and checked.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use super::kinds::{ColumnRule, FoundationRule, Lift, Neighbours, Points, StockRule, WinRule};
use crate::{
    cards::{Card, Rank, Suit},
    rules::{
        grid::Grid,
        options::{Choice, OptionKey, Options},
        pile::PileType,
    },
};

/// The most cards in a game, which is two packs.
pub const MAX_CARDS: usize = 104;
/// The most piles in a game. A stock, a waste and a reserve count, whether it has them or not.
pub const MAX_PILES: usize = 64;

/// A game's rules, and where its piles lie. `docs/reference/descriptions.md` has its file's format.
#[derive(Clone)]
#[non_exhaustive]
pub struct Description {
    /// The game's name in English.
    pub name: String,
    /// The other names that it goes by.
    pub also_called: Vec<String>,
    /// The id of the game whose colour it takes.
    pub family: Option<&'static str>,
    /// How many packs of 52 it uses.
    pub packs: usize,
    /// Where each card is dealt, and whether face down. The rest are the stock.
    pub deal: Vec<(PileType, bool)>,
    /// What wins.
    pub win: WinRule,
    /// What the stock does, if there is one.
    pub stock: Option<StockRule>,
    /// What the waste takes from the other piles. A waste that takes cards gives none.
    pub waste_takes: Option<Neighbours>,
    /// Whether there is a reserve.
    pub has_reserve: bool,
    /// How many cells there are.
    pub cells: usize,
    /// How cards go home, if they do.
    pub foundations: Option<FoundationRule>,
    /// Whether a foundation's top card can be played again.
    pub gives_back: bool,
    /// The card that is taken out of the pack to start a foundation.
    pub first_home: Option<Card>,
    /// The rules of the columns.
    pub columns: ColumnRule,
    /// The points of standard scoring.
    pub points: Points,
    /// The values that hold unless the player chooses others.
    pub defaults: Options,
    /// The values that the player is offered, for each option that the game has.
    pub offered: Vec<Choice>,
    /// Where the piles lie.
    pub grid: Grid,
    /// The digest of its rules as they were read.
    pub(super) digest: u64,
}

impl Description {
    /// The longest file that is read, in bytes.
    pub const MAX_BYTES: usize = 16 * 1024;
    /// The longest name, in characters.
    pub const MAX_NAME_CHARS: usize = 40;

    /// How many cards the game has.
    pub const fn card_count(&self) -> usize {
        self.packs * Suit::ALL.len() * Rank::COUNT
    }

    /// How many foundations it has.
    pub const fn foundation_count(&self) -> usize {
        match self.foundations {
            None => 0,
            Some(FoundationRule::Suits | FoundationRule::WholeSuits) => {
                self.packs * Suit::ALL.len()
            }
            Some(FoundationRule::Neighbours(_) | FoundationRule::Pairs) => 1,
        }
    }

    /// Whether it has `pile`.
    pub const fn has(&self, pile: PileType) -> bool {
        match pile {
            PileType::Stock => self.stock.is_some(),
            PileType::Waste => matches!(self.stock, Some(StockRule::ToWaste { .. })),
            PileType::Reserve => self.has_reserve,
            PileType::Cell(_) => pile.index() < self.cells,
            PileType::Foundation(_) => pile.index() < self.foundation_count(),
            PileType::Tableau(_) => pile.index() < self.columns.count,
        }
    }

    /// Its columns, in order.
    pub fn column_piles(&self) -> impl DoubleEndedIterator<Item = PileType> + Clone + use<> {
        (0..self.columns.count as u8).map(PileType::Tableau)
    }

    /// Its cells, in order.
    pub fn cell_piles(&self) -> impl Iterator<Item = PileType> + Clone + use<> {
        (0..self.cells as u8).map(PileType::Cell)
    }

    /// Its foundations, in order.
    pub fn foundation_piles(&self) -> impl Iterator<Item = PileType> + Clone + use<> {
        (0..self.foundation_count() as u8).map(PileType::Foundation)
    }

    /// Whether the player chooses the value for `key`.
    pub fn has_option(&self, key: OptionKey) -> bool {
        self.offered.iter().any(|choice| choice.key() == key)
    }

    /// The values that the player is offered for `key`.
    pub fn offers(&self, key: OptionKey) -> impl Iterator<Item = Choice> + Clone {
        self.offered.iter().copied().filter(move |choice| choice.key() == key)
    }

    /// Whether a deal has cards that the player cannot see.
    pub fn hides_cards(&self) -> bool {
        self.stock.is_some() || self.deal.iter().any(|&(_, is_face_down)| is_face_down)
    }

    /// Whether its stock deals to the columns.
    pub(crate) const fn deals_rows(&self) -> bool {
        matches!(self.stock, Some(StockRule::ToColumns { .. }))
    }

    /// Whether only a run of one suit moves together, or goes home.
    pub(crate) fn needs_runs_in_suit(&self) -> bool {
        self.columns.lift == Lift::RunInSuit || self.foundations == Some(FoundationRule::WholeSuits)
    }

    /// How many cards are dealt to `pile`: face down, and in all.
    pub fn dealt_to(&self, pile: PileType) -> (usize, usize) {
        let dealt = self.deal.iter().filter(|&&(to, _)| to == pile);
        (dealt.clone().filter(|&&(_, is_face_down)| is_face_down).count(), dealt.count())
    }
}

/// Two are equal if they have the same rules, whatever their names and layouts.
impl PartialEq for Description {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Description {}

impl Hash for Description {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

impl fmt::Debug for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
