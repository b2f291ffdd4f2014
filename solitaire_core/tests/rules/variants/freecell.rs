use super::*;
use crate::{column, names};

const COLUMNS: [PileType; 8] = PileType::columns();

/// A solution of deal 46 that moves runs into empty columns.
const WITH_COUNTS: &str = "7a 7b 7h 5h 5h 6c 6d a6 2a d2 5d 5h 5h d3 2d 2h 3h ah c2 6a 6c b6 d2 \
    1b 1d c1 a1 8c b8 4a 4h 2h ch a4 2b 2h 2c 2h 7a c7 3c 3h 3h 3h 2h 3h \
    3h ch 67 6c 6h bh 2h a6 4b 4a 42 46 2h 6h 6h 4h 82v2 b5 86v2 8h 42 27 \
    14v3 1h 7h 1h 4h 7h 4h 7h 1h 8h 4h 5h 1h 7h 3h 6h 7h 5h 7h 7h 7h ah ch \
    dh 6h";

fn deal(number: u64) -> Position {
    Rules::from(Variant::FREECELL).deal(number.try_into().unwrap())
}

fn tableau(board: &Position) -> Vec<Vec<Card>> {
    COLUMNS.map(|column| board.pile(column).to_vec()).into()
}

fn with_columns(tableau: Vec<Vec<Card>>) -> Result<Position, SetupError> {
    from_cards(Variant::FREECELL.into(), tableau, Vec::new())
}

/// The first seven columns as given, and the rest of the deck in the eighth.
fn laid_out(columns: [&str; 7]) -> Position {
    let mut tableau = Vec::from(columns.map(cards));
    let used = tableau.concat();
    tableau.push(Card::ALL.into_iter().filter(|card| !used.contains(card)).collect());
    with_columns(tableau).unwrap()
}

#[test]
fn deals_are_microsofts() {
    assert_eq!(names(deal(1).pile(column('1'))), "JD KD 2S 4C 3S 6D 6S");
    assert_eq!(names(deal(1).pile(column('8'))), "5H 3H 3C 7S 7D TC");
    assert_eq!(names(deal(11982).pile(column('1'))), "AH 3D KD JC 6C JD KC");
    assert_eq!(names(deal(2_147_483_647).pile(column('1'))), "9S JH 7S 5S 5D 5C 7D");
}

#[test]
fn a_solution_by_fc_solve_wins_and_is_written_back_unchanged() {
    for (number, solution) in [(1, FREECELL_1), (46, WITH_COUNTS)] {
        let game = played(deal(number), solution);
        assert!(game.board().is_won() && game.board().legal_moves().is_empty());
        assert_eq!(game.board().rules().write_moves(game.moves()), solution);
    }
}

#[test]
fn free_cells_and_other_empty_columns_limit_a_run() {
    let start = laid_out(["9S 8H 7S 6H 5S 4H 3S", "TH", "", "2C 2D 2H 2S", "QC", "QD", "QH"]);
    let counts = |board: &Position| legal(board).into_iter().filter(|mv| mv.starts_with("13"));
    assert_eq!(counts(&start).collect::<Vec<_>>(), ["13", "13v2", "13v3", "13v4", "13v5"]);
    assert_eq!(refusal(&start, "13v6"), MoveError::RunTooLong { count: 6, most: 5 });
    assert_eq!(played(start.clone(), "4a 12").board().pile(column('2')).len(), 8);

    let tight = played(start, "4a 4b");
    assert_eq!(refusal(tight.board(), "12"), MoveError::RunTooLong { count: 7, most: 6 });
    assert_eq!(tight.board().count_for(column('1'), column('3')), 3);
}

#[test]
fn a_long_run_is_counted_in_hexadecimal() {
    let run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S";
    let board = laid_out([run, "", "", "", "2C", "2D", "2H"]);
    assert!(legal(&board).contains(&"12vb".to_owned()));
    assert_eq!(names(played(board, "12VB").board().pile(column('2'))), run);
}

#[test]
fn a_refusal_names_its_cause() {
    let game = played(laid_out(["AS", "8H 7S", "9S", "5D", "", "KC", "KD"]), "1h 4a");
    let (board, card) = (game.board(), |name: &str| name.parse().unwrap());
    assert_eq!(refusal(board, "2a"), MoveError::CellTaken);
    assert_eq!(refusal(board, "b1"), MoveError::NothingToMove);
    assert_eq!(refusal(board, "aa"), MoveError::WrongTarget);
    assert_eq!(refusal(board, "ah"), MoveError::NotNext(card("5D")));
    let (build, onto) = (Build::AlternatingColours, card("9S"));
    assert_eq!(refusal(board, "a3"), MoveError::DoesNotFit { build, card: card("5D"), onto });
    assert_eq!(refusal(board, "23v2"), MoveError::NeedlessCount);
    assert_eq!(refusal(board, "25v3"), MoveError::WrongCount);
    assert_eq!(board.resolve(Move::Draw), Err(MoveError::NoStock));
    let taking_back = board.validate(PileType::foundation(Suit::Spades), column('5'), 1);
    assert_eq!(taking_back, Err(MoveError::NothingToMove));
    assert!(legal(board).contains(&"ab".to_owned()));
}

#[test]
fn the_moves_of_other_variants_are_not_read() {
    for text in ["+", "w1", "1f", "19", "10", "h1", "1e", "12v1", "12ve", "a1v2", "12v", "1", ""] {
        assert!(deal(1).rules().parse_move(text).is_err(), "{text}");
    }
}

#[test]
fn a_layout_names_a_doubled_or_missing_card() {
    let error = |change: fn(&mut Vec<Vec<Card>>)| {
        let mut columns = tableau(&deal(1));
        change(&mut columns);
        with_columns(columns).unwrap_err().to_string()
    };
    assert_eq!(error(|columns| columns[0][0] = columns[1][0]), "2D appears twice");
    assert_eq!(error(|columns| columns[0].truncate(6)), "6S is missing");
    assert_eq!(error(|columns| columns.push(Vec::new())), "this game has no pile t9");
    assert_eq!(with_columns(tableau(&deal(1))), Ok(deal(1)));
}

#[test]
fn a_click_prefers_a_foundation_then_a_card_then_a_cell_then_an_empty_column() {
    let board = laid_out(["AS", "2H", "QC 7S", "8H", "KC 5D", "QD 4H 3C", ""]);
    let cell = PileType::Cell(0);
    assert_eq!(board.best_target(column('1'), 1), Some(PileType::foundation(Suit::Spades)));
    assert_eq!(board.best_target(column('3'), 1), Some(column('4')));
    assert_eq!(board.best_target(column('5'), 1), Some(cell));
    assert_eq!(board.best_target(column('6'), 2), Some(column('7')));
    assert_eq!(played(board, "5a").board().best_target(cell, 1), Some(column('7')));
}

#[test]
fn a_card_that_another_may_need_is_not_safe() {
    let game = played(laid_out(["3S 2S AS", "9C", "9D", "9H", "9S", "TC", "TD"]), "1h");
    assert_eq!(game.board().safe_move(), Some(Move::ToFoundation(column('1'))));
    let game = played(game.board().clone(), "1h");
    assert!(legal(game.board()).contains(&"1h".to_owned()));
    assert_eq!(game.board().safe_move(), None);
}

#[test]
fn the_game_can_finish_itself_once_only_foundation_moves_are_left() {
    let game = played(deal(1), FREECELL_1);
    let mut finishable =
        game.positions().filter_map(|board| Some((board.finishing_moves()?, board)));
    let (moves, mut board) = finishable.next().unwrap();
    moves.into_iter().for_each(|mv| _ = board.play(mv).unwrap());
    assert!(board.is_won());
    assert_eq!((deal(1).finishing_moves(), board.finishing_moves()), (None, None));
}

/// Compares with the rules written a second time, directly on the cards.
#[test]
fn the_legal_moves_are_those_of_the_rules() {
    let mut runs_to_empty_columns = 0;
    in_random_games(Variant::FREECELL.into(), 150, |_, game| {
        let board = game.board();
        let columns =
            ['1', '2', '3', '4', '5', '6', '7', '8'].map(|it| (it, board.pile(column(it))));
        let cells = [0, 1, 2, 3].map(|at| (char::from(b'a' + at), board.pile(PileType::Cell(at))));
        let empty = |piles: &[(char, &[Card])]| piles.iter().filter(|it| it.1.is_empty()).count();
        let mut expected = Vec::new();
        for &(from, source) in columns.iter().chain(&cells) {
            let Some(top) = source.last() else { continue };
            let foundation = board.pile(PileType::foundation(top.suit()));
            if foundation.len() + 1 == usize::from(top.rank().value()) {
                expected.push(format!("{from}h"));
            }
            expected.extend(
                cells.iter().filter(|it| it.1.is_empty()).map(|it| format!("{from}{}", it.0)),
            );
            for (to, target) in columns {
                let others = empty(&columns) - usize::from(target.is_empty());
                for count in 1..=source.len().min((empty(&cells) + 1) << others) {
                    let run = &source[source.len() - count..];
                    match target.last() {
                        _ if !run.is_sorted_by(|under, over| over.fits_on(*under)) => {}
                        Some(&onto) if !run[0].fits_on(onto) => {}
                        None if count > 1 => expected.push(format!("{from}{to}v{count:x}")),
                        _ => expected.push(format!("{from}{to}")),
                    }
                }
            }
        }
        let mut found = legal(board);
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
        runs_to_empty_columns += found.iter().filter(|mv| mv.contains('v')).count();
    });
    assert!(runs_to_empty_columns > 0);
}
