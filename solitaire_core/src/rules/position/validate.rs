//! Which moves are legal.

use std::{collections::HashSet, mem::discriminant};

use super::state::Position;
use crate::{
    cards::{Card, Rank, Suit},
    rules::{
        description::{Build, EmptyColumn, FoundationRule, Lift, Neighbours, StockRule},
        moves::{Move, MoveError},
        pile::PileType,
        released_notation::ReleasedNotation,
    },
};

impl Position {
    /// The cards of `pile` that can be picked up together, bottom first.
    pub fn movable(&self, pile: PileType) -> &[Card] {
        let (description, face_up) = (self.description, self.face_up(pile));
        let count = match pile {
            PileType::Tableau(_) => match (description.columns.lift, description.columns.build) {
                (Lift::Any, _) => return face_up,
                (Lift::Run | Lift::CardByCard, Some(build)) => return self.top_run(face_up, build),
                (Lift::RunInSuit, _) => return self.top_run(face_up, Build::SameSuit),
                _ => usize::from(!self.is_covered(pile)),
            },
            PileType::Foundation(_) => usize::from(description.gives_back),
            PileType::Waste => usize::from(description.waste_takes.is_none()),
            PileType::Stock | PileType::Reserve | PileType::Cell(_) => 1,
        };
        &face_up[face_up.len().saturating_sub(count)..]
    }

    /// The longest run on top of `cards` that is built as `build` says.
    pub(super) fn top_run<'a>(&self, cards: &'a [Card], build: Build) -> &'a [Card] {
        let last_break = cards.windows(2).rposition(|pair| !self.fits(pair[1], pair[0], build));
        &cards[last_break.map_or(0, |index| index + 1)..]
    }

    /// Whether `card` can be built on `holder` in a column.
    pub fn builds_on(&self, card: Card, holder: Card) -> bool {
        self.description.columns.build.is_some_and(|build| self.fits(card, holder, build))
    }

    fn fits(&self, card: Card, onto: Card, build: Build) -> bool {
        self.steps_up(card) + 1 == self.steps_up(onto) && build.suits_fit(card, onto)
    }

    /// How many cards of its suit go home before `card`.
    pub fn steps_up(&self, card: Card) -> usize {
        card.rank().steps_from(self.base)
    }

    /// The foundation of its suit that `card` is next for, if the game builds suits up.
    pub fn foundation_for(&self, card: Card) -> Option<PileType> {
        let own = self.description.foundation_piles().skip(card.suit() as usize);
        let by_suit = self.description.foundations == Some(FoundationRule::Suits);
        own.step_by(Suit::ALL.len())
            .find(|&pile| by_suit && self.pile(pile).len() == self.steps_up(card))
    }

    /// Checks moving the top `count` cards of `from` to `to`, and names that move. Any foundation
    /// stands for the card's own, and a pair is a move from one of its cards to the other.
    pub fn validate(&self, from: PileType, to: PileType, count: usize) -> Result<Move, MoveError> {
        let run = self.lift(from)?;
        let card = run.len().checked_sub(count).and_then(|start| run.get(start));
        self.check_target(from, to, *card.ok_or(MoveError::WrongCount)?, count)
    }

    /// Checks `mv`, and gives its source, target and number of cards. A draw goes from the stock to
    /// the waste or the first column, and turning the waste over goes from the waste to the stock.
    pub fn resolve(&self, mv: Move) -> Result<(PileType, PileType, usize), MoveError> {
        let (from, to, count) = match mv {
            Move::Draw => return self.resolve_draw(),
            Move::ToFoundation(from) => {
                let own = self.top(from).and_then(|card| self.foundation_for(card));
                (from, own.unwrap_or(PileType::Foundation(0)), 1)
            }
            Move::To(from, to) if self.implies_count(to) => (from, to, self.count_for(from, to)),
            Move::To(from, to) | Move::Pair(from, to) => (from, to, 1),
            Move::Run { from, to, count } => (from, to, count.into()),
        };
        // Each move has one name, so that it can be found among the legal moves.
        let is_its_name = self.validate(from, to, count)? == mv;
        if is_its_name { Ok((from, to, count)) } else { Err(MoveError::NeedlessCount) }
    }

    /// How many cards are meant where only a source and a target are named: the most that can go.
    /// Where none can, it is the count whose refusal explains the most.
    pub fn count_for(&self, from: PileType, to: PileType) -> usize {
        let run = self.movable(from);
        let mut lacks_room = None;
        for (count, &card) in (1..=run.len()).rev().zip(run) {
            match self.check_target(from, to, card, count) {
                Ok(_) => return count,
                Err(MoveError::RunTooLong { .. }) => lacks_room = Some(count),
                Err(_) => {}
            }
        }
        lacks_room.unwrap_or(1)
    }

    /// Every legal move: to each empty cell and each empty column, and with each count.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::from_iter(self.resolve_draw().ok().map(|_| Move::Draw));
        let others = self.grid().piles().filter(|to| !to.is_foundation());
        for from in self.grid().piles() {
            let Ok(run) = self.lift(from) else { continue };
            for to in [PileType::Foundation(0)].into_iter().chain(others.clone()) {
                for (count, &card) in (1..).zip(run.iter().rev()) {
                    match self.check_target(from, to, card, count) {
                        Ok(Move::Pair(first, _)) if first != from => {}
                        Ok(mv) => moves.push(mv),
                        Err(_) => {}
                    }
                }
            }
        }
        moves
    }

    /// The legal moves that change something, with one empty cell or column standing for the rest.
    pub fn distinct_moves(&self) -> Vec<Move> {
        let mut seen = HashSet::new();
        let mut moves = self.legal_moves();
        moves.retain(|&mv| match self.resolve(mv) {
            Ok((from, to, count)) if mv != Move::Draw && self.top(to).is_none() => {
                let kind = discriminant(&to);
                let only_changes_place =
                    discriminant(&from) == kind && count == self.pile(from).len();
                !only_changes_place && seen.insert((from, kind, count))
            }
            _ => true,
        });
        moves
    }

    /// The most cards that can move to `target` together, where a run really moves one card at a
    /// time, by way of the free cells and the other empty columns.
    pub fn longest_move_to(&self, target: PileType) -> usize {
        let spare_columns = self.spare_columns(target).count() as u32;
        (self.free_cells() + 1).saturating_mul(2_usize.saturating_pow(spare_columns))
    }

    /// The empty columns in which any card can wait on its way to `target`.
    pub(crate) fn spare_columns(&self, target: PileType) -> impl Iterator<Item = PileType> {
        let takes_any = self.description.columns.empty.takes_any();
        let columns = self.description.column_piles();
        columns.filter(move |&it| takes_any && it != target && self.pile(it).is_empty())
    }

    /// The cards of `pile` that can be picked up, if there are any.
    fn lift(&self, pile: PileType) -> Result<&[Card], MoveError> {
        match self.movable(pile) {
            _ if self.is_won() => Err(MoveError::GameWon),
            [] if self.is_covered(pile) => Err(MoveError::Covered),
            [] => Err(MoveError::NothingToMove),
            run => Ok(run),
        }
    }

    /// Whether the name of a move to `to` leaves its count out.
    fn implies_count(&self, to: PileType) -> bool {
        ReleasedNotation::of(self.rules.variant()).is_some()
            && to.is_column()
            && !(self.description.columns.empty.takes_any() && self.pile(to).is_empty())
    }

    /// Checks putting `count` cards of `from`, of which `card` is the lowest, on `to`.
    #[inline]
    fn check_target(
        &self,
        from: PileType,
        to: PileType,
        card: Card,
        count: usize,
    ) -> Result<Move, MoveError> {
        let description = self.description;
        match to {
            _ if from == to || !description.has(to) => Err(MoveError::WrongTarget),
            PileType::Foundation(_) if from.is_foundation() => Err(MoveError::WrongTarget),
            PileType::Foundation(_) => {
                self.check_home(card, count).map(|()| Move::ToFoundation(from))
            }
            _ if description.foundations == Some(FoundationRule::Pairs) => {
                self.check_partner(card, to).map(|()| Move::pair(from, to))
            }
            PileType::Tableau(_) => {
                self.check_column(card, count, to)?;
                let has_count = count > 1 && !self.implies_count(to);
                Ok(if has_count {
                    Move::Run { from, to, count: count as u8 }
                } else {
                    Move::To(from, to)
                })
            }
            PileType::Cell(_) if count > 1 => Err(MoveError::WrongCount),
            PileType::Cell(_) if self.top(to).is_some() => Err(MoveError::CellTaken),
            PileType::Cell(_) => Ok(Move::To(from, to)),
            PileType::Waste => {
                let neighbours = description.waste_takes.ok_or(MoveError::WrongTarget)?;
                self.check_neighbour(card, count, to, neighbours).map(|()| Move::To(from, to))
            }
            PileType::Stock | PileType::Reserve => Err(MoveError::WrongTarget),
        }
    }

    #[inline]
    fn check_column(&self, card: Card, count: usize, to: PileType) -> Result<(), MoveError> {
        let columns = &self.description.columns;
        match (self.top(to), columns.build, columns.empty) {
            (Some(_), None, _) | (None, _, EmptyColumn::Nothing) => Err(MoveError::WrongTarget),
            (Some(onto), Some(build), _) if !self.fits(card, onto, build) => {
                Err(MoveError::DoesNotFit { build, card, onto })
            }
            (None, _, EmptyColumn::King) if self.steps_up(card) + 1 < Rank::COUNT => {
                Err(MoveError::NeedsKing)
            }
            _ if count > 1 && columns.lift == Lift::CardByCard => match self.longest_move_to(to) {
                most if count > most => Err(MoveError::RunTooLong { count, most }),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn check_home(&self, card: Card, count: usize) -> Result<(), MoveError> {
        match self.description.foundations {
            None | Some(FoundationRule::WholeSuits) => Err(MoveError::WrongTarget),
            _ if count > 1 => Err(MoveError::WrongCount),
            Some(FoundationRule::Suits) => {
                self.foundation_for(card).map(drop).ok_or(MoveError::NotNext(card))
            }
            Some(FoundationRule::Neighbours(neighbours)) => {
                self.check_neighbour(card, count, PileType::Foundation(0), neighbours)
            }
            Some(FoundationRule::Pairs) if card.rank() == Rank::KING => Ok(()),
            Some(FoundationRule::Pairs) => Err(MoveError::NeedsPartner(card)),
        }
    }

    fn check_neighbour(
        &self,
        card: Card,
        count: usize,
        to: PileType,
        neighbours: Neighbours,
    ) -> Result<(), MoveError> {
        match self.top(to) {
            _ if count > 1 => Err(MoveError::WrongCount),
            Some(onto) if !neighbours.are(card.rank(), onto.rank()) => {
                Err(MoveError::NotANeighbour { card, onto })
            }
            _ => Ok(()),
        }
    }

    fn check_partner(&self, card: Card, pile: PileType) -> Result<(), MoveError> {
        match *self.movable(pile) {
            [other] if card.pairs_with(other) => Ok(()),
            [other] => Err(MoveError::NotAPair { card, other }),
            _ if self.is_covered(pile) => Err(MoveError::Covered),
            _ => Err(MoveError::WrongTarget),
        }
    }

    fn resolve_draw(&self) -> Result<(PileType, PileType, usize), MoveError> {
        use PileType::{Stock, Waste};
        let (stock, waste) = (self.pile(Stock).len(), self.pile(Waste).len());
        let columns = self.description.columns.count;
        match self.description.stock {
            _ if self.is_won() => Err(MoveError::GameWon),
            None => Err(MoveError::NoStock),
            Some(StockRule::ToWaste { .. }) => match (stock, waste) {
                (0, 0) => Err(MoveError::NothingToDraw),
                (0, _) if self.recycles_left() == Some(0) => Err(MoveError::NoPassesLeft),
                (0, _) => Ok((Waste, Stock, waste)),
                _ => Ok((Stock, Waste, stock.min(self.rules.options().draw.count()))),
            },
            Some(StockRule::ToColumns { .. }) if stock == 0 => Err(MoveError::StockEmpty),
            // With fewer cards than columns, one has to stay empty, and the game must go on.
            Some(StockRule::ToColumns { needs_full_columns: true })
                if self.cards_in_columns() >= columns && self.empty_columns() > 0 =>
            {
                Err(MoveError::EmptyColumn)
            }
            Some(StockRule::ToColumns { .. }) => {
                Ok((Stock, PileType::Tableau(0), stock.min(columns)))
            }
        }
    }
}
