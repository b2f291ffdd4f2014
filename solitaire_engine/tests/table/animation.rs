//! Cards in motion, and the win.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_engine::contract::{CelebrationResource, DrawRequestEvent, Screen};

use crate::harness::*;

#[test]
fn at_launch_the_table_is_already_dealt_but_a_new_deal_is_animated() {
    let mut table = Table::with_deal(1);
    assert!(table.cards_are_home());
    table.press("n");
    table.wait(0.3);
    assert!(!table.cards_are_home());
    table.wait(1.0);
    assert!(table.cards_are_home());
}

#[test]
fn a_move_after_a_long_sleep_still_slides() {
    let mut table = Table::with_deal(1);
    table.app.world_mut().trigger(DrawRequestEvent);
    table.frame_after(Duration::from_secs(3600));
    assert!(!table.cards_are_home());
    table.wait(0.2);
    assert!(table.cards_are_home());
}

#[test]
fn hammering_undo_and_redo_while_cards_fly_leaves_each_in_place_and_draggable() {
    let (mut table, mut random) = (Table::with_deal(1), StdRng::seed_from_u64(2));
    let line = winning_line(table.board());
    table.type_moves(&line[..20]);
    for _ in 0..100 {
        table.press(["u", "r", "u u r", "r r u"].choose(&mut random).unwrap());
    }
    table.wait(1.0);
    assert!(table.cards_are_home());
    table.hold("r", 20);
    line[20..30].iter().for_each(|&mv| table.drag_move(mv));
    assert_eq!(table.game().state.moves(), &line[..30]);
}

#[test]
fn a_certain_win_finishes_itself_and_the_cascade_ends_in_a_summary() {
    let mut table = Table::with_deal(1);
    table.play_to_the_finish();
    assert!(!table.board().is_won());
    table.wait(1.0);
    assert!(table.board().is_won() && table.get::<CelebrationResource>().0);
    table.wait(15.0);
    assert_eq!(table.screen(), Some(Screen::Won));
    assert!(table.cards_are_home());
}

#[test]
fn any_key_skips_the_cascade() {
    let mut table = Table::with_deal(1);
    table.win();
    assert_eq!(table.screen(), Some(Screen::Won));
    assert_eq!(table.figure("Score").replace(',', ""), table.game().score().to_string());
}

#[test]
fn a_setting_keeps_the_game_from_finishing_itself() {
    let mut table = Table::with_settings(1, r#""auto_finish": false"#);
    table.play_to_the_finish();
    table.wait(2.0);
    assert!(!table.board().is_won());
}

#[test]
fn with_reduced_motion_nothing_moves() {
    let mut table = Table::with_settings(1, r#""reduced_motion": true"#);
    table.press("d 6 f");
    assert!(table.cards_are_home());
    table.play_to_the_finish();
    table.wait(0.7);
    assert_eq!(table.screen(), Some(Screen::Won));
}
