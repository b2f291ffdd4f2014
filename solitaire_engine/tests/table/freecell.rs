//! What only FreeCell has at the table.

use bevy::{input::ButtonState, prelude::*};
use solitaire_core::{
    GameState, Move, MoveError, PileType, Position, Rules, Variant,
    solver::{Limits, Verdict, solve},
};
use solitaire_engine::{
    contract::{CardEntity, CardPlace, Emphasis},
    kit::layout::translation,
    plugins::clipboard::PrivateClipboard,
};

use crate::harness::*;

fn after(moves: &str) -> Table {
    Table::with_game(&format!(
        r#"{{"format": 2, "variant": "freecell", "deal": 1, "moves": "{moves}"}}"#
    ))
}

/// The first position on the solver's lines from which `find` gives something.
fn reach<T>(find: impl Fn(&Position) -> Option<T>) -> (Table, T) {
    for deal in 1..500_u64 {
        let mut game =
            GameState::new(Rules::from(Variant::FREECELL).deal(deal.try_into().unwrap()));
        let Verdict::Winnable(line) = solve(game.board(), Limits::default(), &|| false).verdict
        else {
            continue;
        };
        for mv in line {
            if let Some(found) = find(game.board()) {
                let moves = game.board().rules().write_moves(game.moves());
                let saved = format!(
                    r#"{{"format": 2, "variant": "freecell", "deal": {deal}, "moves": "{moves}"}}"#
                );
                return (Table::with_game(&saved), found);
            }
            game.play(mv).unwrap();
        }
    }
    panic!("no such position");
}

fn places(table: &mut Table) -> Vec<CardPlace> {
    table.app.world_mut().query::<&CardPlace>().iter(table.app.world()).copied().collect()
}

#[test]
fn w_names_a_free_cell_as_a_target_and_the_fitting_card_as_a_source() {
    let mut table = after("");
    table.press("1 w 2 w");
    assert_eq!(table.moves(), "1a 2b");
    let (mut table, mv) = reach(|board| {
        let moves = board.legal_moves().into_iter();
        let from_cells: Vec<_> =
            moves.filter(|mv| matches!(mv, Move::To(PileType::Cell(_), _))).collect();
        (from_cells.len() == 1 && board.top(PileType::Cell(1)).is_some()).then(|| from_cells[0])
    });
    let (Move::To(_, target), made) = (mv, table.game().state.moves().len()) else { panic!() };
    table.press(&format!("w {}", digit(target)));
    assert_eq!(table.game().state.moves()[made], mv);
}

#[test]
fn a_typed_move_to_an_empty_column_asks_how_many_cards() {
    for (answer, last_move) in [("enter", "28v3"), ("1", "28")] {
        let mut table = Table::with_game(r#"{"variant": "freecell", "deal": 617}"#);
        table.press("8 2 8 w 8 2 8 1 8 w 2 8");
        assert!(table.shows("How many cards?"));
        table.press(answer);
        assert!(table.moves().ends_with(last_move), "{}", table.moves());
    }
}

#[test]
fn with_no_move_left_the_game_says_so_and_any_key_for_undo_leads_back() {
    for key in ["u", "ctrl-z"] {
        let mut table = Table::with_game(r#"{"variant": "freecell", "deal": 617}"#);
        table.press("2 w 1 w 7 w 3 w 4 w");
        assert!(table.toasts().contains("All the cells are full."));
        table.press("5 8");
        table.wait_for_dead_end();
        assert!(table.shows("No moves left"));
        table.press(key);
        assert_eq!((table.screen(), table.game().undos, table.game().aids.any()), (None, 1, false));
    }
}

#[test]
fn safe_cards_go_up_by_themselves_and_come_back_with_their_move() {
    let mut table = after("");
    table.press("6 w 6 w");
    assert_eq!(table.moves(), "6a 6b 6h bh 6h");
    table.press("u");
    assert_eq!(table.moves(), "6a");
}

#[test]
fn a_run_that_is_too_long_is_refused_with_how_many_can_move() {
    let (mut table, (from, count, most)) = reach(|board| {
        let grid = board.grid();
        let mut pairs = grid.piles().flat_map(|from| grid.piles().map(move |to| (from, to)));
        pairs.find_map(|(from, to)| match board.validate(from, to, board.movable(from).len()) {
            Err(MoveError::RunTooLong { count, most: most @ 2.. })
                if board.best_target(from, count).is_none() && board.top(to).is_some() =>
            {
                Some((from, count, most))
            }
            _ => None,
        })
    });
    table.click(table.point_on(from, count));
    assert!(table.toasts().contains(&format!("only move {most} cards")));
}

#[test]
fn a_run_that_is_clicked_travels_through_a_free_cell() {
    let (mut table, (from, cell)) = reach(|board| {
        board.grid().piles().find_map(|from| {
            let mv = board.validate(from, board.best_target(from, 3)?, 3).ok()?;
            Some((from, board.single_moves(mv)[0].1))
        })
    });
    let top = table.board().top(from).unwrap();
    let cell = translation(table.placement().outline(cell), 0.0).truncate();
    table.click(table.point_on(from, 3));
    let mut cards = table.app.world_mut().query::<(&CardEntity, &Transform)>();
    let nearest = (0..90).map(|_| {
        table.frame();
        let (_, place) = cards.iter(table.app.world()).find(|(card, _)| card.card == top).unwrap();
        place.translation.truncate().distance(cell)
    });
    assert!(nearest.fold(f32::MAX, f32::min) < 10.0);
    table.wait(3.0);
    assert!(table.cards_are_home());
}

#[test]
fn a_buried_card_shows_whole_while_it_is_held_by_either_button() {
    let mut table = after("");
    let is_on_top = |table: &mut Table| {
        let column: Vec<_> =
            places(table).into_iter().filter(|place| place.pile == column('3')).collect();
        column.iter().max_by_key(|place| place.depth).unwrap().index == 2
    };
    for button in [MouseButton::Left, MouseButton::Right] {
        table.point_at(table.point_on(column('3'), 5));
        table.button(button, ButtonState::Pressed);
        assert!(is_on_top(&mut table));
        table.button(button, ButtonState::Released);
        assert!(!is_on_top(&mut table) && table.moves().is_empty());
    }
}

#[test]
fn the_next_card_of_each_foundation_can_be_lit() {
    let mut table = after("");
    let lit = |table: &mut Table| {
        places(table).iter().filter(|place| place.emphasis == Emphasis::Lit).count()
    };
    assert_eq!(lit(&mut table), 0);
    table.press("x");
    assert_eq!(lit(&mut table), 4);
}

#[test]
fn the_last_move_is_warned_of_and_a_dead_end_is_told() {
    let leaving = |left: usize| {
        reach(move |board| {
            board.legal_moves().into_iter().find(|&mv| {
                let mut next = board.clone();
                next.play(mv).unwrap();
                next.safe_move().is_none() && !next.is_won() && next.distinct_moves().len() == left
            })
        })
    };
    let (mut table, mv) = leaving(1);
    table.toasts();
    table.drag_move(mv);
    assert!(table.toasts().contains("only one move you can make"));

    let (mut table, mv) = leaving(0);
    table.drag_move(mv);
    table.wait_for_dead_end();
    assert!(table.shows("moves left"));
}

const BOARD: &str = "Foundations: H-A\nFreecells: 4C\n2C 9C 8C QS 4S 2H\n5H QH 3C AC 3H 4H QD\n\
    QC 9S 6H 9H 3S KS 3D\n5D 2S JC 5C JH 6D AS\n2D KD TH TC TD 8D\n7H JS KH TS KC 7C\n\
    5S 6S AD 8H JD\n7S 6C 7D 4D 8S 9D";

fn paste(table: &mut Table, text: &str) {
    table.app.insert_resource(PrivateClipboard(text.into()));
    table.press("ctrl-v");
    table.frame();
}

#[test]
fn a_pasted_board_is_practice_with_the_coach_and_outlasts_a_launch() {
    let mut table = Table::with_deal(1);
    paste(&mut table, BOARD);
    assert!(table.shows("FreeCell · Pasted board") && table.shows("Practice"));
    table.press("h");
    table.until(|table| table.shows("Another idea"));
    table.press("2 w");
    let (moves, board) = (table.moves(), table.board().clone());
    assert!(moves.starts_with("2"));

    let mut table = table.restart(|_| {});
    assert_eq!((table.moves(), table.board()), (moves, &board));
    table.press("ctrl-c");
    table.frame();
    let copied = solitaire_core::read_board(&table.get::<PrivateClipboard>().0).unwrap();
    assert!(copied.has_same_future(&board));
}

#[test]
fn a_wrong_board_is_refused_with_its_cause() {
    let mut table = Table::with_deal(1);
    paste(&mut table, &BOARD.replace("QD", "QH"));
    assert!(table.toasts().contains("The queen of hearts is on that board twice."));
    assert_eq!(table.game().variant(), Variant::KLONDIKE);
}

#[test]
fn a_published_solution_can_be_typed() {
    let mut table = Table::with_game(r#"{"format": 2, "variant": "freecell", "deal": 3}"#);
    table.press("2 8 5 w 5 w 5 6 2 7 7 2 w 7 3 7");
    let before = table.moves();
    table.press("3 8");
    assert!(table.moves().starts_with(&format!("{before} 38")), "{}", table.moves());
}
