//! Playing by keys.

use bevy::{prelude::*, window::WindowMode};
use solitaire_core::{Move, PileType, Position, Rules};
use solitaire_engine::contract::Screen;

use crate::harness::*;

#[test]
fn a_whole_game_typed_within_one_frame_is_played_in_order() {
    let mut table = Table::with_settings(1, r#""auto_finish": false"#);
    let line = winning_line(table.board());
    table.type_moves(&line);
    assert_eq!(table.game().state.moves(), line);
    assert!(table.board().is_won());
}

#[test]
fn undo_and_redo_have_their_usual_keys() {
    let mut table = Table::with_deal(1);
    table.press("D d d d u ctrl-z cmd-z");
    assert_eq!(table.moves(), "+");
    table.press("r ctrl-y ctrl-shift-Z");
    assert_eq!(table.moves(), "+ + + +");
}

#[test]
fn in_draw_three_undo_restores_the_fan_and_the_same_cards_come_again() {
    let mut table = Table::with_settings(1, r#""draw": 3"#);
    let waste = |table: &Table| {
        let cards = table.board().pile(PileType::Waste).iter().enumerate();
        cards
            .map(|(index, &card)| (card, table.placement().card(PileType::Waste, index)))
            .collect::<Vec<_>>()
    };
    table.press("d");
    let (first, legal) = (waste(&table), table.board().legal_moves());
    assert!(first[0].1.min.x < first[1].1.min.x && first[1].1.min.x < first[2].1.min.x);
    table.press("d");
    let second = waste(&table);
    table.press("u");
    assert_eq!((waste(&table), table.board().legal_moves()), (first, legal));
    table.press("d");
    assert_eq!(waste(&table), second);
}

#[test]
fn the_cursor_draws_picks_up_and_puts_down() {
    let mut table = Table::with_deal(1);
    table.press("enter enter");
    assert_eq!(table.moves(), "+");
    table.press("down left enter up enter");
    assert_eq!(table.moves(), "+ 7f");
    table.press("down left enter enter");
    assert_eq!(table.moves(), "+ 7f 6f");
}

#[test]
fn a_refused_move_says_why() {
    let mut table = Table::with_deal(1);
    table.press("1 f");
    assert!(table.toasts().contains("can’t go up yet"));
    assert_eq!(table.moves(), "");
}

#[test]
fn taking_a_card_back_asks_when_two_fit() {
    let two_fit = |board: &Position| {
        let fits = |column| {
            board
                .description()
                .foundation_piles()
                .filter(|&from| board.resolve(Move::To(from, column)).is_ok())
                .count()
        };
        board.description().column_piles().find(|&column| fits(column) == 2)
    };
    let (deal, moves) = find_position(Rules::default(), |board| two_fit(board).is_some());
    let mut table = Table::with_settings(deal, r#""auto_finish": false"#);
    table.type_moves(&moves);
    let to = two_fit(table.board()).unwrap();
    let from = table
        .board()
        .description()
        .foundation_piles()
        .filter(|&from| table.board().resolve(Move::To(from, to)).is_ok())
        .last();
    let card = table.board().top(from.unwrap()).unwrap();
    table.press(&format!("f {}", digit(to)));
    assert_eq!(table.screen(), Some(Screen::WhichCard));
    table.press(&card.suit().letter().to_string());
    assert_eq!(table.board().top(to), Some(card));
}

#[test]
fn safe_cards_go_up_by_themselves_only_when_asked() {
    let mut table = Table::with_deal(1);
    table.press("d");
    assert_eq!(table.moves(), "+");
    let mut table = Table::with_settings(1, r#""auto_safe": true"#);
    table.press("d");
    assert!(table.moves().contains("6f 7f"));
    let moves = table.moves();
    table.press("u");
    assert_eq!((table.moves().as_str(), table.game().undos), ("", 1));
    table.press("r");
    assert_eq!(table.moves(), moves);
}

#[test]
fn f11_toggles_the_full_screen() {
    let mut table = Table::with_deal(1);
    let windowed = |table: &Table| {
        table.app.world().get::<Window>(table.window).unwrap().mode == WindowMode::Windowed
    };
    table.press("f11");
    assert!(!windowed(&table));
    table.press("f11");
    assert!(windowed(&table));
}

#[test]
fn a_key_can_be_rebound_and_a_conflict_is_named() {
    let mut table = Table::with_deal(1);
    table.open_settings("Access");
    table.choose("Change keys…");
    table.press("enter u");
    assert!(table.shows("U is already used for “Undo”."));
    table.press("f5 esc esc d f5");
    assert_eq!(table.moves(), "+");
    let mut table = table.restart(|_| ());
    table.press("f5");
    assert_eq!(table.moves(), "+ +");
}

#[test]
fn keys_in_the_settings_file_may_be_swapped_and_bad_ones_cost_only_themselves() {
    let keys =
        r#""keys": {"Draw": " U ", "undo": "d", "hint": "n", "fly": "x", "redo": "Ctrl + Banana"}"#;
    let mut table = Table::with_settings(1, keys);
    let toasts = table.toasts();
    for problem in [
        "N is already used for “New game”",
        "no action called “fly”",
        "can’t use “Ctrl + Banana” as a key",
    ] {
        assert!(toasts.contains(problem), "{toasts}");
    }
    table.press("u u d r");
    assert_eq!(table.moves(), "+ +");
}
