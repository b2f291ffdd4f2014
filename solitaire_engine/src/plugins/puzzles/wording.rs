//! Goals, misses and lessons in the player's language.

use solitaire_core::{
    Card, Move, Position,
    coach::{Mentions, MovedCards},
    course::Lesson,
    puzzles::{Goal, Miss},
};

use crate::kit::text::{Strings, message_id};

/// What a rated puzzle asks for: in a few words, and exactly.
pub fn goal(goal: &Goal, strings: &Strings) -> Option<(String, String)> {
    let id = message_id("puzzle-goal", goal.kind()?.id());
    let sentence = |id: &str| sentence(id, goal, goal.mentions(), strings);
    Some((sentence(&id), sentence(&format!("{id}-detail"))))
}

/// Why a line fails to meet `goal`.
pub fn miss(miss: &Miss, goal: &Goal, strings: &Strings) -> String {
    match *miss {
        Miss::Loses(_) => strings.get("puzzle-loses"),
        Miss::Habit(habit) => strings.get(&format!("{}-advice", message_id("habit", habit))),
        _ => sentence(&message_id("puzzle-miss", miss.id()), goal, miss.mentions(), strings),
    }
}

/// A lesson's number and its name.
pub fn lesson(lesson: Lesson, strings: &Strings) -> String {
    let number = Lesson::of(lesson.variant()).filter(|&it| it <= lesson).count();
    let name = strings.named("lesson", lesson.id());
    strings.with("course-lesson", [("number", number.into()), ("name", name.into())])
}

/// Why `mv` follows a lesson's idea or misses it, by the `ending` of the message's id.
pub fn lesson_move(
    lesson: Lesson,
    ending: &str,
    board: &Position,
    mv: Move,
    strings: &Strings,
) -> String {
    let card = MovedCards::of(board, mv).map(|cards| strings.card_in_a_cause(cards.head));
    let kind = if mv == Move::Draw { "draw" } else { "card" };
    let id = format!("{}-{ending}", message_id("lesson", lesson.id()));
    strings.with(&id, [("card", card.unwrap_or_default().into()), ("move", kind.into())])
}

fn sentence(id: &str, goal: &Goal, mentions: Mentions, strings: &Strings) -> String {
    let name = |card: Option<Card>| card.map(|card| strings.card_in_a_cause(card)).into();
    let (card, other) = (("card", name(mentions.card)), ("other", name(mentions.other)));
    strings
        .with(id, [card, other, ("count", mentions.count.into()), ("within", goal.within().into())])
}
