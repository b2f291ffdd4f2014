//! What a position holds, and what can be read from it at a glance.

use std::fmt;

use super::piles::Piles;
use crate::{
    cards::{Card, CardId, Rank, Suit},
    rules::{
        chosen::Rules,
        description::{Description, WinRule},
        grid::Grid,
        pile::PileType,
    },
};

/// The slot of the first cell. The stock, the waste and the reserve always have the first three.
const FIRST_CELL: usize = 3;

/// Where every card of a game is, under its rules. It always holds the game's whole deck.
///
/// A pile that the game does not have is empty, and every move to or from it is refused.
///
/// ```
/// use solitaire_core::{Rules, Variant};
///
/// let rules = Rules::from("yukon".parse::<Variant>()?);
/// let mut position = rules.deal("1".parse()?);
/// for mv in position.legal_moves() {
///     let (from, to, count) = position.resolve(mv)?;
///     println!("{}: {count} from {from} to {to}", rules.write_move(mv));
/// }
/// position.play(position.legal_moves()[0])?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) description: &'static Description,
    pub(super) piles: Piles,
    pub(super) slots: Slots,
    /// The rank that starts the foundations. The columns are built down to it.
    pub(super) base: Rank,
    pub(super) recycles: u32,
    pub(super) points: i32,
    /// How many cards have been played since the stock was used, where that scores.
    pub(super) streak: u16,
}

/// Where the foundations and the columns of one game start among its piles, and where they end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slots {
    foundations: u8,
    columns: u8,
    end: u8,
}

impl Slots {
    pub fn of(description: &Description) -> Self {
        let foundations = (FIRST_CELL + description.cells) as u8;
        let columns = foundations + description.foundation_count() as u8;
        Self { foundations, columns, end: columns + description.columns.count as u8 }
    }

    /// The slot of `pile`, which is a wrong one for a pile that the game does not have.
    pub fn of_pile(self, pile: PileType) -> usize {
        self.bounds(pile).0
    }

    /// The slot of `pile`, and the one after the last of its kind.
    fn bounds(self, pile: PileType) -> (usize, usize) {
        let (first, end) = match pile {
            PileType::Stock => (0, 1),
            PileType::Waste => (1, 2),
            PileType::Reserve => (2, 3),
            PileType::Cell(_) => (FIRST_CELL as u8, self.foundations),
            PileType::Foundation(_) => (self.foundations, self.columns),
            PileType::Tableau(_) => (self.columns, self.end),
        };
        (usize::from(first) + pile.index(), end.into())
    }

    fn checked(self, pile: PileType) -> Option<usize> {
        let (slot, end) = self.bounds(pile);
        (slot < end).then_some(slot)
    }
}

impl Position {
    /// The game, with the options that were fixed when it was dealt.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The game's description.
    pub fn description(&self) -> &'static Description {
        self.description
    }

    /// The game's piles, and where they lie.
    pub fn grid(&self) -> &'static Grid {
        &self.description.grid
    }

    /// A pile's cards, bottom first. The stock's last card comes next.
    #[inline]
    pub fn pile(&self, pile: PileType) -> &[Card] {
        self.slots.checked(pile).map_or(&[], |slot| self.piles.cards(slot))
    }

    /// The ids of a pile's cards, bottom first.
    pub fn card_ids(&self, pile: PileType) -> &[CardId] {
        self.slots.checked(pile).map_or(&[], |slot| self.piles.ids(slot))
    }

    /// A pile's top card.
    #[inline]
    pub fn top(&self, pile: PileType) -> Option<Card> {
        self.pile(pile).last().copied()
    }

    /// How many of a pile's cards, from the bottom, are face down.
    #[inline]
    pub fn face_down(&self, pile: PileType) -> usize {
        self.slots.checked(pile).map_or(0, |slot| self.piles.face_down[slot].into())
    }

    /// A pile's face-up cards, bottom first.
    #[inline]
    pub(crate) fn face_up(&self, pile: PileType) -> &[Card] {
        &self.pile(pile)[self.face_down(pile)..]
    }

    /// The pile that has `card`, and how many cards of it are that one or lie on it.
    pub(crate) fn find(&self, card: CardId) -> Option<(PileType, usize)> {
        self.grid().piles().find_map(|pile| {
            Some((pile, 1 + self.card_ids(pile).iter().rev().position(|&it| it == card)?))
        })
    }

    /// Whether other piles still lie over `pile`.
    pub fn is_covered(&self, pile: PileType) -> bool {
        let over =
            self.description.columns.covered_by.get(pile.index()).filter(|_| pile.is_column());
        over.is_some_and(|over| over.iter().any(|&it| self.top(PileType::Tableau(it)).is_some()))
    }

    /// How many cards of `suit` are on its first foundation.
    pub fn height(&self, suit: Suit) -> u8 {
        self.pile(PileType::foundation(suit)).len() as u8
    }

    /// The rank that starts the foundations. It is the ace, unless another was dealt there.
    pub fn base_rank(&self) -> Rank {
        self.base
    }

    /// How many cards are on the foundations.
    pub fn cards_home(&self) -> usize {
        self.piles.range(self.slots.foundations.into()..self.slots.columns.into()).len()
    }

    /// How many cards are in the columns.
    pub fn cards_in_columns(&self) -> usize {
        self.piles.range(self.slots.columns.into()..self.slots.end.into()).len()
    }

    /// How many cards are in the stock and the waste together.
    pub(crate) fn cards_in_talon(&self) -> usize {
        self.pile(PileType::Stock).len() + self.pile(PileType::Waste).len()
    }

    /// How many cards of the way to a win are done, and how many there are in all.
    pub fn cards_done(&self) -> (usize, usize) {
        let description = self.description;
        match description.win {
            WinRule::AllHome => (self.cards_home(), description.card_count()),
            WinRule::ColumnsCleared => {
                let dealt = description.deal.iter().filter(|(pile, _)| pile.is_column()).count();
                (dealt.saturating_sub(self.cards_in_columns()), dealt)
            }
        }
    }

    /// Whether the game is won. No move is legal then.
    #[inline]
    pub fn is_won(&self) -> bool {
        match self.description.win {
            WinRule::AllHome => self.cards_home() == self.description.card_count(),
            WinRule::ColumnsCleared => self.cards_in_columns() == 0,
        }
    }

    /// How many cells are empty.
    pub fn free_cells(&self) -> usize {
        self.description.cells - self.piles.range(FIRST_CELL..self.slots.foundations.into()).len()
    }

    /// How many columns are empty.
    pub(crate) fn empty_columns(&self) -> usize {
        self.description.column_piles().filter(|&column| self.top(column).is_none()).count()
    }

    /// How many times the waste has been turned back into the stock.
    pub fn recycles(&self) -> u32 {
        self.recycles
    }

    /// How many more times the waste may be turned over, where a limit applies.
    pub fn recycles_left(&self) -> Option<u32> {
        let passes = self.rules.options().passes;
        passes.map(|passes| u32::from(passes.get() - 1).saturating_sub(self.recycles))
    }

    /// How many cards have been played since the stock was used, in a game where that scores.
    pub fn streak(&self) -> u16 {
        self.streak
    }

    /// Whether the same lines of moves can be played from both positions, whatever the score.
    pub fn has_same_future(&self, other: &Self) -> bool {
        let rules =
            |it: &Self| (it.description, it.rules.options().draw, it.recycles_left(), it.base);
        self.piles.look_the_same(&other.piles) && rules(self) == rules(other)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, {} points, {} recycles", self.rules, self.points, self.recycles)?;
        self.grid().piles().try_for_each(|pile| {
            let (down, up) = self.pile(pile).split_at(self.face_down(pile));
            write!(f, "; {pile} {down:?}{up:?}")
        })
    }
}
