//! The month's trophy, the streak, and the cabinet that keeps every trophy.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use solitaire_core::Trophy;
use solitaire_data::ModeProgress;

use super::dates::month_name;
use crate::kit::{
    art::{Metal, Picture},
    text::{Strings, message_id},
    theme::Colour,
    ui::{
        AccessRole, Element, column, grid, heading, note, picture_of_width, plaque, progress_bar,
        row, section, strong, styled, wrapping,
    },
};

fn cup(trophy: Option<Trophy>, width: f32) -> Element {
    let metal = match trophy {
        None => Metal::Iron,
        Some(Trophy::Bronze) => Metal::Bronze,
        Some(Trophy::Silver) => Metal::Silver,
        Some(Trophy::Gold) => Metal::Gold,
        Some(Trophy::Diamond) => Metal::Diamond,
    };
    picture_of_width(Picture::Trophy(metal), width)
}

/// A bar of the month's wins, with each trophy where it is reached.
fn track(wins: usize) -> Element {
    let share = |wins| wins as f32 / Trophy::Diamond.wins() as f32;
    let cups = Trophy::ALL.map(|trophy| {
        let right = percent(100.0 * (1.0 - share(trophy.wins())));
        let number = styled(trophy.wins().to_string(), 11.0, 600, Colour::Muted);
        column(0.0, [cup(Some(trophy), 26.0), number]).centred().style(move |node| {
            (node.position_type, node.right, node.top) = (PositionType::Absolute, right, px(2));
        })
    });
    column(0.0, [progress_bar(share(wins), Colour::Gold)])
        .holding(cups)
        .with(AccessRole::Decoration)
        .style(|node| {
            (node.height, node.padding.top) = (px(42), px(11));
        })
}

/// The way to the next trophy in the month of `day`, beside the streak.
pub fn month(
    day: NaiveDate,
    today: NaiveDate,
    has_cup: bool,
    progress: &ModeProgress,
    strings: &Strings,
) -> Element {
    let wins =
        day.with_day(1).and_then(|first| progress.wins_by_month().remove(&first)).unwrap_or(0);
    let next = Trophy::ALL.into_iter().find(|trophy| wins < trophy.wins());
    let goal = match next {
        Some(next) => {
            strings.with(&message_id("trophy-next", next), [("count", (next.wins() - wins).into())])
        }
        None => strings.get("trophy-best"),
    };
    let won = [("count", wins.into()), ("month", month_name(day, strings).into())];
    let words = [
        strong(strings.with("trophy-wins", won), Colour::Text),
        styled(goal, 13.0, 600, Colour::Gold),
    ];
    let words = wrapping(12.0, words).style(|node| {
        (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0));
    });
    let way = column(0.0, [words, track(wins)]);
    let streak = match progress.daily_streak(today) {
        0 => strong(strings.get("daily-no-streak"), Colour::Text),
        days => heading(strings.with("daily-days", [("count", days.into())])),
    };
    let longest = Some(progress.best_daily_streak()).filter(|&days| days > 0);
    let longest = longest.map(|days| note(strings.with("daily-longest", [("count", days.into())])));
    let streak = column(0.0, [streak]).holding(longest).style(|node| node.width = px(100));
    let parts = [
        row(10.0, has_cup.then(|| cup(Trophy::for_wins(wins), 58.0)))
            .holding([way.grow()])
            .at_least(220.0)
            .style(|node| node.flex_grow = 4.0),
        row(8.0, [picture_of_width(Picture::Flame, 30.0), streak]),
    ];
    let parts = parts.map(|part| {
        plaque(part)
            .with(AccessRole::Phrase)
            .style(|node| node.padding = UiRect::axes(px(12), px(8)))
    });
    wrapping(10.0, parts).style(|node| node.align_items = AlignItems::Stretch)
}

/// Every month's trophy, the latest first.
pub fn cabinet(progress: &ModeProgress, strings: &Strings) -> Element {
    let trophies = progress.wins_by_month().into_iter().rev().filter_map(|(month, wins)| {
        let trophy = Trophy::for_wins(wins)?;
        let words = [
            styled(strings.named("trophy", trophy), 12.0, 600, Colour::Text),
            styled(month_name(month, strings), 12.0, 400, Colour::Muted),
        ];
        Some(
            column(0.0, [cup(Some(trophy), 52.0)])
                .holding(words)
                .centred()
                .with(AccessRole::Phrase),
        )
    });
    let trophies: Vec<Element> = trophies.collect();
    let shelf = match trophies.is_empty() {
        true => {
            let how = note(strings.with("trophy-none", [("count", Trophy::Bronze.wins().into())]));
            row(12.0, [cup(None, 52.0), how.grow()])
        }
        false => grid(92.0, 6.0, trophies),
    };
    plaque(section(&strings.get("trophy-cabinet"), [shelf]))
}
