//! Where the 104 cards are, and what a move does to them.

use rand::{Rng, seq::SliceRandom};

use super::{Suits, pile::Pile};
use crate::{
    Card, CardId, Column, CompletedPile, DealNumber, MoveEffects, PileType, Rank, SetupError, setup,
};

/// The ten columns, from the left.
pub const COLUMNS: [Column; 10] = Column::first();
/// The columns that are dealt one more face-down card, by index.
const LONG_COLUMNS: [usize; 4] = [0, 3, 6, 9];
const FACE_DOWN_ROWS: usize = 4;

const STARTING_POINTS: i32 = 500;
const MOVE_COST: i32 = 1;
const SUIT_POINTS: i32 = 100;

/// A position of Spider. It always holds the whole deck of its number of suits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    suits: Suits,
    columns: [Pile; COLUMNS.len()],
    stock: Pile,
    completed: Vec<Pile>,
    points: i32,
}

impl Board {
    /// The start of a numbered deal.
    pub fn deal(number: DealNumber, suits: Suits) -> Self {
        let mut deck = deck_with_ids(suits);
        number.shuffle(&mut deck);
        let row = 0..COLUMNS.len();
        let face_down = std::iter::repeat_n(row.clone(), FACE_DOWN_ROWS).flatten();
        let mut columns: [Vec<_>; COLUMNS.len()] = Default::default();
        for index in face_down.chain(LONG_COLUMNS).chain(row) {
            columns[index].extend(deck.pop());
        }
        Self::dealt(suits, columns, deck)
    }

    /// The start of any deal: ten columns of any length, bottom card first and with only the top
    /// card face up, and a stock of whole rows, next card first.
    pub fn from_cards(
        tableau: Vec<Vec<Card>>,
        stock: Vec<Card>,
        suits: Suits,
    ) -> Result<Self, SetupError> {
        let columns = setup::columns(tableau)?;
        setup::check_deck(columns.iter().flatten().chain(&stock), &suits.deck())?;
        if !stock.len().is_multiple_of(COLUMNS.len()) {
            return Err(SetupError::StockRows(stock.len()));
        }
        let mut unused = deck_with_ids(suits);
        let mut with_id = |card: Card| {
            let index = unused.iter().position(|&(other, _)| other == card)?;
            Some(unused.remove(index))
        };
        let columns = columns.map(|cards| cards.into_iter().filter_map(&mut with_id).collect());
        Ok(Self::dealt(suits, columns, stock.into_iter().rev().filter_map(with_id).collect()))
    }

    fn dealt(
        suits: Suits,
        columns: [Vec<(Card, CardId)>; COLUMNS.len()],
        stock: Vec<(Card, CardId)>,
    ) -> Self {
        let mut columns = columns.map(Pile::face_down_of);
        for column in &mut columns {
            column.turn_up();
        }
        let stock = Pile::face_down_of(stock);
        Self { suits, columns, stock, completed: Vec::new(), points: STARTING_POINTS }
    }

    /// How many suits the deck has.
    pub fn suits(&self) -> Suits {
        self.suits
    }

    /// How many whole suits have left the columns, from 0 to 8.
    pub fn completed(&self) -> usize {
        self.completed.len()
    }

    /// A position that looks the same to the player, with the cards not yet seen dealt afresh.
    /// Which card goes where does not depend on where they really lie.
    pub fn with_unseen_shuffled(&self, rng: &mut impl Rng) -> Self {
        let mut unseen: Vec<_> =
            self.columns.iter().chain([&self.stock]).flat_map(Pile::hidden).collect();
        unseen.sort_unstable_by_key(|&(card, id)| (card, id.0));
        unseen.shuffle(rng);
        let (mut board, mut unseen) = (self.clone(), unseen.into_iter());
        for pile in board.columns.iter_mut().chain([&mut board.stock]) {
            pile.replace_hidden(&mut unseen);
        }
        board
    }

    pub(super) fn points(&self) -> i32 {
        self.points
    }

    /// The cards of `pile`, unless Spider has no such pile or no suit has reached it yet.
    pub(super) fn get(&self, pile: PileType) -> Option<&Pile> {
        match pile {
            PileType::Stock => Some(&self.stock),
            PileType::Tableau(column) => self.columns.get(column.index()),
            PileType::Completed(place) => self.completed.get(place.index()),
            _ => None,
        }
    }

    /// Makes a move that has been checked: a deal if `from` is the stock.
    pub(super) fn transfer(&mut self, from: PileType, to: PileType, count: usize) -> MoveEffects {
        if let (PileType::Tableau(from), PileType::Tableau(to)) = (from, to) {
            let run = self.columns[from.index()].take(count);
            self.columns[to.index()].put(run);
        } else {
            for column in &mut self.columns {
                column.put(self.stock.take(1));
            }
        }
        self.points = self.points.saturating_sub(MOVE_COST);
        self.settle()
    }

    /// Does what happens by itself: whole suits leave, and uncovered cards turn up.
    fn settle(&mut self) -> MoveEffects {
        let whole_suit = usize::from(Rank::KING.value());
        let mut effects = MoveEffects::default();
        for column in &mut self.columns {
            if column.top_run().len() == whole_suit {
                effects.completed.extend(CompletedPile::ALL.get(self.completed.len()));
                self.completed.push(column.take(whole_suit).reversed());
                self.points += SUIT_POINTS;
            }
            effects.turned_up.extend(column.turn_up());
        }
        effects
    }
}

fn deck_with_ids(suits: Suits) -> Vec<(Card, CardId)> {
    suits.deck().into_iter().zip((0..).map(CardId)).collect()
}
