//! What a move is good for where cards are taken off a layout, as neighbours or in pairs.

use super::reason::Reason as Own;
use crate::{
    cards::{Card, Rank},
    coach::{hint::Reason, named_card::NamedCard, played::Played},
    rules::{FoundationRule, Move, PileType, Position},
    solver::fair_player::{Family, Seen, takes},
};

/// The fewest cards that are called a streak.
const SHORTEST_STREAK: usize = 3;
/// A streak is followed this many cards past one that turns a card up.
const MOST_BEYOND_TURN: usize = 9;

/// The purpose of `first`, which takes a card or a pair, where `later` follow it.
pub fn taking(first: &Played, later: &[Played]) -> Reason {
    let family = Family::of(first.before.description());
    let freed = freed_by(first);
    let is_lone_king = |card: NamedCard| family == Family::Pairs && card.card.rank() == Rank::KING;
    let goes_soon = |&card: &NamedCard| is_lone_king(card) || later.iter().any(|it| it.takes(card));
    let taken_later = freed.iter().copied().find(goes_soon);
    let streak = if family == Family::Streaks { streak(first, later) } else { 0 };
    let next = later.first().filter(|next| family != Family::Pairs && next.to == first.to);
    let pair = freed.iter().find_map(|&card| Some((card, partner_in_play(first, card)?)));

    let useful = taken_later.or(pair.map(|(card, _)| card));

    let own = if first.after.is_won() {
        Own::Wins
    } else if let Some(choice) = choice(first, later, useful) {
        choice
    } else if streak >= SHORTEST_STREAK {
        Own::Streak(streak as u8)
    } else if first.turned > 0 {
        return Reason::TurnsCard;
    } else if let Some((card, partner)) = pair {
        Own::UncoversPartner(card.card, partner.card)
    } else if let Some(card) = taken_later {
        Own::UncoversToTake(card.card)
    } else if let Some(next) = next {
        if next.turned > 0 {
            return Reason::PreparesTurn(next.cards);
        }
        Own::LeadsTo(next.head.card)
    } else if family == Family::Pairs && matches!(first.mv, Move::ToFoundation(_)) {
        Own::KingAlone
    } else if let Some(card) = freed.iter().find(|it| !is_in_play(&first.before, it.card.rank())) {
        Own::AddsRank(card.card)
    } else if let Some(card) = freed.first() {
        Own::UncoversForLater(card.card)
    } else if let Some(place) = place_under(first) {
        match NamedCard::shown_at(&first.before, place, 0) {
            Some(under) => Own::NearsCard(under.card),
            None => Own::NearsTurn,
        }
    } else if first.sources().all(|(pile, _)| matches!(pile, PileType::Stock | PileType::Waste)) {
        let next = later.first();
        let under = NamedCard::shown_at(&first.before, PileType::Waste, 1);
        let under = under.filter(|&card| next.is_some_and(|next| next.takes(card)));
        under.map_or(Own::ThinsStock, |card| Own::UncoversToTake(card.card))
    } else if first.sources().any(|(pile, _)| is_peak(&first.before, pile)) {
        Own::ClearsPeak
    } else {
        Own::ClearsCard
    };
    Reason::General(own)
}

/// Every card or pair that can be taken.
pub fn options(position: &Position) -> Vec<Played> {
    let moves = takes(position, Seen::of(position)).into_iter();
    moves.filter_map(|mv| Played::new(position, mv)).collect()
}

/// Why `first` takes its card, where it could take another of that rank. `useful` is a card
/// that it brings into play and that can soon be taken.
fn choice(first: &Played, later: &[Played], useful: Option<NamedCard>) -> Option<Own> {
    let (rival, (pile, left)) = options(&first.before).into_iter().find_map(|rival| {
        let mut others = rival.sources().filter(|&(_, card)| !first.takes(card));
        let (other, is_the_only) = (others.next()?, others.next().is_none());
        let mut own = first.sources().filter(|&(_, card)| !rival.takes(card));
        let is_equal = is_the_only && own.any(|(_, it)| it.card.rank() == other.1.card.rank());
        // Where both are taken in turn, there is no choice to explain.
        let is_left = later.first().is_none_or(|next| !next.takes(other.1));
        drop((others, own));
        (is_equal && is_left).then_some((rival, other))
    })?;
    let freed_by_rival = freed_by(&rival);
    let freed = useful.or(freed_by(first).first().copied().filter(|_| freed_by_rival.is_empty()));
    let is_saved = matches!(first.mv, Move::Pair(..)) && !later.iter().any(|next| next.takes(left));
    if first.turned > rival.turned {
        Some(Own::PicksToTurn(left.card))
    } else if let Some(card) = freed.filter(|card| !freed_by_rival.contains(card)) {
        Some(Own::PicksToUncover(card.card, left.card))
    } else {
        let partner = awaiting(&first.after, pile, left.card).filter(|_| is_saved)?;
        Some(Own::SavesForPartner(left.card, partner))
    }
}

/// The face-up cards that `played` brings into play in the layout.
pub fn freed_by(played: &Played) -> Vec<NamedCard> {
    let Played { before, after, .. } = played;
    let freed = |column| match played.sources().any(|(pile, _)| pile == column) {
        true => NamedCard::shown_at(before, column, 1),
        false if before.is_covered(column) && !after.is_covered(column) => {
            NamedCard::shown_at(before, column, 0)
        }
        false => None,
    };
    before.description().column_piles().filter_map(freed).collect()
}

/// A place that `played` takes one of the covers from.
fn place_under(played: &Played) -> Option<PileType> {
    let (game, after) = (played.before.description(), &played.after);
    let is_cleared = |&cover: &u8| {
        let cover = PileType::Tableau(cover);
        played.sources().any(|(pile, _)| pile == cover) && after.top(cover).is_none()
    };
    let mut places = game.column_piles().zip(&game.columns.covered_by);
    places.find(|(_, covers)| covers.iter().any(is_cleared)).map(|(place, _)| place)
}

fn is_peak(position: &Position, pile: PileType) -> bool {
    position.description().columns.peaks().any(|peak| PileType::Tableau(peak) == pile)
}

fn is_in_play(position: &Position, rank: Rank) -> bool {
    let mut in_play = position.grid().piles().flat_map(|pile| position.movable(pile));
    in_play.any(|card| card.rank() == rank)
}

fn partner_in_play(played: &Played, card: NamedCard) -> Option<NamedCard> {
    let moves = takes(&played.after, Seen::of(&played.before)).into_iter();
    let pairs = moves.filter(|mv| matches!(mv, Move::Pair(..)));
    let pair =
        pairs.filter_map(|mv| Played::new(&played.after, mv)).find(|pair| pair.takes(card))?;
    pair.sources().map(|(_, taken)| taken).find(|&taken| taken != card)
}

/// Whether the two cards can leave together, or one after the other.
pub fn go_together(position: &Position, card: Card, other: Card) -> bool {
    let game = position.description();
    match (game.waste_takes, game.foundations) {
        (Some(neighbours), _) | (_, Some(FoundationRule::Neighbours(neighbours))) => {
            neighbours.are(card.rank(), other.rank())
        }
        (_, Some(FoundationRule::Pairs)) => card.pairs_with(other),
        _ => false,
    }
}

/// A face-up card that is not in play yet, and could leave with `card`, which tops `pile`. Of
/// several, it is the one that was dealt last, which is usually the first to come free.
pub fn awaiting(position: &Position, pile: PileType, card: Card) -> Option<Card> {
    let game = position.description();
    let is_under_card =
        |place: PileType| pile.is_column() && game.columns.lies_under(place.index(), pile.index());
    let buried = game.column_piles().filter(|&place| !is_under_card(place)).flat_map(|place| {
        let face_up = position.face_up(place);
        &face_up[..face_up.len() - position.movable(place).len()]
    });
    buried.copied().rfind(|&other| go_together(position, card, other))
}

/// How many cards in a row can be seen to go, from `first` on.
fn streak(first: &Played, later: &[Played]) -> usize {
    let planned = later.iter().take_while(|next| next.to == first.to).count();
    let last = later[..planned].last().unwrap_or(first);
    let seen = Seen::of(&first.before);
    let beyond =
        if last.shows_card() { longest_streak(&last.after, seen, MOST_BEYOND_TURN) } else { 0 };
    1 + planned + beyond
}

pub fn longest_streak(position: &Position, seen: Seen, most: usize) -> usize {
    let mut longest = 0;
    for next in takes(position, seen).into_iter().filter_map(|mv| position.after(&[mv])) {
        if longest < most {
            longest = longest.max(1 + longest_streak(&next, seen, most - 1));
        }
    }
    longest
}
