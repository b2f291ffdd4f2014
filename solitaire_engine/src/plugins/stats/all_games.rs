//! A line for each game that has been played, which leads to its own statistics.

use bevy::prelude::*;
use solitaire_core::Variant;
use solitaire_data::{Filter, Summary};

use crate::kit::{
    art::Picture,
    text::Strings,
    theme::Colour,
    ui::{
        AccessLabel, ControlAction, ControlStyle, Element, column, control, grid, note,
        picture_of_width, progress_bar, row, strong,
    },
};

/// The games that were played most come first. `show` gives what choosing one does.
pub fn list(stats: &Summary, show: impl Fn(Filter) -> ControlAction, strings: &Strings) -> Element {
    let record = |variant| &stats.figures(Filter::all_of(variant)).stats;
    let mut games = stats.played();
    games.sort_by_key(|&variant| std::cmp::Reverse(record(variant).games_played));
    let line = |variant: Variant| {
        let (won, played, name) =
            (record(variant).games_won, record(variant).games_played, strings.variant(variant));
        let about = strings.with(
            "stats-won-of",
            [("won", strings.number(won).into()), ("played", strings.number(played).into())],
        );
        let bar = progress_bar(won as f32 / played.max(1) as f32, Colour::Gold);
        let words = column(2.0, [strong(&name, Colour::Text), note(&about), bar]);
        let face = row(12.0, [picture_of_width(Picture::Miniature(variant), 96.0), words.grow()]);
        control(ControlStyle::Bare, show(Filter::all_of(variant)), face)
            .with(AccessLabel { name, description: Some(about) })
            .style(|node| node.padding = UiRect::all(px(6)))
    };
    grid(270.0, 4.0, games.into_iter().map(line))
}
