//! Games in which kings leave alone, and other cards in pairs that add up to 13.
//!
//! A step makes the fewest draws that bring a card of the talon into play, and removes it. Of two
//! states with the same cards, one is as good if it can draw on to the other.

use std::{array, iter::repeat_n};

use super::{
    free_talon::FreeTalon,
    layout::{KINGS, Layout, has_plain_score, members, partners, set_of},
};
use crate::{
    rules::{FoundationRule, Move, PileType, Position, StockRule, WinRule},
    solver::{
        budget::{Budget, Stopped},
        general::model::{Goal, Model, Priority, mix},
    },
};

/// How many pairs of ranks add up to 13.
const SUMS: usize = 6;
/// More moves than any game needs.
const NEVER: u8 = 100;

/// A game of this family.
pub struct PairGame {
    position: Position,
    layout: Layout,
    goal: Goal,
    start: State,
    /// The cards that must leave for a win.
    needed: u64,
    is_stock_shown: bool,
    has_pass_limit: bool,
    /// For each pair of ranks and each set of their cards, the fewest pairs that remove the needed
    /// ones. A card never pairs with one that it lies over.
    fewest_pairs: [[u8; 256]; SUMS],
    free_talon: FreeTalon,
}

#[derive(Clone, Copy)]
pub struct State {
    pub left: u64,
    /// The cards of the columns that are in play.
    free: u64,
    moves: u16,
    removals: u8,
    /// How many cards are in the waste.
    waste: u8,
    /// How many are in the stock and the waste together.
    talon: u8,
    recycles_left: u8,
}

/// Removing two cards, or a king that is named twice, after using the stock `draws` times.
#[derive(Clone, Copy)]
pub struct Step {
    cards: [u8; 2],
    draws: u8,
    /// Whether one of the cards is then the waste's.
    uses_waste: bool,
}

impl PairGame {
    /// The game of `position`, if it is of this family.
    pub fn new(position: &Position, goal: Goal) -> Option<Self> {
        let game = position.description();
        let can_score = has_plain_score(position) && game.points.streak == [0, 0];
        if game.foundations != Some(FoundationRule::Pairs)
            || (goal == Goal::MostPoints && !can_score)
        {
            return None;
        }
        let layout = Layout::of(position)?;
        let left = layout.cards | set_of(&layout.talon);
        let needed = if game.win == WinRule::AllHome { left } else { layout.cards };
        Some(Self {
            position: position.clone(),
            goal,
            start: State {
                left,
                free: layout.free(),
                moves: 0,
                removals: 0,
                waste: position.pile(PileType::Waste).len() as u8,
                talon: layout.talon.len() as u8,
                recycles_left: position.recycles_left().unwrap_or(1) as u8,
            },
            needed,
            is_stock_shown: game.stock == Some(StockRule::ToWaste { is_face_up: true }),
            has_pass_limit: position.recycles_left().is_some(),
            fewest_pairs: array::from_fn(|rank| fewest_pairs(&layout, rank, needed)),
            free_talon: FreeTalon::default(),
            layout,
        })
    }

    /// The fewest removals that win, if the cards that are left can be paired at all.
    fn removals_needed(&self, state: &State) -> Option<i32> {
        let pairs = |rank| self.fewest_pairs[rank][of_ranks(state.left, rank)];
        let kings = (state.left & self.needed & KINGS).count_ones() as i32;
        let all = (0..SUMS).map(|rank| i32::from(pairs(rank))).sum::<i32>() + kings;
        (all < NEVER.into()).then_some(all)
    }

    /// How often the stock is used to get from `a` to `b`, which have the same cards.
    fn draws_between(&self, a: &State, b: &State) -> Option<i32> {
        let (pass, ahead) = (i32::from(a.talon) + 1, i32::from(b.waste) - i32::from(a.waste));
        let passes = match self.has_pass_limit {
            true => i32::from(a.recycles_left) - i32::from(b.recycles_left),
            false => i32::from(ahead < 0),
        };
        Some(passes * pass + ahead).filter(|&draws| draws >= 0)
    }

    fn talon_steps(&self, state: &State, steps: &mut Vec<Step>) {
        let (mut row, mut size) = ([0; 64], 0);
        for &card in &self.layout.talon {
            row[size % 64] = card;
            size += (state.left >> card & 1) as usize;
        }
        let (row, first) = (&row[..size], usize::from(state.waste));
        let next_pass = if state.recycles_left > 0 { first } else { 0 };
        for (draws, at) in (0..).zip((first..=size).chain(0..next_pass)) {
            let waste = at.checked_sub(1).map(|top| row[top]);
            let stock = row.get(at).copied().filter(|_| self.is_stock_shown);
            let mut remove = |card: u8, others: u64, uses_waste: bool| {
                let step = |other| Step { cards: [card, other as u8], draws, uses_waste };
                steps.extend(members(partners(card) & (others | 1 << card)).map(step));
            };
            // A card that was just drawn could have left from the stock, one move sooner.
            if let Some(card) = waste.filter(|_| draws == 0 || !self.is_stock_shown) {
                remove(card, state.free, true);
            }
            let Some(card) = stock else { continue };
            remove(card, state.free, false);
            if 1 << card & KINGS != 0 {
                // Removing it takes no more moves than drawing it.
                return;
            }
            remove(card, set_of(&waste), true);
        }
    }

    fn points(&self, removals: i32, left: u64) -> i32 {
        removals * self.position.description().points.home + self.layout.points_for_clearing(left)
    }
}

/// The cards of `set` that have `rank`, counted from 0, and above them their partners.
fn of_ranks(set: u64, rank: usize) -> usize {
    (set >> (4 * rank) & 0xf | (set >> (44 - 4 * rank) & 0xf) << 4) as usize
}

fn fewest_pairs(layout: &Layout, rank: usize, needed: u64) -> [u8; 256] {
    let card = |bit: usize| if bit < 4 { 4 * rank + bit } else { 40 - 4 * rank + bit };
    let over: [usize; 8] = array::from_fn(|bit| of_ranks(layout.all_over(card(bit)), rank));
    let mut fewest = [0; 256];
    for set in 1..256 {
        let Some(bit) = members((set & of_ranks(needed, rank)) as u64).next() else { continue };
        let others = set & !over[bit] & if bit < 4 { 0xf0 } else { 0xf };
        let others = members(others as u64).filter(|&other| over[other] >> bit & 1 == 0);
        let pairs = others.map(|other| fewest[set & !(1 << bit | 1 << other)] + 1);
        fewest[set] = pairs.fold(NEVER, u8::min);
    }
    fewest
}

impl Model for PairGame {
    type State = State;
    type Step = Step;

    fn start(&self) -> State {
        self.start
    }

    fn steps(&self, state: &State, steps: &mut Vec<Step>) {
        if state.left & self.needed == 0 {
            return;
        }
        let step = |card: usize, other| Step {
            cards: [card as u8, other as u8],
            draws: 0,
            uses_waste: false,
        };
        if let Some(king) = members(state.free & KINGS).next() {
            steps.push(step(king, king));
            // The last card ends the game, so other points must be gained before it goes.
            if self.goal != Goal::MostPoints || state.left & self.needed != 1 << king {
                return;
            }
        }
        self.talon_steps(state, steps);
        for card in members(state.free & ((1 << (4 * SUMS)) - 1)) {
            steps.extend(members(state.free & partners(card as u8)).map(|other| step(card, other)));
        }
    }

    #[inline]
    fn after(&self, state: &State, Step { cards, draws, uses_waste }: Step) -> State {
        let (gone, mut next) = (set_of(&cards), *state);
        next.left &= !gone;
        for card in cards {
            next.free = self.layout.free_after(card, next.free, next.left);
        }
        next.waste += draws;
        if next.waste > state.talon {
            next.waste -= state.talon + 1;
            next.recycles_left -= u8::from(self.has_pass_limit);
        }
        next.waste -= u8::from(uses_waste);
        next.talon -= (gone & !self.layout.cards).count_ones() as u8;
        next.moves += u16::from(draws) + 1;
        next.removals += 1;
        next
    }

    fn hash(&self, state: &State) -> u64 {
        mix(0, state.left)
    }

    fn is_as_good(&self, a: &State, b: &State) -> bool {
        let is_in_time = |draws| {
            !matches!(self.goal, Goal::FewestMoves { .. })
                || i32::from(a.moves) + draws <= i32::from(b.moves)
        };
        a.left == b.left && self.draws_between(a, b).is_some_and(is_in_time)
    }

    fn final_cost(&self, state: &State) -> Option<i32> {
        match self.goal {
            Goal::MostPoints => Some(-self.points(state.removals.into(), state.left)),
            _ if state.left & self.needed == 0 => self.least_cost(state),
            _ => None,
        }
    }

    #[inline]
    fn least_cost(&self, state: &State) -> Option<i32> {
        match self.goal {
            Goal::AnyWin => self.removals_needed(state).map(|_| 0),
            Goal::FewestMoves { .. } => {
                self.removals_needed(state).map(|it| it + i32::from(state.moves))
            }
            Goal::MostPoints => {
                let most = (state.left.count_ones() + (state.left & KINGS).count_ones()) / 2;
                Some(-self.points(i32::from(state.removals) + most as i32, 0))
            }
        }
    }

    fn open(&mut self, state: &State, budget: &mut Budget) -> Result<bool, Stopped> {
        Ok(self.goal == Goal::MostPoints
            || self.free_talon.may_win(&self.layout, state.left, state.free, budget)?)
    }

    fn priority(&mut self, state: &State) -> Priority {
        let in_columns = (state.left & self.layout.cards).count_ones() as i32;
        let draws = i32::from(state.moves) - i32::from(state.removals);
        Priority { stage: usize::from(64 - state.removals), score: draws + 3 * in_columns }
    }

    fn write(&self, steps: &[Step]) -> Option<Vec<Move>> {
        let (mut position, mut line) = (self.position.clone(), Vec::new());
        for &Step { cards: [first, second], draws, uses_waste } in steps {
            let is_in_talon = |card: u8| self.layout.cards >> card & 1 == 0;
            let pile = |card: u8, is_waste: bool| match is_in_talon(card) {
                true if is_waste => PileType::Waste,
                true => PileType::Stock,
                false => self.layout.piles[usize::from(card)],
            };
            let is_king = first == second;
            let from = pile(first, uses_waste && (is_king || !is_in_talon(second)));
            let to = if is_king { PileType::Foundation(0) } else { pile(second, true) };
            position = position.after(&vec![Move::Draw; draws.into()])?;
            let mv = position.validate(from, to, 1).ok()?;
            position.play(mv).ok()?;
            line.extend(repeat_n(Move::Draw, draws.into()).chain([mv]));
        }
        Some(line)
    }
}
