//! Playing by mouse and by touch. In deal 1, columns 6 and 7 show aces.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use solitaire_core::{Move, PileType, Position, Rules, Suit};
use solitaire_engine::contract::{
    CardEntity, CardPose, CardRun, DragState, GameWonEvent, MoveRefusedEvent, Screen,
};

use crate::harness::*;

const CLUBS: PileType = PileType::foundation(Suit::Clubs);

#[test]
fn a_whole_game_is_won_with_the_mouse_alone() {
    let mut table = Table::with_settings(1, r#""auto_finish": false"#);
    table.record::<GameWonEvent>();
    for mv in winning_line(table.board()) {
        table.drag_move(mv);
    }
    assert_eq!(table.events::<GameWonEvent>().len(), 1);
    table.click(Vec2::splat(400.0));
    table.choose("New game");
    assert_eq!((table.screen(), table.moves().as_str()), (None, ""));
}

#[test]
fn a_dragged_card_lifts_and_its_own_foundation_lights_up() {
    let mut table = Table::with_deal(1);
    let ace = table.board().top(column('6')).unwrap();
    table.grab(table.point_on(column('6'), 1));
    table.point_at(table.point_on(CLUBS, 1));
    table.wait(0.5);
    assert_eq!(table.get::<DragState>().0.unwrap().target, Some(PileType::foundation(ace.suit())));
    let mut poses = table.app.world_mut().query::<(&CardEntity, &CardPose)>();
    let lifted = poses.iter(table.app.world()).filter(|(_, pose)| pose.lift == 1.0);
    assert_eq!(lifted.map(|(card, _)| card.card).collect::<Vec<_>>(), [ace]);
    table.release();
    assert_eq!(table.moves(), "6f");
}

#[test]
fn a_drop_counts_by_overlap_though_the_pointer_is_over_bare_felt() {
    let mut table = Table::with_deal(1);
    let slot = table.placement().outline(CLUBS);
    let corner = table.placement().head(CardRun { pile: column('6'), count: 1 }).min + 2.0;
    let felt = slot.min - Vec2::X * slot.width() * 0.7;
    assert_eq!(table.placement().run_at(felt), None);
    table.drag(corner, felt);
    assert_eq!(table.moves(), "6f");
}

#[test]
fn an_illegal_drop_is_refused_and_glides_back() {
    let mut table = Table::with_deal(1);
    table.record::<MoveRefusedEvent>();
    table.drag(table.point_on(column('1'), 1), table.point_on(CLUBS, 1));
    assert_eq!(table.events::<MoveRefusedEvent>().len(), 1);
    assert!(!table.cards_are_home());
    table.wait(1.0);
    assert!(table.cards_are_home() && table.moves().is_empty());
}

#[test]
fn a_double_click_never_plays_two_cards() {
    let twice = |board: &Position| {
        let mut after = board.clone();
        after.play(Move::ToFoundation(PileType::Waste)).is_ok()
            && after.best_target(PileType::Waste, 1).is_some()
    };
    let (deal, moves) = find_position(Rules::default(), twice);
    let mut table = Table::with_deal(deal);
    table.type_moves(&moves);
    let waste = table.point_on(PileType::Waste, 1);
    table.click(waste);
    table.click_again(waste);
    assert_eq!(table.game().state.moves().len(), moves.len() + 1);
    table.click(waste);
    assert_eq!(table.game().state.moves().len(), moves.len() + 2);
}

#[test]
fn a_click_may_slip_and_a_double_click_may_take_half_a_second() {
    let mut table = Table::with_deal(1);
    let ace = table.point_on(column('6'), 1);
    table.drag(ace, ace + Vec2::new(14.0, 0.0));
    assert_eq!(table.moves(), "6f");

    let mut table = Table::with_settings(1, r#""click": "double""#);
    table.click(ace);
    table.frame_after(std::time::Duration::from_millis(450));
    table.click_again(ace);
    assert_eq!(table.moves(), "6f");
}

#[test]
fn every_quick_click_on_the_stock_draws() {
    let mut table = Table::with_deal(1);
    (0..3).for_each(|_| table.click_again(table.point_on(PileType::Stock, 1)));
    assert_eq!(table.moves(), "+ + +");
}

#[test]
fn clicks_follow_the_setting() {
    let mut table = Table::with_settings(1, r#""click": "double""#);
    let ace = table.point_on(column('6'), 1);
    table.click(ace);
    assert_eq!(table.moves(), "");
    table.click_again(ace);
    assert_eq!(table.moves(), "6f");

    let mut table = Table::with_settings(1, r#""click": "select""#);
    table.click(ace);
    assert_eq!(table.moves(), "");
    table.click(table.point_on(CLUBS, 1));
    assert_eq!(table.moves(), "6f");
}

#[test]
fn a_right_click_sends_up_all_that_is_safe() {
    let mut table = Table::with_deal(1);
    table.button(MouseButton::Right, ButtonState::Pressed);
    assert!(table.moves().starts_with("6f 7f"));
    assert_eq!(table.board().safe_move(), None);
}

#[test]
fn a_finger_taps_and_drags_and_a_second_finger_is_ignored() {
    let mut table = Table::with_deal(1);
    let (stock, up) = (table.point_on(PileType::Stock, 1), table.point_on(CLUBS, 1));
    table.touch(1, TouchPhase::Started, stock);
    table.touch(1, TouchPhase::Ended, stock);
    table.touch(2, TouchPhase::Started, table.point_on(column('7'), 1));
    table.touch(3, TouchPhase::Started, stock);
    table.touch(3, TouchPhase::Ended, stock);
    table.touch(2, TouchPhase::Moved, up);
    table.touch(2, TouchPhase::Ended, up);
    assert_eq!(table.moves(), "+ 7f");
}

#[test]
fn no_interruption_strands_a_dragged_card() {
    let interruptions: [fn(&mut Table); 6] = [
        |table| table.focus(false),
        |table| table.resize(900.0, 700.0),
        |table| table.press("d"),
        |table| table.press("n"),
        |table| table.press("esc"),
        |table| table.button(MouseButton::Right, ButtonState::Pressed),
    ];
    let mut table = Table::with_deal(1);
    for interrupt in interruptions {
        table.grab(table.point_on(column('3'), 1));
        table.point_at(Vec2::new(600.0, 550.0));
        table.frame();
        assert!(table.get::<DragState>().0.is_some());
        interrupt(&mut table);
        table.wait(2.0);
        assert!(table.cards_are_home());
        table.release();
    }
}

#[test]
fn the_buttons_on_the_bar_work() {
    let mut table = Table::with_deal(1);
    table.press("d d");
    table.choose("Undo");
    assert_eq!(table.moves(), "+");
    table.choose("Redo");
    assert_eq!(table.figure("Moves"), "2");
    table.choose("Home");
    assert_eq!(table.screen(), Some(Screen::Home));
}
