//! Finds why a move lost: what a win from before it does that no moves after it can.

use super::{
    budget::CAUSE_LIMITS, cause::Cause, last_partner::last_partner, loss::Loss, transfer::Transfer,
};
use crate::{
    coach::NamedCard,
    rules::{Move, Position},
    solver::{self, Limits, fair_player::Seen},
};

/// Why `played` loses, where the moves of `win` would have won from `before`. It is `None` if there
/// are too many positions to prove a cause, or the search is cancelled.
pub fn losing_cause(
    before: &Position,
    played: Move,
    win: &[Move],
    cancelled: &dyn Fn() -> bool,
) -> Option<Cause> {
    find_cause(before, played, win, None, CAUSE_LIMITS, cancelled)
}

/// Why `played` loses, where `win` wins from `before`. If `seen` is given, it names only those
/// cards, and no buried one.
pub fn find_cause(
    before: &Position,
    played: Move,
    win: &[Move],
    seen: Option<Seen>,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Option<Cause> {
    let may_name = &|card: NamedCard| seen.is_none_or(|seen| seen.has(card.id));
    let after = before.after(&[played])?;
    if let Some(cause) = last_partner(before, &after, may_name) {
        return Some(cause);
    }
    let reach = solver::reach(&after, limits, cancelled)?;
    let can_free =
        |cards: &[NamedCard]| reach.can_free(&Vec::from_iter(cards.iter().map(|it| it.id)));
    let own = Transfer::of(before, played);
    let loss = Loss {
        before,
        after: &after,
        own,
        draws_first: win.first() == Some(&Move::Draw),
        may_name,
        names_buried: seen.is_none(),
    };

    let uses = uses_of_cards(before, win);
    let mut cards: Vec<NamedCard> = Vec::new();
    for &(card, _) in &uses {
        if may_name(card) && loss.is_in_the_way(card) && !cards.contains(&card) {
            cards.push(card);
        }
    }
    let (mut stuck, free): (Vec<_>, Vec<_>) = cards.iter().partition(|&&it| !can_free(&[it]));
    // A card under a stuck one is stuck for no reason of its own.
    let all_stuck = stuck.clone();
    stuck.retain(|&card| !all_stuck.iter().any(|&other| loss.lies_under(card, other)));

    let mut stuck_uses = uses.iter().filter(|(card, _)| stuck.contains(card));
    let linked = stuck_uses.find_map(|&(card, used)| loss.denied_use(card, used, &uses));
    let of_first = || stuck.first().map(|&card| loss.without_link(card, &uses));
    linked
        .or_else(|| loss.covered(&can_free))
        .or_else(of_first)
        .or_else(|| rivals(&free, &can_free))
}

/// Each card that `line` moves, in order, with its move. A pair is a move of each of its cards.
fn uses_of_cards(start: &Position, line: &[Move]) -> Vec<(NamedCard, Transfer)> {
    let (mut position, mut uses) = (start.clone(), Vec::new());
    for &mv in line {
        if let Some(it) = Transfer::of(&position, mv) {
            uses.push((it.card, it));
            uses.extend(
                it.partner().map(|card| (card, Transfer { card, onto: Some(it.card), ..it })),
            );
        }
        position.play(mv).ok();
    }
    uses
}

/// The first two of `cards`, or else three, that no line frees together.
fn rivals(cards: &[NamedCard], can_free: &dyn Fn(&[NamedCard]) -> bool) -> Option<Cause> {
    let pairs = |end: usize| (0..end).flat_map(|b| (0..b).map(move |a| (cards[a], cards[b])));
    let two = pairs(cards.len()).find(|&(a, b)| !can_free(&[a, b]));
    two.map(|(a, b)| Cause::NotBoth(a, b)).or_else(|| {
        let mut threes =
            (0..cards.len()).flat_map(|c| pairs(c).map(move |(a, b)| [a, b, cards[c]]));
        threes.find(|three| !can_free(three)).map(|[a, b, c]| Cause::NotAll(a, b, c))
    })
}
