//! What the reviews of the latest games say: the accuracy, the costliest habits, and why games were lost.

use bevy::prelude::*;
use solitaire_core::{Variant, review::HabitCost};
use solitaire_data::{Figures, Filter, ReviewTotals};

use super::{
    plots,
    screen::{StatsScreen, TILE_WIDTH},
};
use crate::{
    common::words::Words,
    contract::{ReviewGamesRequestEvent, Screen, ScreenStack},
    kit::{
        art::Symbol,
        text::{Strings, message_id},
        theme::Colour,
        ui::{
            AccessRole, Element, caption, column, grid, inset, narrow_tile, note, row, section,
            strong, styled, symbol, wrapping,
        },
    },
};

/// How many habits are named. A player can work on only a few at once.
const HABITS: usize = 3;

/// Has the games reviewed whenever the statistics come to show, or their filter changes.
pub fn request(
    screens: Res<ScreenStack>,
    screen: Res<StatsScreen>,
    mut requested: Local<Option<Filter>>,
    mut commands: Commands,
) {
    let wanted = (screens.top() == Some(Screen::Stats)).then_some(screen.filter);
    if std::mem::replace(&mut *requested, wanted) != wanted && wanted.is_some() {
        commands.trigger(ReviewGamesRequestEvent(Screen::Stats, wanted));
    }
}

/// All of it. Until the `totals` have come, each part is blank.
pub fn all(
    totals: Option<&ReviewTotals>,
    figures: &Figures,
    variant: Variant,
    strings: &Words,
) -> Element {
    let none = ReviewTotals::default();
    let (known, most) = (totals.unwrap_or(&none), ReviewTotals::MOST_GAMES as u64);
    let remark = |id, number: u64, is_true: bool| {
        is_true.then(|| note(strings.with(id, [("number", number.into())])))
    };
    let remarks = [
        remark("losses-pending", known.pending.into(), known.pending > 0),
        remark("losses-undecided", known.losses.undecided.into(), known.losses.undecided > 0),
        remark("losses-latest", most, figures.stats.games_played > most),
    ];
    // Beside the heading, a remark that comes or goes does not move what is below.
    let heading = section(&strings.get("reviews-title"), []).style(|node| node.flex_grow = 1.0);
    let heading = wrapping(8.0, [heading])
        .holding(remarks.into_iter().flatten())
        .style(|node| node.min_height = px(18));
    let losses = (figures.stats.games_lost > 0).then(|| losses(totals, variant, strings));
    column(
        8.0,
        [
            heading,
            grid(
                280.0,
                8.0,
                [plots::accuracy_frame(known, strings), habits(known, variant, strings)],
            ),
        ],
    )
    .holding(losses)
}

fn habits(totals: &ReviewTotals, variant: Variant, strings: &Words) -> Element {
    let line = |&HabitCost { habit, mistakes, .. }: &HabitCost| {
        let id = message_id("habit", habit);
        let times = styled(
            strings.with("habit-times", [("count", mistakes.into())]),
            13.0,
            600,
            Colour::Gold,
        );
        let name = row(
            8.0,
            [strong(strings.get(&id), Colour::Text).grow(), times.with(TextLayout::no_wrap())],
        );
        let words = column(0.0, [name, note(strings.get(&format!("{id}-advice")))]);
        let words = column(4.0, [words.with(AccessRole::Phrase)])
            .holding(strings.practise_button(variant, habit).map(|it| row(0.0, [it])));
        row(10.0, [symbol(Symbol::Goal, 22.0, Colour::Gold), words.grow()])
    };
    let none =
        (totals.habits.is_empty() && totals.pending == 0).then(|| note(strings.get("habits-none")));
    inset(
        column(8.0, [caption(&strings.get("habits-title"))])
            .holding(totals.habits.iter().take(HABITS).map(line))
            .holding(none),
    )
}

/// A tile for each kind of loss.
fn losses(totals: Option<&ReviewTotals>, variant: Variant, strings: &Strings) -> Element {
    let known = totals.map(|it| it.losses).unwrap_or_default();
    let kinds = [
        ("losses-foreseeable", known.foreseeable),
        ("losses-bad-luck", known.bad_luck),
        ("losses-never-winnable", known.never_winnable),
        ("losses-still-winnable", known.still_winnable),
    ];
    // Where every card is in sight, luck plays no part.
    let has_luck = variant.description().hides_cards();
    let kinds = kinds.into_iter().filter(|&(id, _)| has_luck || id != "losses-bad-luck");
    let tiles = kinds.map(|(id, count)| {
        let count = if totals.is_some() { strings.number(count) } else { "…".into() };
        narrow_tile(&strings.get(id), count, TILE_WIDTH)
    });
    section(&strings.get("losses-title"), [grid(TILE_WIDTH, 8.0, tiles)])
}
