//! Each game's piles, in windows from the smallest to 4K and for either hand.

use std::collections::BTreeSet;

use bevy::prelude::*;
use solitaire_core::{PileView, Variant};
use solitaire_engine::{
    contract::CardRun,
    kit::{
        layout::{Arrangement, compute_layout},
        placement::Placement,
    },
};

use super::samples::samples;

/// What lies outside the window, lies over what it must not, or cannot be pointed at.
fn faults(placement: Placement) -> Vec<String> {
    let Placement { view, layout } = placement;
    let area = |pile: &PileView| placement.pile(pile.place.pile);
    let mut faults = Vec::new();
    for pile in &view.piles {
        let name = pile.place.pile;
        if layout.table.union(area(pile)) != layout.table {
            faults.push(format!("{name} is outside"));
        }
        for other in view.piles.iter().filter(|other| other.place.pile > name) {
            let (under, over) =
                if pile.place.depth < other.place.depth { (pile, other) } else { (other, pile) };
            // Places may cover each other, and whole suits are stacked as they are finished.
            let is_layout = view.grid.has_covers
                && name.is_column()
                && (under.is_covered || under.cards.is_empty() || over.cards.is_empty());
            let is_stack =
                !pile.is_in_play() && name.is_foundation() && other.place.pile.is_foundation();
            if !is_layout && !is_stack && !area(pile).intersect(area(other)).is_empty() {
                faults.push(format!("{name} overlaps {}", other.place.pile));
            }
        }
        for run in (1..=pile.movable).map(|count| CardRun { pile: name, count }) {
            if placement.run_at(placement.head(run).min + 0.5) != Some(run) {
                faults.push(format!("a card of {name} is hidden"));
            }
        }
    }
    faults
}

#[test]
fn every_pile_is_inside_the_window_and_only_those_that_are_meant_to_overlap() {
    let mut found = BTreeSet::new();
    for variant in Variant::all() {
        let views: Vec<_> = samples(variant).iter().map(|sample| sample.game.view()).collect();
        for window in [(480.0, 600.0), (800.0, 600.0), (3840.0, 2160.0)].map(Vec2::from) {
            for (mirrored, large_index) in
                [(false, false), (true, false), (false, true), (true, true)]
            {
                let usual = Arrangement::for_grid(&variant.description().grid);
                let layout =
                    &compute_layout(window, 1.0, Arrangement { mirrored, large_index, ..usual });
                let all = views.iter().flat_map(|view| faults(Placement { view, layout }));
                found.extend(all.map(|fault| {
                    format!(
                        "{variant:?} in {window}, mirrored {mirrored}, large {large_index}: {fault}"
                    )
                }));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
