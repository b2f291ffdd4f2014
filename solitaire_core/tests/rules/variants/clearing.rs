//! The games that clear a layout: Pyramid, TriPeaks, Golf and Black Hole.

use super::*;

#[test]
fn in_pyramid_free_cards_leave_in_pairs_that_add_up_to_13() {
    let start = dealt("pyramid", 1);
    assert_eq!(moves_from(&start, ""), "+ t22-t28 t23-t28 t24-t27");
    let game = played(start.clone(), "t28-t22");
    assert_eq!(start.rules().write_moves(game.moves()), "t22-t28");
    assert_eq!((game.board().cards_home(), game.board().points()), (2, 5));
    assert!(matches!(refusal(&start, "t22-t23"), MoveError::NotAPair { .. }));
    assert!(matches!(refusal(&start, "t28-f"), MoveError::NeedsPartner(_)));
}

#[test]
fn in_pyramid_a_king_leaves_alone_and_no_card_pairs_with_one_that_covers_it() {
    let board = table("pyramid", "t1: 6C; t2: 7C; t3: KC; s: * 2D");
    assert_eq!(moves_from(&board, "t"), "t3-f");
    let board = after(&board, "t3-f");
    assert_eq!((board.cards_home(), board.points()), (1, 5));
    assert_eq!(refusal(&board, "t1-t2"), MoveError::Covered);
    assert_eq!(refusal(&board, "t2-t1"), MoveError::Covered);
}

#[test]
fn in_pyramid_the_tops_of_the_stock_and_the_waste_are_in_play() {
    let board = table("pyramid", "t1: 6C; s: * KD 6D 7D");
    assert_eq!(moves_from(&board, ""), "+ t1-s");
    let board = after(&board, "+");
    assert_eq!(moves_from(&board, ""), "+ s-w t1-w");
    assert_eq!(moves_from(&after(&board, "w-s"), ""), "+ s-f");
}

#[test]
fn pyramid_has_three_passes_and_turning_the_waste_over_draws_nothing() {
    let start = dealt("pyramid", 1);
    let turned = after(&start, &"+ ".repeat(25));
    assert_eq!((pile(&turned, "s"), pile(&turned, "w")), (pile(&start, "s"), String::new()));
    assert_eq!(refusal(&after(&start, &"+ ".repeat(74)), "+"), MoveError::NoPassesLeft);
}

#[test]
fn each_row_of_the_pyramid_is_worth_more_and_the_last_wins() {
    let rows = "t1: KC; t2: KD; t4: KH; t7: KS; t11: AC; t16: 2C; t22: 3C; s: * QD JD TD";
    let game = played(table("pyramid", rows), "t22-s t16-s t11-s t7-f t4-f t2-f t1-f");
    let points: Vec<_> = game.positions().map(|board| board.points()).collect();
    let gains: Vec<_> = points.windows(2).map(|pair| pair[1] - pair[0] - 5).collect();
    assert_eq!(gains, [25, 50, 75, 100, 150, 250, 500]);
    assert!(game.board().is_won() && game.board().legal_moves().is_empty());
}

#[test]
fn in_tripeaks_kings_and_aces_are_neighbours_and_an_uncovered_card_turns_up() {
    let board = table("tripeaks", "t10: 2C |; t19: KC; t20: AD; t28: 5C; w: AC; s: *");
    assert_eq!(moves_from(&board, "t"), "t19-w");
    let hidden = |moves| after(&board, moves).face_down(PileType::Tableau(9));
    assert_eq!([hidden("t19-w"), hidden("t19-w t20-w")], [1, 0]);
    assert_eq!(after(&board, "t19-w t20-w t10-w").cards_home(), 0);
}

#[test]
fn in_tripeaks_a_streak_scores_more_with_each_card_until_a_draw() {
    let board = table("tripeaks", "t19: 2C; t20: 3C; t21: 4C; t22: 9C; t23: KC; w: AC; s: * 8D");
    let game = played(board, "t19-w t20-w t21-w + t22-w");
    let points: Vec<_> = game.positions().map(|board| board.points()).collect();
    assert_eq!(points, [0, 100, 400, 900, 900, 1000]);
}

#[test]
fn the_peaks_score_by_the_order_in_which_they_are_taken() {
    let game = played(table("tripeaks", "t1: 4C; t2: 3C; t3: 2C; w: AC; s: *"), "t3-w t2-w t1-w");
    let points: Vec<_> = game.positions().map(|board| board.points()).collect();
    assert_eq!(points, [0, 100 + 500, 400 + 1500, 900 + 6500]);
    assert!(game.board().is_won());
}

#[test]
fn in_golf_a_queen_goes_on_a_king_but_an_ace_does_not() {
    let board = table("golf", "t1: AC; t2: QC; t3: KD; w: KC; s: * AD");
    assert_eq!(moves_from(&board, ""), "+ t2-w");
    assert_eq!(moves_from(&after(&board, "+"), ""), "+");
}

#[test]
fn golf_and_tripeaks_have_one_pass() {
    for (id, draws) in [("golf", 16), ("tripeaks", 23)] {
        let end = after(&dealt(id, 1), &"+ ".repeat(draws));
        assert_eq!(refusal(&end, "+"), MoveError::NoPassesLeft);
    }
}

#[test]
fn clearing_the_columns_wins_golf_whatever_is_left_in_the_stock() {
    let end = after(&table("golf", "t1: 2C 3C; w: 4C; s: *"), "t1-w t1-w");
    assert_eq!((end.is_won(), end.cards_home(), end.points()), (true, 0, 0));
}

#[test]
fn the_black_hole_starts_with_the_ace_of_spades_and_takes_a_king_or_a_two() {
    let start = dealt("black-hole", 1);
    assert_eq!((pile(&start, "f"), start.cards_home()), ("AS".into(), 1));
    let board = table("black-hole", "f: AS; t1: KC; t2: 2C; t3: 3C; t4: * 4C");
    assert_eq!(moves_from(&board, ""), "t1-f t2-f");
    assert_eq!(moves_from(&after(&board, "t2-f"), ""), "t3-f");
}
