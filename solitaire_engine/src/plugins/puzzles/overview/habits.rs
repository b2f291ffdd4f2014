//! The habits that have cost the player most, each with the way to its lesson.

use std::{cmp::Ordering, collections::HashSet};

use bevy::prelude::*;
use solitaire_core::course::Lesson;
use solitaire_data::{HabitTrend, ReviewTotals};

use crate::{
    common::{game_words::joined, words::Words},
    kit::{
        art::{Picture, Symbol},
        theme::{BackgroundPaint, Colour},
        ui::{
            AccessRole, Element, column, grid, heading, inset, note, picture_of_width, plaque, row,
            strong, styled, symbol, text, wrapping,
        },
    },
};

/// How many are named, each with a lesson of its own. A player can work on only a few at once.
const HABITS: usize = 2;
/// How many games one bar of a trend stands for.
const GAMES_IN_A_BAR: usize = 4;

pub fn panel(reviews: Option<&ReviewTotals>, words: &Words) -> Element {
    let title = heading(words.get("puzzles-habits")).with(AccessRole::Heading);
    let head = wrapping(10.0, [title, note(words.get("puzzles-habits-source"))])
        .style(|node| (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0)));
    let trends = reviews.into_iter().flat_map(|totals| &totals.trends);
    let mut lessons = HashSet::new();
    let trends = trends.filter(|it| lessons.insert(Lesson::for_habit(it.variant, it.habit)));
    let habits = Vec::from_iter(trends.filter_map(|it| habit(it, words)).take(HABITS));
    let body = if habits.is_empty() {
        let is_looking = reviews.is_none_or(|totals| totals.pending > 0);
        let why =
            text(words.get(if is_looking { "mistakes-looking" } else { "puzzles-habits-none" }));
        row(14.0, [picture_of_width(Picture::Coach, 88.0), why.grow()])
    } else {
        grid(290.0, 8.0, habits)
    };
    plaque(column(10.0, [head, body.style(|node| node.flex_grow = 1.0)]))
}

fn habit(trend: &HabitTrend, words: &Words) -> Option<Element> {
    let HabitTrend { variant, habit, ref games } = *trend;
    let count = [("count", shown_in(games).into()), ("all", games.len().into())];
    let count =
        joined([Some(words.variant(variant)), Some(words.with("puzzles-habit-games", count))]);
    let lines = column(
        2.0,
        [strong(words.named("habit", habit), Colour::Text), styled(count, 13.0, 400, Colour::Gold)],
    )
    .holding(direction(games, words));
    let picture = picture_of_width(Picture::Lesson(Lesson::for_habit(variant, habit)?), 84.0);
    let about =
        column(6.0, [lines.with(AccessRole::Phrase), words.practise_button(variant, habit)?]);
    Some(inset(row(12.0, [picture, about.grow()])).style(|node| node.padding = UiRect::all(px(10))))
}

fn shown_in(games: &[bool]) -> usize {
    games.iter().filter(|&&shows| shows).count()
}

/// Whether the later half of the `games` had the habit more often, once there are enough to tell.
fn direction(games: &[bool], words: &Words) -> Option<Element> {
    let half = Some(games.len() / 2).filter(|&half| half >= GAMES_IN_A_BAR)?;
    let (icon, id, colour) = match shown_in(&games[..half]).cmp(&shown_in(&games[half..2 * half])) {
        Ordering::Greater => (Symbol::Rising, "puzzles-habit-more", Colour::Flame),
        Ordering::Less => (Symbol::Falling, "puzzles-habit-less", Colour::Good),
        Ordering::Equal => return None,
    };
    let bars = games.chunks_exact(GAMES_IN_A_BAR).enumerate().rev().map(|(at, games)| {
        Element::new(BackgroundPaint(if at == 0 { colour } else { Colour::Disabled })).style(
            |node| {
                (node.width, node.height) = (px(8), px(4 + 4 * shown_in(games)));
                node.border_radius = BorderRadius::all(px(2));
            },
        )
    });
    let bars = row(3.0, bars).style(|node| node.align_items = AlignItems::End);
    Some(row(
        5.0,
        [symbol(icon, 17.0, colour), styled(words.get(id), 13.0, 600, colour).grow(), bars],
    ))
}
