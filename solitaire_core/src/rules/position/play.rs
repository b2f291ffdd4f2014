//! Makes a move, and does what then happens by itself.

use super::state::Position;
use crate::{
    cards::Rank,
    rules::{
        description::{Build, EmptyColumn, FoundationRule, StockRule},
        moves::{Move, MoveEffects, MoveError},
        pile::PileType,
    },
};

impl Position {
    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<MoveEffects, MoveError> {
        let (from, to, count) = self.resolve(mv)?;
        let cleared_before = self.points_for_clearing();
        let home = PileType::Foundation(0);
        match mv {
            Move::Draw if to.is_column() => {
                for column in self.description.column_piles().take(count) {
                    self.transfer(from, column, 1);
                }
            }
            Move::Draw => {
                let (source, target) = (self.slots.of_pile(from), self.slots.of_pile(to));
                self.piles.transfer_reversed(source, target, count);
                self.recycles = self.recycles.saturating_add(u32::from(to == PileType::Stock));
            }
            Move::Pair(..) => [from, to].into_iter().for_each(|pile| self.transfer(pile, home, 1)),
            _ => self.transfer(from, to, count),
        }
        let effects = self.settle();
        self.add_points(mv, (from, to), &effects, cleared_before);
        Ok(effects)
    }

    /// The position after `moves`, if they are legal.
    pub fn after(&self, moves: &[Move]) -> Option<Self> {
        let mut position = self.clone();
        moves.iter().all(|&mv| position.play(mv).is_ok()).then_some(position)
    }

    /// Whether `moves` are legal from here, and end in a win.
    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        self.after(moves).is_some_and(|end| end.is_won())
    }

    fn transfer(&mut self, from: PileType, to: PileType, count: usize) {
        self.piles.transfer(self.slots.of_pile(from), self.slots.of_pile(to), count);
    }

    /// Whole suits leave, the reserve fills empty columns, and uncovered cards turn up.
    pub(super) fn settle(&mut self) -> MoveEffects {
        let (description, mut effects) = (self.description, MoveEffects::default());
        let suits_leave = description.foundations == Some(FoundationRule::WholeSuits);
        let refills = description.columns.empty == EmptyColumn::Reserve;
        for column in description.column_piles() {
            while suits_leave && self.remove_whole_suit(column) {
                effects.suits_completed += 1;
            }
            if refills && self.top(column).is_none() && self.top(PileType::Reserve).is_some() {
                self.transfer(PileType::Reserve, column, 1);
            }
            let (slot, length) = (self.slots.of_pile(column), self.pile(column).len() as u8);
            if length > 0 && self.piles.face_down[slot] == length && !self.is_covered(column) {
                self.piles.face_down[slot] -= 1;
                effects.turned_up.extend(self.top(column));
            }
        }
        let shown = usize::from(description.stock == Some(StockRule::ToWaste { is_face_up: true }));
        let stock = self.pile(PileType::Stock).len().saturating_sub(shown);
        let reserve = self.pile(PileType::Reserve).len().saturating_sub(1);
        let reserve = reserve.min(self.face_down(PileType::Reserve));
        self.piles.face_down[self.slots.of_pile(PileType::Stock)] = stock as u8;
        self.piles.face_down[self.slots.of_pile(PileType::Reserve)] = reserve as u8;
        effects
    }

    /// Sends a suit from king to ace home from the top of `column`, if there is one.
    fn remove_whole_suit(&mut self, column: PileType) -> bool {
        let face_up = self.face_up(column);
        let is_whole = face_up.len() >= Rank::COUNT
            && self.top_run(face_up, Build::SameSuit).len() == Rank::COUNT;
        if is_whole {
            let home = PileType::Foundation((self.cards_home() / Rank::COUNT) as u8);
            let (source, target) = (self.slots.of_pile(column), self.slots.of_pile(home));
            self.piles.transfer_reversed(source, target, Rank::COUNT);
        }
        is_whole
    }
}
