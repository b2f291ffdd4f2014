//! What does not change during a search: the rules, and the cards by number.

use std::ops::Range;

use super::board::{Board, CELL, DOWN, FLOOR, HOME, LOOSE, MAX_PILES, RESERVE, TALON};
use crate::{
    cards::{Card, CardId, Rank, Suit},
    rules::{Build, EmptyColumn, FoundationRule, Lift, PileType, Position, StockRule, WinRule},
    solver::general::model::Goal,
};

/// The lowest face of each rank.
pub const ONE_SUIT: u64 = 0x1_1111_1111_1111;
/// The faces of the highest rank.
pub const KINGS: u64 = 0xf << 48;
/// The face of a place that is not a card. Nothing fits on it.
const NO_FACE: u8 = 63;

/// How the stock is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stock {
    None,
    /// It deals to the columns.
    Rows {
        needs_full_columns: bool,
    },
    /// It is drawn from, in a limited number of passes.
    Limited,
    /// It is drawn from, in any number of passes.
    Endless,
}

/// The rules of a game of `N` cards.
pub struct Facts<const N: usize> {
    pub columns: usize,
    pub cells: Range<usize>,
    /// The index of the reserve, which is empty in a game without one.
    pub reserve: usize,
    pub build: Option<Build>,
    pub lift: Lift,
    pub empty: EmptyColumn,
    pub stock: Stock,
    /// How many cards a draw turns.
    pub draw: usize,
    /// Whether cards go home one at a time. Otherwise whole suits leave.
    pub has_foundations: bool,
    pub gives_back: bool,
    /// Whether no card has a copy, so that each card's number is its face.
    pub has_each_face_once: bool,
    /// Whether a card in a cell goes onto the one card that it fits as soon as it can. It can come
    /// back, so nothing is lost but moves, and a run then goes to the cells only as a whole.
    pub empties_cells: bool,
    /// The waste from its bottom, and then the stock as it is drawn.
    pub talon: Vec<u8>,
    /// The id of each card on the table.
    pub ids: [CardId; N],
    /// For each place, four times its card's steps up from the base rank, plus its suit.
    faces: [u8; 256],
    /// For each card, the faces that it can be put on.
    holders: [u64; 256],
    /// For each card, the faces on which it moves along.
    carriers: [u64; 256],
    /// What each face-down card lies on.
    dealt_on: [u8; 256],
}

impl<const N: usize> Facts<N> {
    /// The rules and the board of `position`, if it is of this family.
    pub fn of(position: &Position, goal: Goal) -> Option<(Self, Board<N>)> {
        let (game, rule) = (position.description(), &position.description().columns);
        let has_foundations = game.foundations == Some(FoundationRule::Suits);
        let is_served = (has_foundations || game.foundations == Some(FoundationRule::WholeSuits))
            && (game.card_count(), game.win, game.waste_takes) == (N, WinRule::AllHome, None)
            && rule.count + game.cells < MAX_PILES
            && !position.grid().has_covers;
        let stock = match game.stock {
            _ if !is_served => return None,
            None => Stock::None,
            Some(StockRule::ToWaste { is_face_up: true }) => return None,
            Some(StockRule::ToColumns { needs_full_columns }) => Stock::Rows { needs_full_columns },
            Some(_) if position.recycles_left().is_some() => Stock::Limited,
            Some(_) => Stock::Endless,
        };
        let face = |card: Card| 4 * position.steps_up(card) as u8 + card.suit() as u8;
        let with_ids = |pile| position.pile(pile).iter().zip(position.card_ids(pile));
        let mut cards: Vec<_> = position.grid().piles().flat_map(with_ids).collect();
        cards.sort_by_key(|&(&card, &id)| (face(card), id));
        let mut facts = Self {
            columns: rule.count,
            cells: rule.count..rule.count + game.cells,
            reserve: rule.count + game.cells,
            build: rule.build,
            lift: rule.lift,
            empty: rule.empty,
            stock,
            draw: position.rules().options().draw.count(),
            has_foundations,
            gives_back: game.gives_back,
            has_each_face_once: !position.rules().has_copies(),
            empties_cells: (rule.build, rule.lift) == (Some(Build::SameSuit), Lift::CardByCard)
                && !matches!(stock, Stock::Rows { .. })
                && (has_foundations, game.packs, goal) == (true, 1, Goal::AnyWin)
                && game.cells > 0,
            talon: Vec::new(),
            ids: std::array::from_fn(|card| *cards[card].1),
            faces: [NO_FACE; 256],
            holders: [0; 256],
            carriers: [0; 256],
            dealt_on: [0; 256],
        };
        let carries = match rule.lift {
            Lift::TopCard => None,
            Lift::RunInSuit => Some(Build::SameSuit),
            _ => rule.build,
        };
        for (number, &(&card, _)) in cards.iter().enumerate() {
            let above = |build: Option<Build>| {
                let fits = |suit: &Suit| {
                    position.steps_up(card) + 1 < Rank::COUNT
                        && build.is_some_and(|it| it.suits_fit(card, Card::new(card.rank(), *suit)))
                };
                let bit = |suit: Suit| 1 << (face(card) / 4 * 4 + 4 + suit as u8);
                Suit::ALL.into_iter().filter(fits).map(bit).sum()
            };
            facts.faces[number] = face(card);
            (facts.holders[number], facts.carriers[number]) = (above(rule.build), above(carries));
        }
        let board = facts.lay_out(position);
        Some((facts, board))
    }

    fn lay_out(&mut self, position: &Position) -> Board<N> {
        let (game, mut numbers) = (position.description(), [0; N]);
        (0..).zip(self.ids).for_each(|(card, id)| numbers[id.index()] = card);
        let cards = |pile| position.card_ids(pile).iter().map(move |id| numbers[id.index()]);
        let mut board = Board {
            places: [HOME; N],
            tops: [RESERVE; MAX_PILES],
            heights: [0; 8],
            drawn: position.pile(PileType::Waste).len() as u8,
            in_waste: position.pile(PileType::Waste).len() as u8,
            in_talon: position.cards_in_talon() as u8,
            in_reserve: position.pile(PileType::Reserve).len() as u8,
            recycles_left: position.recycles_left().unwrap_or(0) as u8,
            left: (N - position.cards_home()) as u8,
            moves: 0,
        };
        let columns = game.column_piles().zip(FLOOR..);
        let others =
            game.cell_piles().map(|cell| (cell, CELL)).chain([(PileType::Reserve, RESERVE)]);
        for ((pile, floor), top) in columns.chain(others).zip(&mut board.tops) {
            *top = floor;
            for (at, card) in cards(pile).enumerate() {
                let is_down = pile.is_column() && at < position.face_down(pile);
                board.places[usize::from(card)] = if is_down { DOWN } else { *top };
                self.dealt_on[usize::from(card)] = *top;
                *top = card;
            }
        }
        self.talon = cards(PileType::Waste).chain(cards(PileType::Stock).rev()).collect();
        self.talon.iter().for_each(|&card| board.places[usize::from(card)] = TALON);
        for suit in 0..4 {
            let height = |at: usize| position.pile(PileType::Foundation(at as u8)).len() as u8;
            let (first, second) = (height(suit), height(suit + 4));
            (board.heights[suit], board.heights[suit + 4]) = (first.max(second), first.min(second));
        }
        board
    }

    #[inline]
    pub fn face(&self, place: u8) -> u8 {
        self.faces[usize::from(place)] % 64
    }

    /// How many cards of its suit go home before `card`.
    #[inline]
    pub fn rank(&self, card: u8) -> u8 {
        self.face(card) / 4
    }

    #[inline]
    pub fn suit(&self, card: u8) -> usize {
        usize::from(self.face(card) % 4)
    }

    /// The faces that `card` can be put on.
    #[inline]
    pub fn holders(&self, card: u8) -> u64 {
        self.holders[usize::from(card)]
    }

    /// Whether `card` can be put on `place`.
    #[inline]
    pub fn fits(&self, card: u8, place: u8) -> bool {
        self.holders(card) >> self.face(place) & 1 == 1
    }

    /// What `card` lies on.
    #[inline]
    pub fn below(&self, board: &Board<N>, card: u8) -> u8 {
        match board.places[usize::from(card)] {
            DOWN => self.dealt_on[usize::from(card)],
            place => place & !LOOSE,
        }
    }

    /// Whether `card` and the card `below` it are of one run that moves together.
    #[inline]
    pub fn is_run(&self, board: &Board<N>, card: u8, below: u8) -> bool {
        self.carriers[usize::from(card)] >> self.face(below) & 1 == 1
            && board.places[usize::from(below)] != DOWN
    }

    /// Whether the stock is still to deal to the columns.
    #[inline]
    pub fn has_rows_left(&self, board: &Board<N>) -> bool {
        matches!(self.stock, Stock::Rows { .. }) && usize::from(board.drawn) < self.talon.len()
    }

    /// Whether drawing brings up every card on `a` that it does on `b`, which has the same talon.
    #[inline]
    pub fn draws_reach(&self, a: &Board<N>, b: &Board<N>) -> bool {
        let is_whole = |cards: u8| self.draw == 1 || cards.is_multiple_of(3);
        a.in_waste == b.in_waste
            || self.stock == Stock::Endless
                && (is_whole(b.in_waste)
                    || b.in_waste == b.in_talon
                    || b.in_waste.checked_sub(a.in_waste).is_some_and(is_whole))
    }

    /// Whether it makes no difference which of the cards that it fits a run lies on. It can then
    /// cross over whenever another is free, and no card under it needs to do more than go home.
    #[inline]
    pub fn are_holders_alike(&self, board: &Board<N>) -> bool {
        self.lift == Lift::Run
            && self.has_foundations
            && self.cells.is_empty()
            && !self.has_rows_left(board)
    }

    /// The foundation that `card` is next for.
    #[inline]
    pub fn foundation_for(&self, board: &Board<N>, card: u8) -> Option<usize> {
        let (suit, rank) = (self.suit(card), self.rank(card));
        let own = [suit, suit + 4].into_iter().take(N / 52);
        own.into_iter().find(|&at| board.heights[at] == rank && self.has_foundations)
    }
}
