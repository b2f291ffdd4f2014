//! Why the games in the statistics were lost.

use bevy::prelude::*;
use solitaire_core::Variant;
use solitaire_data::{Filter, LossCounts};

use super::screen::{StatsScreen, TILE_WIDTH};
use crate::{
    contract::{CountLossesRequestEvent, Screen, ScreenStack},
    kit::{
        text::Strings,
        ui::{Element, column, grid, narrow_tile, note, section, wrapping},
    },
};

/// Keeps the losses counted for as long as the statistics show, and no longer.
pub fn request_counts(
    screens: Res<ScreenStack>,
    screen: Res<StatsScreen>,
    mut requested: Local<Option<Filter>>,
    mut commands: Commands,
) {
    let wanted = (screens.top() == Some(Screen::Stats)).then_some(screen.filter);
    if *requested != wanted {
        *requested = wanted;
        commands.trigger(CountLossesRequestEvent(wanted));
    }
}

/// A tile for each kind of loss. Until `counts` have come, each is blank.
pub fn tiles(
    counts: Option<LossCounts>,
    losses: u64,
    variant: Variant,
    strings: &Strings,
) -> Element {
    let known = counts.unwrap_or_default();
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
        let count = if counts.is_some() { strings.number(count) } else { "…".into() };
        narrow_tile(&strings.get(id), count, TILE_WIDTH)
    });
    let most = LossCounts::MOST_LOSSES as u64;
    let remarks = [
        (known.pending > 0)
            .then(|| strings.with("losses-pending", [("number", known.pending.into())])),
        (known.undecided > 0)
            .then(|| strings.with("losses-undecided", [("number", known.undecided.into())])),
        (losses > most)
            .then(|| strings.with("losses-latest", [("number", strings.number(most).into())])),
    ];
    let remarks = remarks.into_iter().flatten().map(note);
    // Beside the heading, a remark that comes or goes does not move the list below.
    let heading = section(&strings.get("losses-title"), []).style(|node| node.flex_grow = 1.0);
    let heading = wrapping(8.0, [heading]).holding(remarks).style(|node| node.min_height = px(18));
    column(6.0, [heading, grid(TILE_WIDTH, 8.0, tiles)])
}
