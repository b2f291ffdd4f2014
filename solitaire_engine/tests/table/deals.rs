//! New games, the clock and the pause.

use std::time::Duration;

use solitaire_core::{DrawMode, EmptyMark, PileType, Scoring};
use solitaire_engine::{
    contract::{DrawRequestEvent, PileMarker, StateChangedEvent},
    kit::{art::Picture, artwork::Artwork},
};

use crate::harness::*;

#[test]
fn holding_n_deals_once_but_holding_d_keeps_drawing() {
    let mut table = Table::with_deal(1);
    table.record::<StateChangedEvent>();
    table.hold("n", 5);
    assert_eq!(table.events::<StateChangedEvent>(), [StateChangedEvent::Dealt]);
    table.hold("d", 2);
    assert_eq!(table.moves(), "+ + +");
}

#[test]
fn undo_brings_back_the_last_game_that_had_moves_until_a_move_is_made() {
    let mut table = Table::with_deal(1);
    table.press("6 f n n");
    assert!(table.shows("You left deal 1 after one move. That game counts as a loss."));
    table.press("u");
    assert_eq!((table.game().deal.get(), table.moves().as_str()), (1, "6f"));
    table.press("n d u u");
    assert_ne!(table.game().deal.get(), 1);
}

#[test]
fn the_menu_restarts_a_deal_and_home_deals_under_other_rules() {
    let mut table = Table::with_deal(617);
    table.press("d f10");
    table.choose("Restart");
    assert_eq!((table.game().deal.get(), table.moves().as_str()), (617, ""));
    table.open_settings("Rules");
    ["Three cards", "Vegas"].into_iter().for_each(|words| table.choose(words));
    table.press("esc k");
    table.choose("Klondike");
    let rules = table.board().rules().options();
    assert_eq!(
        (rules.draw, rules.scoring, rules.passes.map(u8::from)),
        (DrawMode::Three, Scoring::Vegas, Some(3))
    );
    assert_eq!(table.figure("Hand"), "−$52");
}

#[test]
fn a_wrong_deal_number_is_named_and_a_right_one_is_dealt() {
    let mut table = Table::with_deal(1);
    table.press("esc");
    table.choose("Options for Klondike");
    table.choose("By number");
    table.write("2147483648");
    table.press("enter");
    assert!(table.shows("There’s no deal “2147483648”"));
    table.press("ctrl-a");
    table.write(" #1,234 ");
    table.press("enter");
    assert_eq!((table.game().deal.get(), table.screen()), (1234, None));
}

#[test]
fn the_clock_runs_from_the_first_move_and_stops_while_paused_or_unfocused() {
    let mut table = Table::with_deal(1);
    let minute = Duration::from_secs(60);
    table.frame_after(minute);
    table.press("d");
    table.frame_after(minute);
    assert_eq!(table.figure("Time"), "1:00");
    table.focus(false);
    table.frame_after(minute);
    table.focus(true);
    table.press("esc");
    table.frame_after(minute);
    table.press("esc");
    table.frame_after(minute);
    assert_eq!(table.figure("Time"), "2:00");
}

#[test]
fn while_paused_the_cards_are_hidden_and_no_move_is_taken() {
    let mut table = Table::with_deal(1);
    table.press("esc d 6 f g");
    table.app.world_mut().trigger(DrawRequestEvent);
    table.frame();
    assert_eq!((table.visible_cards(), table.moves().as_str()), (0, ""));
    table.choose("Back to the table");
    assert_eq!((table.visible_cards(), table.moves().as_str()), (52, ""));
}

#[test]
fn with_the_passes_used_up_the_stock_looks_spent_and_offers_no_recycle() {
    let stock = |table: &mut Table| {
        let mut markers = table.app.world_mut().query::<(&PileMarker, &Artwork)>();
        assert_eq!(markers.iter(table.app.world()).count(), 13);
        markers
            .iter(table.app.world())
            .find(|(marker, _)| marker.0 == PileType::Stock)
            .unwrap()
            .1
            .picture
    };
    let mut table = Table::with_settings(1, r#""passes": 2"#);
    assert!(table.shows("24") && table.shows("2 passes"));
    table.hold("d", 23);
    assert_eq!(stock(&mut table), Picture::marker(EmptyMark::Recycle));
    table.hold("d", 24);
    assert_eq!(stock(&mut table), Picture::marker(EmptyMark::Spent));
    table.click(table.point_on(PileType::Stock, 1));
    assert_eq!(table.board().pile(PileType::Waste).len(), 24);
    assert!(table.toasts().contains("your last pass"));
}

#[test]
fn holding_undo_stops_at_the_game_that_it_brings_back() {
    let mut table = Table::with_deal(1);
    table.press("d d d n");
    table.hold("u", 5);
    assert_eq!(table.moves(), "+ + +");
    table.hold("u", 1);
    assert_eq!(table.moves(), "+");
}
