//! A position: where all 52 cards are, and what has been scored.

use rand::{Rng, seq::SliceRandom};

use super::{
    Rules,
    piles::{PILES, index_of},
};
use crate::{
    Card, Column, DealNumber, Move, MoveEffects, MoveError, PileType, SetupError, Suit, setup,
};

/// A position of Klondike under its rules. It always holds 52 distinct cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    piles: [Vec<Card>; PILES],
    face_down: [u8; 7],
    recycles: u32,
    points: i32,
}

impl Board {
    /// The start of a numbered deal.
    pub fn deal(number: DealNumber, rules: Rules) -> Self {
        let mut deck = Card::ALL.to_vec();
        number.shuffle(&mut deck);
        let mut tableau: [Vec<Card>; 7] = Default::default();
        // Six shrinking rows go face down, then a whole row face up, each from the right.
        for leftmost in (1..7).chain([0]) {
            for column in tableau[leftmost..].iter_mut().rev() {
                column.extend(deck.pop());
            }
        }
        Self::dealt(tableau, deck, rules)
    }

    /// The start of any deal: seven columns, bottom card first, and the stock, first drawn first.
    pub fn from_cards(
        tableau: Vec<Vec<Card>>,
        mut stock: Vec<Card>,
        rules: Rules,
    ) -> Result<Self, SetupError> {
        let tableau = setup::columns::<7>(tableau)?;
        if let Some((column, cards)) = (1..).zip(&tableau).find(|(n, cards)| cards.len() != *n) {
            return Err(SetupError::ColumnLength { column, found: cards.len() });
        }
        if stock.len() != 24 {
            return Err(SetupError::StockLength(stock.len()));
        }
        setup::check_deck(tableau.iter().flatten().chain(&stock), &Card::ALL)?;
        stock.reverse();
        Ok(Self::dealt(tableau, stock, rules))
    }

    fn dealt(tableau: [Vec<Card>; 7], stock: Vec<Card>, rules: Rules) -> Self {
        let mut piles: [Vec<Card>; PILES] = Default::default();
        piles[index_of(PileType::Stock)] = stock;
        for (column, cards) in PileType::columns().zip(tableau) {
            piles[index_of(column)] = cards;
        }
        let points = rules.scoring.starting_points();
        Self { rules, piles, face_down: [0, 1, 2, 3, 4, 5, 6], recycles: 0, points }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A pile's cards, bottom first. The stock's last card is drawn next.
    pub fn pile(&self, pile: PileType) -> &[Card] {
        self.piles.get(index_of(pile)).map_or(&[], Vec::as_slice)
    }

    /// A pile's top card.
    pub fn top(&self, pile: PileType) -> Option<Card> {
        self.pile(pile).last().copied()
    }

    /// How many of a pile's cards, from the bottom, are face down.
    pub fn face_down(&self, pile: PileType) -> usize {
        match pile {
            PileType::Stock => self.pile(pile).len(),
            PileType::Tableau(column) => {
                self.face_down.get(column.index()).map_or(0, |&count| count.into())
            }
            _ => 0,
        }
    }

    /// How many cards of `suit` are on its foundation.
    pub fn height(&self, suit: Suit) -> u8 {
        self.pile(PileType::Foundation(suit)).len() as u8
    }

    /// How many times the waste has been turned back into the stock.
    pub fn recycles(&self) -> u32 {
        self.recycles
    }

    /// How many more recycles the pass limit allows; `None` when there is no limit.
    pub fn recycles_left(&self) -> Option<u32> {
        self.rules.passes.map(|passes| u32::from(passes.get() - 1).saturating_sub(self.recycles))
    }

    /// The move points so far, with nothing for time.
    pub fn points(&self) -> i32 {
        self.points
    }

    /// Whether every card is on a foundation.
    pub fn is_won(&self) -> bool {
        Suit::ALL.into_iter().all(|suit| self.height(suit) == 13)
    }

    /// Whether the player has seen every card of the stock, as they have after one pass.
    pub fn stock_is_seen(&self) -> bool {
        self.recycles > 0 || self.pile(PileType::Stock).is_empty()
    }

    /// The cards that the player has not seen: those face down in the columns, and those of the
    /// stock that have never been on the waste.
    pub fn unseen_cards(&self) -> impl Iterator<Item = Card> {
        PileType::all().flat_map(|pile| &self.pile(pile)[..self.unseen_in(pile)]).copied()
    }

    /// How many of a pile's cards, from the bottom, have not been seen.
    fn unseen_in(&self, pile: PileType) -> usize {
        if pile == PileType::Stock && self.stock_is_seen() { 0 } else { self.face_down(pile) }
    }

    /// A position that looks the same to the player, with the cards not yet seen dealt afresh.
    /// The result does not depend on where those cards really lie.
    pub fn with_unseen_shuffled(&self, rng: &mut impl Rng) -> Self {
        let mut unseen: Vec<Card> = self.unseen_cards().collect();
        unseen.sort_unstable();
        unseen.shuffle(rng);
        let mut board = self.clone();
        let piles = PileType::all().zip(&mut board.piles);
        let places = piles.flat_map(|(pile, cards)| &mut cards[..self.unseen_in(pile)]);
        places.zip(unseen).for_each(|(place, card)| *place = card);
        board
    }

    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<MoveEffects, MoveError> {
        let (from, to, count) = self.resolve(mv)?;
        let piles = self.piles.get_disjoint_mut([index_of(from), index_of(to)]);
        let [source, target] = piles.or(Err(MoveError::WrongTarget))?;
        let cards = source.drain(source.len() - count..);
        if mv == Move::Draw {
            target.extend(cards.rev());
        } else {
            target.extend(cards);
        }

        if to == PileType::Stock {
            self.recycles = self.recycles.saturating_add(1);
        }
        let turned = match from {
            PileType::Tableau(column) => self.turn_up(column),
            _ => None,
        };
        self.points = self.points_after(from, to, turned.is_some());
        Ok(MoveEffects { turned_up: Vec::from_iter(turned), completed: Vec::new() })
    }

    fn turn_up(&mut self, column: Column) -> Option<Card> {
        let pile = PileType::Tableau(column);
        let card = self.top(pile).filter(|_| self.movable(pile).is_empty())?;
        self.face_down[column.index()] -= 1;
        Some(card)
    }
}
