use serde_json::{Value, json};

use super::*;
use crate::{column, names};

const COLUMNS: [PileType; 10] = PileType::columns();

/// A completed suit lies with its king on top.
const ACE_TO_KING: &str = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS";

fn deal(number: u64, suits: Suits) -> Position {
    spider_rules(suits).deal(number.try_into().unwrap())
}

fn tableau(board: &Position) -> Vec<Vec<Card>> {
    COLUMNS.map(|column| board.pile(column).to_vec()).into()
}

fn completed(board: &Position) -> usize {
    board.cards_home() / Rank::COUNT
}

fn stock(board: &Position) -> Vec<Card> {
    board.pile(PileType::Stock).iter().rev().copied().collect()
}

/// Two suits: the first nine columns and the stock as given, and the other cards in the tenth.
fn laid_out(columns: [&str; 9], stock: &str) -> Position {
    let mut tableau = Vec::from(columns.map(cards));
    let mut rest = spider_rules(Suits::Two).deck();
    for card in tableau.concat().into_iter().chain(cards(stock)) {
        rest.remove(rest.iter().position(|&other| other == card).unwrap());
    }
    tableau.push(rest);
    from_cards(spider_rules(Suits::Two), tableau, cards(stock)).unwrap()
}

#[test]
fn deals_are_those_of_pysolfc() {
    let [one, two, four] = Suits::ALL.map(|suits| deal(1, suits));
    assert_eq!(names(one.pile(column('1'))), "3S AS KS 7S 3S 8S");
    assert_eq!(names(two.pile(column('0'))), "JH 4H 8S 2S 4S 3S");
    assert_eq!(names(&stock(&two)[..5]), "QH 9S 2S QH 3S");
    assert_eq!(names(four.pile(column('2'))), "5H 8C 2H 9S TH");
    let face_down = COLUMNS.map(|column| four.face_down(column));
    assert_eq!(face_down, [5, 4, 4, 5, 4, 4, 5, 4, 4, 5]);

    // `SPIDER_DEALS` may name a file of more deals, one a line as `spider deal --json` writes them,
    // each with its `deal`.
    let more = std::env::var("SPIDER_DEALS").map(|path| std::fs::read_to_string(path).unwrap());
    for line in more.unwrap_or_default().lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let suits = known["suits"].as_u64().unwrap().try_into().unwrap();
        let board = deal(known["deal"].as_u64().unwrap(), suits);
        assert_eq!(json!(tableau(&board)), known["tableau"]);
        assert_eq!(json!(stock(&board)), known["stock"]);
    }
}

#[test]
fn a_card_goes_on_any_suit_but_only_one_suit_moves_together() {
    let start = laid_out(["9H", "8S", "7S", "TS", "", "2S", "2S", "2S", "2S"], "");
    let game = played(start, "32 21");
    let (board, card) = (game.board(), |name: &str| name.parse().unwrap());
    assert_eq!(names(board.movable(column('1'))), "8S 7S");
    let (build, onto) = (Build::AnySuit, card("TS"));
    assert_eq!(refusal(board, "14"), MoveError::DoesNotFit { build, card: card("7S"), onto });
    assert_eq!(refusal(board, "15v3"), MoveError::WrongCount);
    assert_eq!(names(played(board.clone(), "15").board().pile(column('5'))), "7S");
    assert_eq!(names(played(board.clone(), "15v2").board().pile(column('5'))), "8S 7S");
    assert_eq!(board.score(None), 498);
}

#[test]
fn a_whole_suit_leaves_and_both_uncovered_cards_turn_up() {
    let reversed = "5H AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS";
    let start = laid_out(["9H KS", reversed, "", "", "", "", "", "", ""], "");
    let mut game = played(start, &"21 ".repeat(11));
    let before = game.board().clone();
    let effects = game.move_cards(column('2'), column('1'), 1).unwrap();
    assert_eq!(effects, MoveEffects { turned_up: cards("9H 5H"), suits_completed: 1 });
    let home = PileType::Foundation(0);
    assert_eq!(names(game.board().pile(home)), ACE_TO_KING);
    assert!(game.board().movable(home).is_empty());
    assert_eq!((completed(game.board()), game.board().score(None)), (1, 500 - 12 + 100));
    game.undo().unwrap();
    assert_eq!(game.board(), &before);
}

#[test]
fn the_stock_deals_from_the_left_and_can_complete_a_suit() {
    let reversed = "5H 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS";
    let columns = ["KS", reversed, "KH", "KH", "KH", "QH", "QH", "QH", "JH"];
    let start = laid_out(columns, "AS AH 2H 3H 4H 5H 6H 7H 8H 9H");
    let game = played(start, &format!("{} +", "21 ".repeat(11)));
    let tops: Vec<Card> = tableau(game.board()).iter().flat_map(|it| it.last().copied()).collect();
    assert_eq!((completed(game.board()), names(&tops)), (1, "AH 2H 3H 4H 5H 6H 7H 8H 9H".into()));
    assert_eq!(refusal(game.board(), "+"), MoveError::StockEmpty);
}

#[test]
fn an_empty_column_stops_a_deal_unless_the_cards_are_too_few_to_fill_it() {
    let start = |in_columns: usize| {
        let mut deck = spider_rules(Suits::One).deck();
        let mut tableau = vec![Vec::new(); 10];
        tableau[0] = deck.split_off(104 - in_columns);
        from_cards(spider_rules(Suits::One), tableau, deck).unwrap()
    };
    assert_eq!(refusal(&start(14), "+"), MoveError::EmptyColumn);
    assert_eq!(played(start(4), "+").board().pile(column('0')).len(), 1);
}

#[test]
fn eight_suits_win() {
    let mut tableau = vec![Vec::new(); 10];
    tableau[0] = spider_rules(Suits::Four).deck();
    let start = from_cards(spider_rules(Suits::Four), tableau, Vec::new()).unwrap();
    let mut game = played(start, &"10 ".repeat(104));
    assert!(game.board().is_won() && game.board().legal_moves().is_empty());
    assert_eq!(game.board().score(Some(60)), 500 - 104 + 800);
    assert_eq!(game.draw(), Err(MoveError::GameWon));
}

#[test]
fn a_layout_names_what_is_wrong_with_it() {
    let error = |suits, change: fn(&mut Vec<Vec<Card>>, &mut Vec<Card>)| {
        let board = deal(1, Suits::Two);
        let (mut tableau, mut stock) = (tableau(&board), stock(&board));
        change(&mut tableau, &mut stock);
        from_cards(spider_rules(suits), tableau, stock).unwrap_err().to_string()
    };
    let doubled = error(Suits::Two, |_, stock| stock[0] = stock[1]);
    assert_eq!(doubled, "there are too many of 9S: 5, where the deck has 4");
    let missing = error(Suits::Two, |_, stock| _ = stock.remove(0));
    assert_eq!(missing, "QH is missing: there are 3, where the deck has 4");
    assert_eq!(error(Suits::One, |_, _| {}), "there are too many of AH: 4, where the deck has 0");
}

#[test]
fn a_click_prefers_the_same_suit_then_any_card_then_an_empty_column() {
    let board = laid_out(["2H 7S", "", "8H", "8S", "2H 4S", "5H", "2H KS", "KH", "KH"], "");
    assert_eq!(board.best_target(column('1'), 1), Some(column('4')));
    assert_eq!(board.best_target(column('5'), 1), Some(column('6')));
    assert_eq!(board.best_target(column('7'), 1), Some(column('2')));
    assert_eq!(board.best_target(column('8'), 1), None);
}

/// Compares with the rules written a second time, directly on the cards.
#[test]
fn the_legal_moves_and_the_score_are_those_of_the_rules() {
    let mut most_completed = 0;
    for suits in Suits::ALL {
        in_random_games(spider_rules(suits), 20, |_, game| {
            let board = game.board().clone();
            let face_up = COLUMNS
                .map(|pile| ((pile.index() + 1) % 10, &board.pile(pile)[board.face_down(pile)..]));
            let may_deal = face_up.iter().all(|(_, cards)| !cards.is_empty())
                || tableau(&board).concat().len() < 10;
            let mut expected =
                Vec::from_iter((may_deal && !stock(&board).is_empty()).then(|| "+".to_owned()));
            let below = |card: &Card, onto: &Card| card.rank().value() + 1 == onto.rank().value();
            for (from, source) in face_up {
                for (to, target) in face_up {
                    for count in 1..=source.len() {
                        let run = &source[source.len() - count..];
                        match target.last() {
                            _ if !run.is_sorted_by(|a, b| a.suit() == b.suit() && below(b, a)) => {}
                            Some(onto) if !below(&run[0], onto) => {}
                            None if count > 1 => expected.push(format!("{from}{to}v{count:x}")),
                            _ => expected.push(format!("{from}{to}")),
                        }
                    }
                }
            }
            assert_eq!(legal(&board), expected);
            let score = 500 - game.moves().len() + 100 * completed(&board);
            assert_eq!(board.score(None), score as i32);
            most_completed = most_completed.max(completed(&board));
        });
    }
    assert!(most_completed > 0);
}
