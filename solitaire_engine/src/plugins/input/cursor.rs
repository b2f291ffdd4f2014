//! Where the arrows take the keyboard cursor.

use bevy::math::IVec2;
use solitaire_core::{PileView, TableView};

use crate::{
    contract::CardRun,
    kit::{layout::Layout, placement::Placement},
};

/// The cursor after one `step`. Up and down walk along a column's run before they change row,
/// unless cards are being carried; left and right go round.
pub fn step(
    view: &TableView,
    layout: &Layout,
    from: CardRun,
    step: IVec2,
    carrying: bool,
) -> CardRun {
    let Some(here) = view.pile(from.pile) else { return from };
    let across = |pile: &PileView| layout.across(pile.place);
    let is_a_stop = |pile: &&PileView| pile.is_in_play() || pile.place == here.place;
    let in_band =
        |band| view.piles.iter().filter(is_a_stop).filter(move |it| it.place.band == band);
    // A crowded column is read by walking along all of it.
    let reach =
        if (Placement { view, layout }).is_crowded(here) { here.readable } else { here.movable };
    let count = from.count.saturating_add_signed(-step.y as isize);

    let pile = if step.x != 0 {
        let mut row: Vec<&PileView> = in_band(here.place.band).collect();
        row.sort_by(|a, b| across(a).total_cmp(&across(b)));
        let at = row.iter().position(|pile| pile.place == here.place).unwrap_or(0);
        (at + row.len())
            .saturating_add_signed(step.x as isize)
            .checked_rem(row.len())
            .map(|at| row[at])
    } else if !carrying && (1..=reach).contains(&count) {
        return CardRun { count, ..from };
    } else {
        let distance = |pile: &&PileView| (across(pile) - across(here)).abs();
        in_band(here.place.band + step.y).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    CardRun { pile: pile.unwrap_or(here).place.pile, count: 1 }
}
