//! Games in which one pile takes the cards that are one rank higher or lower than its top.
//!
//! A step takes a free card after the fewest draws that let it go, as more draws only leave fewer
//! choices. Of two states with the same cards and the same rank on top, the one with fewer draws
//! is as good.

use std::iter::repeat_n;

use super::layout::{Layout, ONES, count_by_rank, has_plain_score, members, set_of};
use crate::{
    cards::Rank,
    rules::{FoundationRule, Move, Neighbours, PileType, Position},
    solver::general::model::{Goal, Model, Priority, mix},
};

/// The top of a pile that has no card yet.
const NO_RANK: u8 = Rank::COUNT as u8;

/// A game of this family.
pub struct NeighbourGame {
    layout: Layout,
    goal: Goal,
    start: State,
    has_hole: bool,
    is_round: bool,
    /// The cards that go on each rank.
    takes: [u64; Rank::COUNT + 1],
    /// For each number of draws made, the cards still in the stock.
    stock_left: Vec<u64>,
    /// For each number of draws made, how many there are when a card of each rank can next go.
    next_chance: Vec<[Option<u8>; Rank::COUNT]>,
    /// The points for the first card of a streak, and how many more for each next one.
    card_points: [i32; 2],
}

#[derive(Clone, Copy)]
pub struct State {
    pub left: u64,
    free: u64,
    points: i32,
    top: u8,
    draws: u8,
    /// No win takes fewer draws in all. For another goal than the fewest moves, it is the whole stock.
    least_draws: u8,
    streak: u8,
    count: u8,
}

/// Taking `card`, when there have been `draws` in all.
#[derive(Clone, Copy)]
pub struct Step {
    card: u8,
    draws: u8,
}

impl NeighbourGame {
    /// The game of `position`, if it is of this family.
    pub fn new(position: &Position, goal: Goal) -> Option<Self> {
        let game = position.description();
        let (target, neighbours) = match (game.foundations, game.waste_takes) {
            (Some(FoundationRule::Neighbours(rule)), None) if game.stock.is_none() => {
                (PileType::Foundation(0), rule)
            }
            (None, Some(rule)) if position.recycles_left() == Some(0) => (PileType::Waste, rule),
            _ => return None,
        };
        let layout = Layout::of(position)?;
        if goal == Goal::MostPoints && !has_plain_score(position) {
            return None;
        }
        let mut takes = [u64::MAX; Rank::COUNT + 1];
        for (top, cards) in Rank::all().zip(&mut takes) {
            let ranks = Rank::all().filter(|&rank| neighbours.are(rank, top));
            *cards = ranks.fold(0, |set, rank| set | 0xf << (4 * (rank.value() - 1)));
        }
        let stock = &layout.talon[position.pile(PileType::Waste).len()..];
        // A stock that shows its top card lets that be played too, which is as good as a draw
        // unless it scores.
        if goal == Goal::MostPoints && !position.movable(PileType::Stock).is_empty() {
            return None;
        }
        let next_chance = |draws: usize| {
            std::array::from_fn(|rank| {
                let fits = |card: &u8| takes[usize::from(card / 4)] >> (4 * rank) & 1 == 1;
                stock[draws..].iter().position(fits).map(|at| (draws + at + 1) as u8)
            })
        };
        let ([first, more], has_hole) = (game.points.streak, target.is_foundation());
        Some(Self {
            start: State {
                left: layout.cards,
                free: layout.free(),
                points: 0,
                top: position.top(target).map_or(NO_RANK, |card| card.rank().value() - 1),
                draws: 0,
                least_draws: if matches!(goal, Goal::FewestMoves { .. }) {
                    0
                } else {
                    stock.len() as u8
                },
                streak: position.streak().min(200) as u8,
                count: layout.cards.count_ones() as u8,
            },
            goal,
            has_hole,
            is_round: neighbours == Neighbours::RoundTheCorner,
            takes,
            stock_left: (0..=stock.len()).map(|draws| set_of(&stock[draws..])).collect(),
            next_chance: (0..=stock.len()).map(next_chance).collect(),
            card_points: [first + if has_hole { game.points.home } else { 0 }, more],
            layout,
        })
    }

    /// Whether, within its least draws, some rank has more cards left than there are cards that they
    /// could follow, or cannot be reached at all.
    fn lacks_neighbours(&self, state: &State) -> bool {
        if state.top == NO_RANK {
            return false;
        }
        let stock = self.stock_left[usize::from(state.draws)]
            & !self.stock_left[usize::from(state.least_draws)];
        let before = count_by_rank(state.left | stock) + (1 << (4 * state.top));
        let corner = if self.is_round { before >> 48 | (before & 0xf) << 48 } else { 0 };
        let beside = ((before << 4) + (before >> 4) + corner) & (ONES * 0xf);
        // Eight is lowered to seven, so that no digit borrows from the next.
        let beside = beside - (beside >> 3 & ONES);
        (count_by_rank(state.left) + ONES * 7 - beside) & (ONES * 8) != 0
            || (self.has_hole && self.has_gap(before))
    }

    /// Whether the stock has the draws that a win needs.
    fn is_in_stock(&self, state: &State) -> bool {
        usize::from(state.least_draws) < self.stock_left.len()
    }

    /// Whether the ranks that `counts` has fall into groups between which there is no way.
    fn has_gap(&self, counts: u64) -> bool {
        let ranks = (counts | counts >> 1 | counts >> 2) & ONES;
        let firsts = ranks & !(ranks << 4 | if self.is_round { ranks >> 48 } else { 0 });
        firsts & firsts.wrapping_sub(1) != 0
    }

    /// The rank on top, or none if no free card goes on it, as it then makes no difference.
    fn compared_top(&self, state: &State) -> u8 {
        let is_used = state.free & self.takes[usize::from(state.top)] != 0;
        if is_used || self.goal == Goal::AnyWin { state.top } else { NO_RANK + 1 }
    }

    /// The points for `count` cards in a row after a streak of `streak`.
    fn points_for(&self, count: u8, streak: u8) -> i32 {
        let ([first, more], count) = (self.card_points, i32::from(count));
        count * first + more * (count * i32::from(streak) + count * (count - 1) / 2)
    }
}

impl Model for NeighbourGame {
    type State = State;
    type Step = Step;

    fn start(&self) -> State {
        self.start
    }

    fn steps(&self, state: &State, steps: &mut Vec<Step>) {
        let at_once = state.free & self.takes[usize::from(state.top)];
        let chances = &self.next_chance[usize::from(state.draws)];
        if !self.has_hole {
            let later = |card: usize| Some(Step { card: card as u8, draws: chances[card / 4]? });
            steps.extend(members(state.free & !at_once).filter_map(later));
        }
        steps.extend(members(at_once).map(|card| Step { card: card as u8, draws: state.draws }));
    }

    #[inline]
    fn after(&self, state: &State, Step { card, draws }: Step) -> State {
        let left = state.left & !(1 << card);
        let streak = if draws == state.draws { state.streak } else { 0 };
        let points = match self.goal {
            Goal::MostPoints => state.points + self.points_for(1, streak),
            _ => 0,
        };
        let (free, count) = (self.layout.free_after(card, state.free, left), state.count - 1);
        let must_draw =
            !self.has_hole && left != 0 && free & self.takes[usize::from(card / 4)] == 0;
        let least_draws = state.least_draws.max(draws + u8::from(must_draw));
        let mut next = State {
            left,
            free,
            points,
            top: card / 4,
            draws,
            least_draws,
            streak: streak + 1,
            count,
        };
        while self.goal != Goal::MostPoints
            && self.is_in_stock(&next)
            && self.lacks_neighbours(&next)
        {
            next.least_draws += 1;
        }
        next
    }

    fn hash(&self, state: &State) -> u64 {
        mix(state.left, u64::from(self.compared_top(state)) << 56)
    }

    fn is_as_good(&self, a: &State, b: &State) -> bool {
        let scores_as_much = || {
            let longer = b.streak.saturating_sub(a.streak);
            a.points >= b.points + self.card_points[1] * i32::from(longer) * i32::from(a.count)
        };
        (a.left, self.compared_top(a)) == (b.left, self.compared_top(b))
            && a.draws <= b.draws
            && (self.goal != Goal::MostPoints || scores_as_much())
    }

    fn final_cost(&self, state: &State) -> Option<i32> {
        match self.goal {
            Goal::MostPoints => Some(-state.points - self.layout.points_for_clearing(state.left)),
            _ if state.left == 0 => self.least_cost(state),
            _ => None,
        }
    }

    #[inline]
    fn least_cost(&self, state: &State) -> Option<i32> {
        match self.goal {
            Goal::MostPoints => {
                let to_come = self.points_for(state.count, state.streak);
                Some(-state.points - to_come - self.layout.points_for_clearing(0))
            }
            _ if !self.is_in_stock(state) => None,
            Goal::AnyWin => Some(0),
            Goal::FewestMoves { .. } => Some(i32::from(self.start.count + state.least_draws)),
        }
    }

    fn priority(&mut self, state: &State) -> Priority {
        let (count, draws) = (i32::from(state.count), i32::from(state.draws));
        match self.goal {
            Goal::AnyWin => {
                // The more evenly the ranks are left, the more ways there are through them.
                let counts = count_by_rank(state.left);
                let squares: u64 =
                    (0..Rank::COUNT).map(|rank| (counts >> (4 * rank) & 0xf).pow(2)).sum();
                Priority { stage: state.count.into(), score: 8 * draws + squares as i32 }
            }
            // With the fewest draws first, no state is expanded and then reached in a better way.
            Goal::FewestMoves { .. } => {
                Priority { stage: 0, score: 64 * i32::from(state.least_draws) + count }
            }
            Goal::MostPoints => Priority { stage: 0, score: 64 * draws - count },
        }
    }

    fn write(&self, steps: &[Step]) -> Option<Vec<Move>> {
        let (mut line, mut drawn) = (Vec::new(), 0);
        for &Step { card, draws } in steps {
            line.extend(repeat_n(Move::Draw, (draws - drawn).into()));
            drawn = draws;
            line.push(match self.layout.piles[usize::from(card)] {
                pile if self.has_hole => Move::ToFoundation(pile),
                pile => Move::To(pile, PileType::Waste),
            });
        }
        Some(line)
    }
}
