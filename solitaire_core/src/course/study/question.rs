//! The choice that a position sets for someone who has just read an idea.

use super::{
    ideas::{Idea, Play, WARNED_OF},
    player,
};
use crate::{
    course::Lesson,
    review::{habit::is_join_in_suit, is_harmless, transfer::Transfer},
    rules::{Move, PileType, Position, Variant},
};

/// The moves of a position that count, by how they stand to an idea.
pub struct Question {
    /// The moves that follow it, the solution first.
    pub following: Vec<Move>,
    /// The moves that go against it, a tempting one first. A draw that does not follow it is one.
    pub against: Vec<Move>,
    /// The moves that it says nothing about.
    pub others: Vec<Move>,
}

impl Question {
    /// The choice in `position`, if it is a plain one between following the idea and not.
    pub fn of(position: &Position, lesson: Lesson) -> Option<Self> {
        if position.recycles() > 0 || player::obvious_move(position).is_some() {
            return None;
        }
        let (idea, ideas) = (Idea::of_lesson(lesson)?, Idea::of(lesson.variant()));
        let rating = |play: Play| (idea.rate)(position, play);
        let counts = |play: Play| !is_harmless(position, move_of(play));
        let mut sensible = player::sensible_plays(position);
        let mut following = following_plays(position, idea, &sensible);
        let best = rating(*following.first()?)?;
        let is_against = |play: Play| play.is_none() || rating(play).is_some_and(|it| it < best);
        // The ideas of TriPeaks often agree, so the earlier ones must not already give the answer.
        if lesson.variant() == Variant::TRIPEAKS {
            let earlier = Idea::up_to(lesson).into_iter().filter(|it| it.id != idea.id);
            earlier.for_each(|it| it.rule_out(position, &mut sensible));
        }
        // A draw tempts only where the idea is about drawing, and then a card must be at stake.
        let turns = |play: &Play| play.is_some_and(|it| it.turn_depth(position) > 0);
        let draw_tempts = rating(None) == Some(WARNED_OF) && following.iter().all(turns);
        let is_tempting =
            |&it: &Play| (it.is_some() || draw_tempts) && is_against(it) && counts(it);
        let tempting = move_of(sensible.into_iter().find(is_tempting)?);

        let mut liked = following.clone();
        ideas.iter().for_each(|it| it.rule_out(position, &mut liked));
        let solution = *liked.first().filter(|&&it| has_plain_point(position, it))?;
        following.sort_by_key(|&it| move_of(it) != move_of(solution));
        let following = Vec::from_iter(following.into_iter().map(move_of));
        let (mut against, mut others) = (Vec::new(), Vec::new());
        for play in player::all_plays(position) {
            let mv = move_of(play);
            if following.contains(&mv) || rating(play) <= Some(best) && !counts(play) {
                continue;
            }
            // A card that can go up looks too good to be a miss, unless the idea warns of it.
            let goes_up = matches!(mv, Move::ToFoundation(_)) && rating(play) != Some(WARNED_OF);
            if goes_up || rating(play) >= Some(best) || has_a_case(position, play, solution) {
                return None;
            }
            if is_against(play) { against.push(mv) } else { others.push(mv) }
        }
        against.sort_by_key(|&mv| mv != tempting);
        Some(Self { following, against, others })
    }
}

/// The moves of `position` that follow the idea of `lesson`.
pub fn following_moves(position: &Position, lesson: Lesson) -> Vec<Move> {
    let plays = player::sensible_plays(position);
    let following = Idea::of_lesson(lesson).map(|idea| following_plays(position, idea, &plays));
    following.into_iter().flatten().map(move_of).collect()
}

fn following_plays(position: &Position, idea: &Idea, plays: &[Play]) -> Vec<Play> {
    let rating = |&play: &Play| (idea.rate)(position, play);
    let best = plays.iter().filter_map(rating).max();
    plays.iter().copied().filter(|it| best.is_some() && rating(it) == best).collect()
}

/// Whether a player could see why `solution` is needed now, and in this way.
fn has_plain_point(position: &Position, solution: Play) -> bool {
    let Some(own) = solution else { return true };
    let uses_waste = |it: Transfer| it.to == PileType::Waste;
    match position.rules().variant() {
        // A draw only puts a pair off, unless it covers a card that was of use.
        Variant::PYRAMID => {
            let next = position.after(&[own.mv]);
            uses_waste(own) || next.is_some_and(|next| Transfer::all(&next).any(uses_waste))
        }
        // Nobody parks a card that can be built on another, or that is as well where it lies.
        Variant::FREECELL if own.onto.is_none() && own.from.is_column() => {
            let builds = |it: Transfer| it.card == own.card && it.onto.is_some();
            !is_harmless(position, own.mv) && !Transfer::all(position).any(builds)
        }
        _ => true,
    }
}

/// Whether another lesson, or common sense, could put `play` level with `solution` or before it.
fn has_a_case(position: &Position, play: Play, solution: Play) -> bool {
    let is_preferred = |it: &Idea| {
        let ratings = (it.rate)(position, play).zip((it.rate)(position, solution));
        ratings.is_some_and(|(own, solution)| own > solution)
    };
    let turns = |play: Play| play.is_some_and(|it| it.turn_depth(position) > 0);
    let (variant, moves) = (position.rules().variant(), [move_of(play), move_of(solution)]);
    // Two moves that can be made in either order are no choice, except in FreeCell, where a miss is
    // proven to lose.
    let orders = position.after(&moves).zip(position.after(&[moves[1], moves[0]]));
    let can_wait = variant != Variant::FREECELL
        && !moves.contains(&Move::Draw)
        && orders.is_some_and(|(one, other)| one.has_same_future(&other));
    let parks = solution.is_some_and(|it| it.onto.is_none());
    let parks_as_well = variant == Variant::FREECELL && parks && uncovers_move(position, moves[0]);
    can_wait
        || parks_as_well
        || turns(play) && !turns(solution)
        || Idea::of(variant).iter().any(is_preferred)
}

/// Whether `mv` uncovers a move in a wider sense than the simulated player's, as a reader of the
/// idea might: a whole run can leave, or a card can follow the ones that were moved.
pub fn uncovers_move(position: &Position, mv: Move) -> bool {
    let (Some(own), Some(next)) = (Transfer::of(position, mv), position.after(&[mv])) else {
        return false;
    };
    let is_of_use = |it: &Transfer| own.onto.is_none() || is_join_in_suit(&next, it.mv);
    let mut builds = Transfer::all(&next).filter(|it| it.to.is_column() && it.onto.is_some());
    own.from.is_column()
        && own.turn_depth(position) == 0
        && builds.any(|it| it.from == own.from && is_of_use(&it))
}

fn move_of(play: Play) -> Move {
    play.map_or(Move::Draw, |it| it.mv)
}
