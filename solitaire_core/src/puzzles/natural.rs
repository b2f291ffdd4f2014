//! How natural a move looks to a player who does not think ahead.

use std::cmp::Ordering;

use super::{
    shortfall::{Problem, continues_run},
    sight::Sight,
};
use crate::{
    cards::Rank,
    review::transfer::Transfer,
    rules::{Move, PileType, Position},
};

/// A move, with the odds that it is the first to be thought of.
pub struct Candidate {
    pub mv: Move,
    pub after: Position,
    pub appeal: f32,
}

/// The moves in `sight`. One that plainly brings the target of `problem` nearer appeals the most.
pub fn candidates(now: &Position, sight: Sight, problem: Option<&Problem>) -> Vec<Candidate> {
    let shortfall = |position: &Position| problem.map(|problem| problem.shortfall(position));
    let before = shortfall(now);
    let candidate = |transfer: Transfer| {
        let after = now.after(&[transfer.mv])?;
        let progress = match shortfall(&after).cmp(&before) {
            // A layout has so few moves that none is overlooked for long.
            Ordering::Less if now.grid().has_covers => 3.0,
            Ordering::Less => 12.0,
            Ordering::Equal => 1.0,
            Ordering::Greater => 0.3,
        };
        Some(Candidate { mv: transfer.mv, after, appeal: progress * appeal(now, transfer) })
    };
    sight.transfers(now).filter_map(candidate).collect()
}

/// Those of `candidates` that would be thought of first.
pub fn most_appealing(candidates: &[Candidate]) -> impl Iterator<Item = &Candidate> + Clone {
    let most = candidates.iter().map(|it| it.appeal).fold(0.0, f32::max);
    candidates.iter().filter(move |it| it.appeal == most)
}

/// Whether the move counts up rather than down, if it takes a card onto the waste.
pub fn counts_up(it: Transfer) -> Option<bool> {
    let onto = it.onto.filter(|_| it.to == PileType::Waste && it.partner().is_none())?;
    Some(it.card.card.rank().value() == onto.card.rank().value() % Rank::KING.value() + 1)
}

/// Whether the move that appeals the most `fails`. Where several look alike, half of them must.
pub fn misleads(candidates: &[Candidate], mut fails: impl FnMut(&Candidate) -> bool) -> bool {
    let natural = most_appealing(candidates);
    let half = natural.clone().count().div_ceil(2);
    natural.filter(|it| fails(it)).take(half).count() == half
}

/// Whether the move takes cards off the run that they belong to.
pub fn splits_run(now: &Position, Transfer { from, count, .. }: Transfer) -> bool {
    from.is_column() && continues_run(now, from, now.pile(from).len() - count)
}

fn appeal(now: &Position, transfer: Transfer) -> f32 {
    match transfer {
        _ if transfer.mv.takes_back() => 0.5,
        _ if transfer.is_take() => 4.0,
        _ if splits_run(now, transfer) => 0.7,
        Transfer { onto: None, .. } => 1.0,
        _ if transfer.turn_depth(now) > 0 => 4.0,
        _ => 3.0,
    }
}
