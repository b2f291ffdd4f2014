//! Positions that are laid out by hand, instead of by a deal's number.

use std::collections::BTreeMap;

use super::{
    piles::Piles,
    state::{Position, Slots},
};
use crate::{
    cards::{Card, CardId, Rank},
    rules::{
        chosen::Rules,
        description::{Description, FoundationRule},
        options::Scoring,
        pile::PileType,
    },
};

/// A position that has not been checked. [`Position::from_setup`] does that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The cards of each pile that has any, bottom first. The stock's last card comes next.
    pub piles: BTreeMap<PileType, Vec<Card>>,
    /// How many cards are face down in each column that has any.
    pub face_down: BTreeMap<PileType, usize>,
    /// The rank that starts the foundations, where none has a card to show it.
    pub base: Option<Rank>,
    /// How many times the waste has been turned over.
    pub recycles: u32,
    /// The points so far, if not those of a new deal.
    pub points: Option<i32>,
    /// How many cards have been played since the stock was used.
    pub streak: u16,
}

/// Why cards that were laid out by hand are not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A pile is not one of the game's.
    #[error("this game has no pile {0}")]
    NoSuchPile(PileType),
    /// A cell has several cards, or a foundation has cards that it does not take.
    #[error("{0} cannot hold those cards")]
    BadPile(PileType),
    /// More cards are face down than there are, or cards that never are.
    #[error("{0} cannot have that many cards face down")]
    BadFaceDown(PileType),
    /// A card of a single deck is there twice.
    #[error("{0} appears twice")]
    Duplicate(Card),
    /// A card of a single deck is not there.
    #[error("{0} is missing")]
    Missing(Card),
    /// A card is there more often than the deck has it.
    #[error("there are too many of {card}: {found}, where the deck has {needed}")]
    TooMany {
        /// The card.
        card: Card,
        /// How often the deck has it.
        needed: usize,
        /// How often it was given.
        found: usize,
    },
    /// A card that the deck has several times is there less often.
    #[error("{card} is missing: there are {found}, where the deck has {needed}")]
    TooFew {
        /// The card.
        card: Card,
        /// How often the deck has it.
        needed: usize,
        /// How often it was given.
        found: usize,
    },
}

impl Position {
    /// The position of `setup`, once all has happened that does so by itself.
    pub fn from_setup(rules: Rules, setup: &Setup) -> Result<Self, SetupError> {
        let (description, deck) = (rules.description(), rules.deck());
        let mut named = setup.piles.keys().chain(setup.face_down.keys());
        if let Some(&pile) = named.find(|&&pile| !description.has(pile)) {
            return Err(SetupError::NoSuchPile(pile));
        }
        check_deck(setup.piles.values().flatten(), &deck)?;
        let base = base_rank(setup, description);
        for (&pile, cards) in &setup.piles {
            can_hold(pile, cards, base, setup, description)
                .then_some(())
                .ok_or(SetupError::BadPile(pile))?;
        }

        let slots = Slots::of(description);
        let mut unused: Vec<(Card, CardId)> = deck.into_iter().zip((0..).map(CardId)).collect();
        let cards =
            setup.piles.iter().flat_map(|(&pile, cards)| cards.iter().map(move |&it| (pile, it)));
        let cards = cards.filter_map(|(pile, card)| {
            let (_, id) = unused.remove(unused.iter().position(|&(other, _)| other == card)?);
            Some((slots.of_pile(pile), card, id))
        });
        let mut piles = Piles::new(&cards.collect::<Vec<_>>());
        piles.face_down[slots.of_pile(PileType::Reserve)] =
            description.dealt_to(PileType::Reserve).0 as u8;
        for (&pile, &count) in &setup.face_down {
            if !pile.is_column() || count > setup.piles.get(&pile).map_or(0, Vec::len) {
                return Err(SetupError::BadFaceDown(pile));
            }
            piles.face_down[slots.of_pile(pile)] = count as u8;
        }

        let mut position = Self::new(rules, piles, base);
        (position.recycles, position.streak) = (setup.recycles, setup.streak);
        if rules.options().scoring == Scoring::Standard {
            position.points = setup.points.unwrap_or(position.points);
        }
        Ok(position)
    }
}

fn base_rank(setup: &Setup, description: &Description) -> Rank {
    let is_dealt = description.deal.iter().any(|(pile, _)| pile.is_foundation());
    let homes = setup.piles.iter().filter(|(pile, _)| pile.is_foundation());
    let shown = homes.filter_map(|(_, cards)| cards.first()).map(|card| card.rank()).next();
    let dealt = shown.or(setup.base).filter(|_| is_dealt);
    let base = description.first_home.map(Card::rank).or(dealt);
    base.filter(|_| description.foundations == Some(FoundationRule::Suits)).unwrap_or(Rank::ACE)
}

fn can_hold(
    pile: PileType,
    cards: &[Card],
    base: Rank,
    setup: &Setup,
    description: &Description,
) -> bool {
    let is_built_up = |suit: usize| {
        let is_in_place = |(at, card): (usize, &Card)| {
            card.suit() as usize == suit && card.rank().steps_from(base) == at
        };
        cards.iter().enumerate().all(is_in_place)
    };
    match (pile, description.foundations, cards.first()) {
        (PileType::Cell(_), ..) => cards.len() <= 1,
        (PileType::Foundation(_), Some(FoundationRule::Suits), _) => is_built_up(pile.index() % 4),
        // Whole suits fill the foundations in order.
        (PileType::Foundation(index), Some(FoundationRule::WholeSuits), Some(ace)) => {
            let is_filled =
                |at| setup.piles.get(&PileType::Foundation(at)).is_some_and(|it| !it.is_empty());
            cards.len() == Rank::COUNT
                && is_built_up(ace.suit() as usize)
                && (0..index).all(is_filled)
        }
        _ => true,
    }
}

/// Checks that `cards` are those of `deck`. A card too many is named before one too few.
fn check_deck<'a>(
    cards: impl IntoIterator<Item = &'a Card>,
    deck: &[Card],
) -> Result<(), SetupError> {
    let (found, needed) = (count_each(cards), count_each(deck));
    let counts = Card::ALL.map(|card| (card, found[card.index()], needed[card.index()]));
    let surplus = counts.iter().find(|(_, found, needed)| found > needed);
    let wrong = surplus.or_else(|| counts.iter().find(|(_, found, needed)| found < needed));
    match wrong.copied() {
        None => Ok(()),
        Some((card, 2, 1)) => Err(SetupError::Duplicate(card)),
        Some((card, 0, 1)) => Err(SetupError::Missing(card)),
        Some((card, found, needed)) if found > needed => {
            Err(SetupError::TooMany { card, needed, found })
        }
        Some((card, found, needed)) => Err(SetupError::TooFew { card, needed, found }),
    }
}

fn count_each<'a>(cards: impl IntoIterator<Item = &'a Card>) -> [usize; Card::ALL.len()] {
    let mut counts = [0; Card::ALL.len()];
    cards.into_iter().for_each(|card| counts[card.index()] += 1);
    counts
}
