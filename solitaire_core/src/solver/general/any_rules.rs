//! The model for rules that no family covers. It plays real moves on real positions.

use super::model::{Goal, Model, Priority, mix};
use crate::{
    cards::Card,
    rules::{
        FoundationRule::{Pairs, WholeSuits},
        Move, PileType, Position,
    },
};

/// Any game.
pub struct AnyRules {
    start: Position,
    goal: Goal,
}

impl AnyRules {
    pub fn new(start: &Position, goal: Goal) -> Self {
        Self { start: start.clone(), goal }
    }

    /// `position` after `mv`, if any, and the safe moves that follow. All are added to `line`.
    fn play(position: &Position, mv: Option<Move>, line: &mut Vec<Move>) -> Position {
        let mut position = position.clone();
        let mut next = mv.or_else(|| position.safe_move());
        while let Some(mv) = next.filter(|&mv| position.play(mv).is_ok()) {
            line.push(mv);
            next = position.safe_move().filter(|_| !mv.takes_back());
        }
        position
    }

    fn counted(position: &Position, mv: Option<Move>, moves: i32) -> (Position, i32) {
        let mut line = Vec::new();
        (Self::play(position, mv, &mut line), moves + line.len() as i32)
    }
}

/// The legal moves, with one empty cell or column standing for the rest where all are alike.
pub fn different_moves(position: &Position) -> Vec<Move> {
    match position.description().deals_rows() && position.top(PileType::Stock).is_some() {
        true => position.legal_moves(),
        false => position.distinct_moves(),
    }
}

impl Model for AnyRules {
    type State = (Position, i32);
    type Step = Move;

    const NODES_PER_STEP: u32 = 5;

    fn start(&self) -> Self::State {
        Self::counted(&self.start, None, 0)
    }

    fn steps(&self, (position, _): &Self::State, steps: &mut Vec<Move>) {
        steps.extend(different_moves(position));
    }

    fn after(&self, (position, moves): &Self::State, step: Move) -> Self::State {
        Self::counted(position, Some(step), *moves)
    }

    fn hash(&self, (position, _): &Self::State) -> u64 {
        piles_in_play(position).fold(0, |hash, pile| {
            let cards = cards_that_matter(position, pile).iter();
            cards.fold(mix(hash, u64::MAX), |hash, card| mix(hash, card.index() as u64))
        })
    }

    fn is_as_good(&self, (a, a_moves): &Self::State, (b, b_moves): &Self::State) -> bool {
        let is_same = |pile| {
            cards_that_matter(a, pile) == cards_that_matter(b, pile)
                && a.face_down(pile) == b.face_down(pile)
        };
        (self.goal == Goal::AnyWin || a_moves <= b_moves)
            && a.recycles_left() >= b.recycles_left()
            && piles_in_play(a).all(is_same)
    }

    fn final_cost(&self, state: &Self::State) -> Option<i32> {
        self.least_cost(state).filter(|_| state.0.is_won())
    }

    fn least_cost(&self, (_, moves): &Self::State) -> Option<i32> {
        Some(if self.goal == Goal::AnyWin { 0 } else { *moves })
    }

    fn priority(&mut self, (position, moves): &Self::State) -> Priority {
        let (done, all) = position.cards_done();
        let columns = position.description().column_piles();
        let disorder = columns.map(|column| {
            position.pile(column).len() - position.movable(column).len().saturating_sub(1)
                + position.face_down(column)
        });
        let score = 2 * disorder.sum::<usize>() as i32 + moves;
        Priority { stage: all - done, score }
    }

    fn write(&self, steps: &[Move]) -> Option<Vec<Move>> {
        let mut line = Vec::new();
        let start = Self::play(&self.start, None, &mut line);
        steps.iter().fold(start, |position, &mv| Self::play(&position, Some(mv), &mut line));
        Some(line)
    }
}

/// Every pile but one of cards that have left the game.
fn piles_in_play(position: &Position) -> impl Iterator<Item = PileType> {
    let cards_leave = matches!(position.description().foundations, Some(Pairs | WholeSuits));
    position.grid().piles().filter(move |pile| !(cards_leave && pile.is_foundation()))
}

/// The cards of `pile`, or only its top card where the others never come back into play.
fn cards_that_matter(position: &Position, pile: PileType) -> &[Card] {
    let buries =
        position.description().waste_takes.is_some() && position.recycles_left() == Some(0);
    let cards = position.pile(pile);
    match pile.is_foundation() || (pile == PileType::Waste && buries) {
        true => &cards[cards.len().saturating_sub(1)..],
        false => cards,
    }
}
