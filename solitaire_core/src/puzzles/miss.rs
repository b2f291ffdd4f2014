//! Why a line fails.

use std::cell::LazyCell;

use super::{goal::Target, search::shortest, shortfall::Problem, sight::Sight};
use crate::{
    cards::Card,
    coach::Mentions,
    review::{Cause, Habit, NamedCard, transfer::Transfer},
    rules::{Move, PileType, Position},
    solver::{Limits, budget::Budget},
};

/// How many moves past the limit a slower way is looked for.
const EXTRA_MOVES: usize = 4;
/// The search for each possible reason.
const REASON_LIMITS: Limits = Limits::nodes(5_000);

/// Why a line fails.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Miss {
    /// The move loses the game, for this cause if a search proves one.
    Loses(Option<Cause>),
    /// The move is a mistake of this kind.
    Habit(Habit),
    /// A move was spent on the stock.
    Drew,
    /// The streak can have at most this many cards.
    StreakEnds(u8),
    /// The last move used up or covered `card`. A solution has it take `other`, which is now stuck.
    Needed {
        /// The card that is gone or covered.
        card: Card,
        /// The card that needed it.
        other: Card,
    },
    /// The last move put `card` in a cell. A solution needs every free cell, the last for `other`.
    CellNeeded {
        /// The card that takes up the cell.
        card: Card,
        /// The card that needed it.
        other: Card,
    },
    /// The last move put `card` in the last empty column, where a solution puts `other`.
    ColumnNeeded {
        /// The card that takes up the column.
        card: Card,
        /// The card that needed it.
        other: Card,
    },
    /// The last move put `card` on `other`, which a solution moves or builds on.
    Covers {
        /// The card that is now in the way.
        card: Card,
        /// The card under it.
        other: Card,
    },
    /// The last move, of this card, left the target just as far away.
    Idle(Card),
    /// At least this many cards still have to move, which takes more moves than are left.
    TooMany(u8),
    /// By the cards in sight, that way takes this many moves in all.
    TooSlow(u8),
    /// This card has to move, and no card in sight lets it in the moves that are left.
    Stuck(Card),
    /// The moves that are left can bring the goal's count only this far.
    FallsShort(u8),
    /// No more is known than that the moves that are left are too few.
    OutOfReach,
}

impl Miss {
    /// Its name in messages, such as `too-slow`.
    pub fn id(&self) -> &'static str {
        self.into()
    }

    /// The cards or the number that it names. A [`Cause`] has cards of its own.
    pub fn mentions(&self) -> Mentions {
        let none = Mentions::default();
        match *self {
            Self::StreakEnds(count)
            | Self::TooSlow(count)
            | Self::FallsShort(count)
            | Self::TooMany(count) => Mentions { count: Some(count), ..none },
            Self::Needed { card, other }
            | Self::CellNeeded { card, other }
            | Self::ColumnNeeded { card, other }
            | Self::Covers { card, other } => {
                Mentions { card: Some(card), other: Some(other), ..none }
            }
            Self::Stuck(card) | Self::Idle(card) => Mentions { card: Some(card), ..none },
            Self::Loses(_) | Self::Habit(_) | Self::Drew | Self::OutOfReach => none,
        }
    }
}

/// A line after which its target cannot be reached in time.
pub(super) struct FailedLine<'a> {
    pub problem: &'a Problem<'a>,
    pub played: &'a [Move],
    pub now: &'a Position,
    pub sight: Sight,
    /// How many moves are left.
    pub left: usize,
    pub cancelled: &'a dyn Fn() -> bool,
}

impl FailedLine<'_> {
    /// The most telling reason that a search proves.
    pub fn miss(&self) -> Miss {
        if self.played.last() == Some(&Move::Draw) {
            return Miss::Drew;
        }
        if let Target::Streak(_) = self.problem.target {
            return self.streak().map_or(Miss::OutOfReach, Miss::StreakEnds);
        }
        let Some((made, before)) = self.last_move() else { return Miss::OutOfReach };
        let better = self.better_line(&before).unwrap_or_default();
        let total = LazyCell::new(|| self.total_moves());
        let is_idle = || {
            self.problem.shortfall(self.now) >= self.problem.shortfall(&before)
                && total.map(usize::from) == Some(self.played.len() + self.left + 1)
        };
        self.needed_card(made, &better)
            .or_else(|| needed_room(made, self.now, &better))
            .or_else(|| self.stuck_card().map(Miss::Stuck))
            .or_else(|| covered_card(made, &better))
            .or_else(|| self.best_count().map(Miss::FallsShort))
            .or_else(|| is_idle().then_some(Miss::Idle(made.card.card)))
            .or_else(|| self.cards_to_move().map(Miss::TooMany))
            .or_else(|| total.map(Miss::TooSlow))
            .unwrap_or(Miss::OutOfReach)
    }

    /// The last move, and the position that it was made in.
    fn last_move(&self) -> Option<(Transfer, Position)> {
        let (&last, earlier) = self.played.split_last()?;
        let before = self.problem.start.after(earlier)?;
        Some((Transfer::of(&before, last)?, before))
    }

    /// The moves that were still in time `before` the last one, each with the position after it.
    fn better_line(&self, before: &Position) -> Option<Vec<(Transfer, Position)>> {
        let (sight, mut position) = (Some(self.sight), before.clone());
        let line =
            self.problem.shortest(before, sight, self.left + 1, &mut self.budget()).ok()??;
        let step = |mv| {
            let it = Transfer::of(&position, mv)?;
            position.play(mv).ok()?;
            Some((it, position.clone()))
        };
        line.into_iter().map(step).collect()
    }

    fn budget(&self) -> Budget<'_> {
        Budget::new(REASON_LIMITS, self.cancelled)
    }

    fn streak(&self) -> Option<u8> {
        if self.played.contains(&Move::Draw) {
            return None;
        }
        // A streak is as long as its moves, so only a line with no draw is short enough.
        let falls_short = |more: &usize| {
            let problem = Problem::new(self.now, Target::Streak(*more as u8 + 1));
            problem.shortest(self.now, None, more + 1, &mut self.budget()) == Ok(None)
        };
        (0..self.left).find(falls_short).map(|more| (self.played.len() + more) as u8)
    }

    fn needed_card(&self, made: Transfer, better: &[(Transfer, Position)]) -> Option<Miss> {
        let used = match made.is_take() {
            true => [Some(made.card), made.partner()],
            false => [made.onto, None],
        };
        for (it, _) in better.iter().filter(|_| self.left > 0) {
            let as_partner = it.partner().map(|other| (it.card, other));
            let mut uses = it.onto.map(|onto| (onto, it.card)).into_iter().chain(as_partner);
            let is_lost = |&(card, other): &_| {
                used.contains(&Some(card)) && !used.contains(&Some(other)) && self.is_stuck(other)
            };
            if let Some((card, other)) = uses.find(is_lost) {
                // Two copies of one card would make a riddle of the message.
                return (other.card != card.card && other.card != made.card.card)
                    .then_some(Miss::Needed { card: card.card, other: other.card });
            }
        }
        None
    }

    /// Whether it is proven that the cards in sight cannot move `card` in the moves that are left.
    fn is_stuck(&self, card: NamedCard) -> bool {
        self.now.find(card.id).is_some_and(|(pile, _)| {
            let stays = |it: &Position| usize::from(it.card_ids(pile).contains(&card.id));
            shortest(self.now, &stays, Some(self.sight), self.left, &mut self.budget()) == Ok(None)
        })
    }

    fn cards_to_move(&self) -> Option<u8> {
        // In a layout, one move can turn two cards.
        let turns = matches!(self.problem.target, Target::TurnUp(_)) && self.now.grid().has_covers;
        (!turns && self.problem.least_moves(self.now) > self.left)
            .then(|| self.problem.shortfall(self.now) as u8)
    }

    fn total_moves(&self) -> Option<u8> {
        let most = self.left + EXTRA_MOVES;
        let rest =
            self.problem.shortest(self.now, Some(self.sight), most, &mut self.budget()).ok()??;
        Some((self.played.len() + rest.len()) as u8)
    }

    fn stuck_card(&self) -> Option<Card> {
        let now = self.now;
        let must_move = |&pile: &PileType| {
            let buries = |is_wanted: &dyn Fn(&Card) -> bool| {
                now.face_up(pile).iter().rev().skip(1).any(is_wanted)
            };
            match self.problem.target {
                Target::EmptyCells => pile.is_cell(),
                _ if now.grid().has_covers => self.problem.to_clear.contains(&pile),
                _ if !pile.is_column() => false,
                Target::FreeCard(card) => buries(&|&it| it == card),
                Target::SendHome(card) => {
                    buries(&|it| it.suit() == card.suit() && it.rank() <= card.rank())
                }
                _ => false,
            }
        };
        let piles = now.grid().piles().filter(must_move).filter(|&it| !now.is_covered(it));
        let mut tops = piles.filter_map(|pile| NamedCard::all_of(now, pile).next_back());
        tops.find(|&it| self.left > 0 && self.is_stuck(it)).map(|it| it.card)
    }

    fn best_count(&self) -> Option<u8> {
        let (target, count): (fn(u8) -> Target, _) = match self.problem.target {
            Target::TurnUp(count) => (Target::TurnUp, count),
            Target::BuildRun(count) => (Target::BuildRun, count),
            Target::ClearCards(count) => (Target::ClearCards, count),
            _ => return None,
        };
        for fewer in (1..count).rev() {
            let problem = Problem::new(self.problem.start, target(fewer));
            if problem
                .shortest(self.now, Some(self.sight), self.left, &mut self.budget())
                .ok()?
                .is_some()
            {
                return Some(fewer);
            }
        }
        None
    }
}

/// The cell or the empty column that `made` took up, if the `better` line needs it for another card.
fn needed_room(made: Transfer, now: &Position, better: &[(Transfer, Position)]) -> Option<Miss> {
    let card = made.card.card;
    if made.to.is_cell() {
        let mut parked = better.iter().filter(|it| it.0.to.is_cell());
        let parks_it_too = parked.clone().any(|it| it.0.card == made.card);
        let (last, _) = parked.find(|it| it.1.free_cells() == 0 && !parks_it_too)?;
        return Some(Miss::CellNeeded { card, other: last.card.card });
    }
    let has_room = now.empty_columns() > 0;
    let other = better.iter().find(|it| it.0.fills_column() && it.0.to == made.to)?.0.card.card;
    (made.fills_column() && !has_room && card != other)
        .then_some(Miss::ColumnNeeded { card, other })
}

/// The card that `made` covered, if the `better` line has another use for it.
fn covered_card(made: Transfer, better: &[(Transfer, Position)]) -> Option<Miss> {
    let under = made.onto.filter(|it| !made.is_take() && it.card != made.card.card)?;
    let mut uses =
        better.iter().map(|it| it.0).filter(|it| it.card == under || it.onto == Some(under));
    uses.next()
        .filter(|it| it.card != made.card)
        .map(|_| Miss::Covers { card: made.card.card, other: under.card })
}
