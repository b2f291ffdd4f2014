//! The welcome, the rules and the guided deal.

use std::sync::Arc;

use solitaire_core::{GameMode, Variant};
use solitaire_engine::contract::HintResource;

use crate::harness::*;

#[test]
fn a_newcomer_is_welcomed_without_being_stopped_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::open(Arc::new(folder), |launch| launch.is_first = true);
    table.frame();
    assert!(table.shows("Welcome!") && table.screen().is_none());
    table.press("d");
    assert!(
        table.moves() == "+" && table.game().mode == GameMode::default() && table.shows("Welcome!")
    );
    table.choose("Rules");
    assert!(!table.shows("Welcome!"));
    table.press("esc");
    table.choose("Close");
    assert!(!table.shows("Welcome!"));
    assert!(!table.restart(|_| {}).shows("Welcome!"));
}

#[test]
fn each_game_has_a_guided_deal_that_can_be_followed_to_its_end_while_the_own_game_waits() {
    for variant in Variant::HEADLINERS {
        let mut table = Table::with_deal(617);
        table.press("d f1");
        table.choose(&variant.description().name);
        table.choose("Show me how");
        // Neither a move of the player's own nor a screen ends the step.
        table.until(|table| table.shows("1 of 10"));
        table.press(if variant == Variant::FREECELL { "8 w" } else { "d" });
        table.until(|table| table.shows("1 of 10"));
        table.press("u k esc");
        for step in 1..=10 {
            table.until(|table| table.shows(&format!("{step} of 10")));
            let mv = table.get::<HintResource>().0.as_ref().unwrap().moves[0];
            table.drag_move(mv);
        }
        table.until(|table| table.shows("That’s all"));
        assert_eq!(
            (table.board().rules().variant(), table.game().mode),
            (variant, GameMode::Practice)
        );
        table.press("f10");
        table.choose("Back to my game");
        assert_eq!((table.moves().as_str(), table.stats().games_played), ("+", 0));
    }
}

#[test]
fn a_newcomer_who_seems_stuck_is_offered_a_hint_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::open(Arc::new(folder), |launch| launch.is_first = true);
    for (keys, is_offered) in [("d", false), ("d d", true), ("d", false)] {
        table.press(keys);
        table.wait(30.0);
        assert_eq!(table.shows("Not sure what to do?"), is_offered);
    }
    assert!(!table.game().aids.any());
}
