//! How far a position is from a target.

use super::goal::Target;
use crate::{
    cards::{Card, Rank},
    rules::{FoundationRule, Lift, PileType, Position},
};

/// What a search has to solve: a target, with the position that it counts from.
pub struct Problem<'a> {
    pub start: &'a Position,
    pub target: Target,
    /// The places of a layout that the target needs emptied.
    pub to_clear: Vec<PileType>,
}

impl<'a> Problem<'a> {
    pub fn new(start: &'a Position, target: Target) -> Self {
        let columns = start.description().column_piles();
        let filled = columns.filter(|&it| start.grid().has_covers && start.top(it).is_some());
        let to_clear = match target {
            Target::FreeCard(card) | Target::TakeCard(card) => {
                let mut places = Vec::from_iter(place_of(start, card).map(|(pile, _)| pile));
                add_covers(start, &mut places);
                places.into_iter().skip(usize::from(target == Target::FreeCard(card))).collect()
            }
            Target::ClearRow => {
                let lowest = filled.clone().map(|it| row(start, it)).fold(0.0, f32::max);
                filled.filter(|&it| row(start, it) == lowest).collect()
            }
            Target::Win => filled.collect(),
            _ => Vec::new(),
        };
        Self { start, target, to_clear }
    }

    /// How many things are plainly left to do in `now`. It is 0 just when the target is reached.
    pub fn shortfall(&self, now: &Position) -> usize {
        let (start, game) = (self.start, now.description());
        let columns = game.column_piles();
        match self.target {
            Target::EmptyColumn => {
                let wanted = (start.empty_columns() + 1).saturating_sub(now.empty_columns());
                let work = columns.clone().map(|it| lifts(now, it, 0, |_| false));
                work.filter(|&it| it > 0 && wanted > 0).min().map_or(wanted, |it| it + wanted - 1)
            }
            Target::EmptyCells => game.cells - now.free_cells(),
            Target::FreeCard(card) if !game.grid.has_covers => place_of(now, card)
                .map_or(0, |(pile, index)| lifts(now, pile, index + 1, |it| it == card)),
            Target::SendHome(card) => {
                let is_due = |it: Card| it.suit() == card.suit() && it.rank() <= card.rank();
                let digging = columns.filter_map(|column| {
                    let lowest = now.pile(column).iter().position(|&it| is_due(it))?;
                    Some(lifts(now, column, lowest, is_due))
                });
                let to_send = card.rank().value().saturating_sub(now.height(card.suit()));
                usize::from(to_send) + digging.sum::<usize>()
            }
            Target::TurnUp(count) => {
                let hidden = |it: &Position| columns.clone().map(|at| it.face_down(at)).sum();
                let (before, left): (usize, usize) = (hidden(start), hidden(now));
                let wanted = (usize::from(count) + left).saturating_sub(before);
                let hiding = columns.clone().filter(|&it| now.face_down(it) > 0);
                let work = hiding.map(|it| lifts(now, it, now.face_down(it), |_| false));
                work.filter(|_| wanted > 0).min().map_or(wanted, |it| it.max(1) + wanted - 1)
            }
            Target::BuildRun(_) | Target::FinishSuit if self.has_finished_suit(now) => 0,
            Target::BuildRun(count) => joins(now, count.into()),
            Target::FinishSuit => joins(now, Rank::COUNT),
            Target::ClearCards(count) | Target::Streak(count) => (usize::from(count)
                + now.cards_in_columns())
            .saturating_sub(start.cards_in_columns()),
            _ => self.to_clear.iter().filter(|&&it| now.top(it).is_some()).count(),
        }
    }

    /// A number of moves that no line from `now` can beat, unless it deals a row.
    pub fn least_moves(&self, now: &Position) -> usize {
        let (shortfall, game) = (self.shortfall(now), now.description());
        match (game.foundations, self.target) {
            // A pair takes two cards, and one card can cover two.
            (Some(FoundationRule::Pairs), _) => shortfall.div_ceil(2),
            (_, Target::TurnUp(_)) if game.grid.has_covers => shortfall.div_ceil(2),
            // The move that finishes a suit takes cards off two columns.
            (Some(FoundationRule::WholeSuits), Target::EmptyColumn | Target::TurnUp(_)) => {
                shortfall.min(joins(now, Rank::COUNT).max(shortfall.div_ceil(2)))
            }
            _ => shortfall,
        }
    }

    fn has_finished_suit(&self, now: &Position) -> bool {
        now.description().foundations == Some(FoundationRule::WholeSuits)
            && now.cards_home() > self.start.cards_home()
    }
}

/// The column that holds `card`, and how many cards lie under it there.
pub fn place_of(position: &Position, card: Card) -> Option<(PileType, usize)> {
    let index = |column| position.pile(column).iter().position(|&it| it == card);
    position.description().column_piles().find_map(|column| Some((column, index(column)?)))
}

/// Adds the places of a layout that have to be emptied before those of `places` are free.
fn add_covers(position: &Position, places: &mut Vec<PileType>) {
    let mut next = 0;
    while let Some(under) = places.get(next) {
        let over = position.description().columns.covered_by.get(under.index());
        for pile in over.into_iter().flatten().map(|&it| PileType::Tableau(it)) {
            if position.top(pile).is_some() && !places.contains(&pile) {
                places.push(pile);
            }
        }
        next += 1;
    }
}

fn row(position: &Position, pile: PileType) -> f32 {
    position.grid().place(pile).map_or(0.0, |it| it.y)
}

/// Cards in a run all have the same chain: their suit, or which ranks are red.
fn chain(position: &Position, card: Card) -> usize {
    match position.description().columns.lift {
        Lift::RunInSuit => card.suit() as usize,
        _ => (usize::from(card.rank().value()) + usize::from(card.suit().is_red())) % 2,
    }
}

/// Whether the card at `index` of `column` can move together with the one that it lies on.
pub fn continues_run(position: &Position, column: PileType, index: usize) -> bool {
    let cards = position.pile(column);
    index > position.face_down(column)
        && cards[index].is_just_below(cards[index - 1])
        && chain(position, cards[index]) == chain(position, cards[index - 1])
}

/// How many moves it takes to lift the cards of `column` from index `from` on, except those that are
/// `wanted`, and to leave each of those bare.
fn lifts(now: &Position, column: PileType, from: usize, wanted: impl Fn(Card) -> bool) -> usize {
    let cards = now.pile(column);
    let needs_move = |&at: &usize| {
        !wanted(cards[at]) && (!continues_run(now, column, at) || wanted(cards[at - 1]))
    };
    (from..cards.len()).filter(needs_move).count()
}

/// How many times pieces must be put together for a run of `length`. It is 0 if there is one.
fn joins(now: &Position, length: usize) -> usize {
    // For each chain and rank, the most cards that already lie in a run from that rank down.
    let mut pieces = [[1; Rank::COUNT + 1]; 4];
    for column in now.description().column_piles() {
        let mut piece = 1;
        for (index, &card) in now.pile(column).iter().enumerate().rev() {
            let longest = &mut pieces[chain(now, card)][usize::from(card.rank().value())];
            *longest = piece.max(*longest);
            piece = if continues_run(now, column, index) { piece + 1 } else { 1 };
        }
    }
    let joins_from = |pieces: &[usize; Rank::COUNT + 1], highest: usize| {
        let (mut covered, mut joins) = (pieces[highest], 0);
        while covered < length {
            (covered, joins) = (covered + pieces[highest - covered], joins + 1);
        }
        joins
    };
    let all = pieces.iter().flat_map(|it| (length..=Rank::COUNT).map(|top| joins_from(it, top)));
    all.min().unwrap_or(length)
}
